/**
 * Parsers for game data files, and Warcraft III's data as plain rules, catalogs and strings.
 *
 * @module ini-data
 */
export type { Color } from '@rtskit/common/text'
export type * from './config/types'
export { DataError, type Diagnostic, type Place } from './errors'
export { GameData, type GameDataOptions } from './game-data'
export type { Fields, Origin } from './layers/fields'
export type { Source, SourceReader } from './layers/sources'
export {
  type FdfFile,
  type FdfFrame,
  type FdfOptions,
  type FdfProperty,
  parseFdf,
} from './parsers/fdf'
export { type IniFile, type IniOptions, parseIni } from './parsers/ini'
export type { Bytes, Input, ParseOptions } from './parsers/input'
export type { DataSet } from './parsers/map-info'
export {
  type Modification,
  type ModifiedObject,
  type ObjectDataFile,
  parseObjectData,
} from './parsers/object-data'
export { parseSlk, type SlkFile } from './parsers/slk'
export type { SlkValue } from './parsers/slk-values'
export type { Entry } from './parsers/values'
export { parseWts, type WtsFile } from './parsers/wts'
