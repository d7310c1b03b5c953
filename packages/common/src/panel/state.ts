import { checkString, reject } from '../checks'
import { type Color, type ColorInput, toColor } from '../color'

/** Turns text, such as a `TRIGSTR_007` reference, into what is stored. */
export type ResolveString = (text: string) => string

export function checkCallback(value: unknown, name: string): void {
  if (value !== undefined && typeof value !== 'function') reject(name, 'a function', value)
}

/** The text to store. Call it before changing anything: `resolve` may throw or call back in. */
export function resolveText(text: string, name: string, resolve?: ResolveString): string {
  checkString(text, name)
  const resolved = resolve ? resolve(text) : text
  checkString(resolved, 'the result of resolveString')
  return resolved
}

/** A frozen colour, or `null` to leave the choice to the theme. */
export function ownColor(input: ColorInput | null, name = 'color'): Color | null {
  return input === null ? null : toColor(input, name)
}
