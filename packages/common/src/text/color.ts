import { reject } from '../checks'

/** Red, green, blue and alpha, each a byte. */
export type Color = readonly [r: number, g: number, b: number, a: number]

/**
 * A colour as `0xff0000`, as `'#f00'` or `'#ff0000'` with an optional alpha, or as four bytes, which
 * are clamped.
 */
export type ColorInput = Color | string | number

const hexColor = /^#(?:[\da-f]{3,4}|(?:[\da-f]{2}){3,4})$/i

export function toByte(channel: number): number {
  return Math.min(255, Math.max(0, Math.round(channel)))
}

function isChannel(channel: unknown): boolean {
  return typeof channel === 'number' && !Number.isNaN(channel)
}

/** A frozen, clamped copy. `name` is the argument's name, for the error. */
export function toColor(input: ColorInput, name = 'color'): Color {
  if (typeof input === 'string' && hexColor.test(input)) {
    const hex = input.length > 5 ? input : input.replace(/\w/g, '$&$&')
    const byte = (at: number): number => Number.parseInt(hex.slice(at, at + 2) || 'ff', 16)
    return Object.freeze([byte(1), byte(3), byte(5), byte(7)] as const)
  }
  if (typeof input === 'number' && (input & 0xffffff) === input) {
    return Object.freeze([input >> 16, (input >> 8) & 255, input & 255, 255] as const)
  }
  if (!Array.isArray(input) || input.length !== 4) {
    reject(name, "0xrrggbb, '#rgb', '#rrggbb', '#rrggbbaa' or [r, g, b, a]", input)
  }
  const byte = (index: number): number =>
    isChannel(input[index])
      ? toByte(input[index])
      : reject(`${name}[${index}]`, 'a number', input[index])
  return Object.freeze([byte(0), byte(1), byte(2), byte(3)] as const)
}

/** The colour as `'#rrggbbaa'`, which CSS and canvas accept. */
export function cssColor(color: Color): string {
  return `#${color.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}

/** Works as {@link toColor} does, but lets `null` through. A panel then uses its theme's colour. */
export function toColorOrNull(input: ColorInput | null, name = 'color'): Color | null {
  return input === null ? null : toColor(input, name)
}
