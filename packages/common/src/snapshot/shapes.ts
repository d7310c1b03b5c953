export { arrayOf, custom, object, orNull, recordOf, table, tuple } from './shape'
export * from './value-shapes'
