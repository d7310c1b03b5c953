export type * from './catalog/types'
