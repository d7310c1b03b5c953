/**
 * A pool of floating labels, for any renderer.
 *
 * @module texttag
 */

export type { Position } from '@rtskit/common/host'
export type { Color, ColorInput } from '@rtskit/common/text'
export type { BitmapFont } from './glyphs/fonts/bitmap-source'
export type { IconImage } from './glyphs/icons'
export { maxTextLength } from './limits/text'
export { type Camera, type Camera2dOptions, camera2d, type Viewport } from './pool/camera'
export { TextTags } from './pool/text-tags'
export type * from './pool/types'
export type { AtlasOptions, RendererOptions } from './renderers/options'
export { type ResolvedStyle, resolveStyle } from './style/resolve'
export type * from './style/types'
