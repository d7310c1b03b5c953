import { hashWords } from '../containers/word-layout'
import type { PooledLabel } from '../pool/pooled-label'
import { packColor, withAlpha } from '../style/packed-color'
import type { ResolvedStyle } from '../style/resolve'
import type { Font } from './fonts/font'
import type { Fill } from './scratch'

/** How a label's text is painted. Distances are device pixels with y down, and colours are packed. */
export interface Look {
  readonly font: Font
  /** Texels for each device pixel: a whole number from 1 to 4. */
  readonly zoom: number
  /** Transparent pixels around the text, which keep its edges smooth when it is scaled or turned. */
  readonly margin: number
  /** Whether the fill is white, and gets its colour in the shader. Styles can then share glyphs. */
  readonly isTinted: boolean
  readonly fill: Fill
  /** It is 0 if there is no outline. */
  readonly outlineWidth: number
  readonly outlineColor: number
  /** It is 0 if there is no shadow. */
  readonly shadowColor: number
  readonly shadowX: number
  readonly shadowY: number
  readonly blur: number
}

/** As a fill or a tint, it changes no colour. */
export const white = -1

const maxZoom = 4

/** How many values {@link detailOf} has. */
export const detailCount = maxZoom * 2

/**
 * What a label's size and angle ask of its glyphs, as a small number. Text that gets much larger is
 * painted larger, so that it stays sharp. Text that turns needs a margin.
 */
export function detailOf({ style, scale, angle }: PooledLabel): number {
  const { curve, resolved } = style
  const { distanceScale } = resolved
  // A compromise: glyphs that are sharp at the largest distance scale would flicker at the smallest.
  const largest =
    scale * (curve ? curve.maxScale : 1) * (distanceScale ? Math.sqrt(distanceScale.max) : 1)
  const zoom = Math.min(maxZoom, Math.max(1, Math.ceil(scale), Math.ceil(largest - 0.25)))
  return (zoom - 1) * 2 + (zoom > 1 || angle !== 0 || curve?.turns ? 1 : 0)
}

/** A distance in whole steps, so that it stays sharp. One that is not 0 takes at least one step. */
function inSteps(distance: number, step: number): number {
  return Math.sign(distance) * Math.max(1, Math.round(Math.abs(distance) / step)) * step
}

const isBlack = (rgba: number): boolean => (rgba & 0xffffff) === 0

/** `canTint` is `false` for a renderer that has no shader. */
export function lookOf(
  style: ResolvedStyle,
  font: Font,
  ratio: number,
  detail: number,
  canTint: boolean,
): Look {
  const { gradient, outline, shadow } = style
  const { pixelSize } = font
  const outlineColor = outline ? packColor(outline.color) : 0
  const shadowColor = shadow ? packColor(shadow.color) : 0
  // A tint multiplies every colour, and only black stays the same.
  const isTinted = canTint && !gradient && isBlack(outlineColor | shadowColor)
  const color = isTinted ? white : withAlpha(packColor(style.color), 255)
  return {
    font,
    zoom: pixelSize ? 1 : (detail >> 1) + 1,
    margin: pixelSize ? 0 : detail & 1,
    isTinted,
    fill: gradient ? [packColor(gradient[0]), packColor(gradient[1])] : [color, color],
    outlineWidth: outline ? inSteps(outline.width * ratio, pixelSize || 0.25) : 0,
    outlineColor,
    shadowColor,
    shadowX: shadow ? inSteps(shadow.offset.x * ratio, pixelSize || 1) : 0,
    shadowY: shadow ? inSteps(-shadow.offset.y * ratio, pixelSize || 1) : 0,
    blur: shadow ? Math.ceil(shadow.blur * ratio * 2) / 2 : 0,
  }
}

/** Two looks of one font have the same hash only if they are the same. */
export function hashOfLook(look: Look): number {
  const { zoom, margin, isTinted, fill, outlineWidth, outlineColor } = look
  const { shadowColor, shadowX, shadowY, blur } = look
  // biome-ignore format: one list
  return hashWords([
    zoom, margin, Number(isTinted), fill[0], fill[1], outlineWidth * 4, outlineColor,
    shadowColor, shadowX, shadowY, blur * 2,
  ])
}
