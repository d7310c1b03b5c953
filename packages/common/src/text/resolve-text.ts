import { checkString } from '../checks'

/** Turns text, such as a `TRIGSTR_007` reference, into the text that is stored. */
export type ResolveString = (text: string) => string

/** Returns the text to store. Call it before any change, since `resolve` may throw or call back. */
export function resolveText(text: string, name: string, resolve?: ResolveString): string {
  checkString(text, name)
  const resolved = resolve ? resolve(text) : text
  checkString(resolved, 'the result of resolveString')
  return resolved
}
