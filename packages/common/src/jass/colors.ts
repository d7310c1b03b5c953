import { type Color, toByte } from '../text'

/** A script's four channels as a colour. A channel that is not a number counts as 0. */
export function nativeColor(r: number, g: number, b: number, a: number): Color {
  return [toByte(r) || 0, toByte(g) || 0, toByte(b) || 0, toByte(a) || 0]
}
