export type { Color, ColorInput, Position } from '@rtskit/common'
export type * from './style/types'
