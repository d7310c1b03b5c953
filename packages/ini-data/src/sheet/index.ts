/**
 * Reads a game's own spreadsheets into a catalog of units and research.
 *
 * @module ini-data/sheet
 */
export { DataError, type Place } from '../errors'
export type { Bytes, Input } from '../parsers/input'
export { readCatalog, type SheetOptions } from './read-catalog'
export type * from './types'
