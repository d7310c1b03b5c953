export type { Columns, Shape, ValueOf } from './shape'
export { explain } from './shape'
export * as shape from './shapes'
export * from './snapshot-format'
