import type { Color } from '@rtskit/common/text'

/** A colour as one signed 32-bit integer, with red in the lowest byte. */
export function packColor(color: Color): number {
  return color[0] | (color[1] << 8) | (color[2] << 16) | (color[3] << 24)
}

/** The reverse of {@link packColor}. */
export function unpackColor(rgba: number): Color {
  return [rgba & 255, (rgba >>> 8) & 255, (rgba >>> 16) & 255, rgba >>> 24]
}

/** A packed colour with another alpha, which is a byte. */
export function withAlpha(rgba: number, alpha: number): number {
  return (rgba & 0xffffff) | (alpha << 24)
}
