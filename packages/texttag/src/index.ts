/**
 * A pool of floating labels, for any renderer.
 *
 * @module texttag
 */
export type { Color, ColorInput, Position } from '@rtskit/common'
export { type Camera, type Camera2dOptions, camera2d, type Viewport } from './camera'
export { TextTags } from './pool/text-tags'
export type * from './pool/types'
export type { AtlasOptions, IconImage, RendererOptions } from './renderer-options'
export { type ResolvedStyle, resolveStyle } from './style/resolve'
export type * from './style/types'
export { maxTextLength } from './text'
