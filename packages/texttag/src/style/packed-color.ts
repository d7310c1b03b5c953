import type { Color } from '@rtskit/common'

/** A colour as one signed 32-bit integer, with red in the lowest byte. */
export function packColor(color: Color): number {
  return color[0] | (color[1] << 8) | (color[2] << 16) | (color[3] << 24)
}
