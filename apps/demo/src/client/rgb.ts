/** Red, green and blue from 0 to 1, in sRGB, in which the game's shaders also work. */
export type Rgb = readonly [number, number, number]

/** Reads `'#rrggbb'`. */
export function rgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16)
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255]
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const blend = (i: 0 | 1 | 2): number => from[i] + (to[i] - from[i]) * share
  return [blend(0), blend(1), blend(2)]
}

export const white: Rgb = [1, 1, 1]
