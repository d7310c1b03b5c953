import { checkNonNegative, checkOneOf, checkRecord } from '@rtskit/common/checks'

export type Filled<Given> = { -readonly [Key in keyof Given]-?: NonNullable<Given[Key]> }

/** Fills in defaults, refuses unknown keys, and checks that numbers are finite and from 0. */
export function fillDefaults<Given extends object>(
  given: Given,
  defaults: Filled<Given>,
  name: string,
): Filled<Given> {
  checkRecord(given, name)
  const filled: Record<string, unknown> = { ...defaults }
  for (const [key, value] of Object.entries(given)) {
    checkOneOf(key, Object.keys(defaults), `a key of ${name}`)
    if (value === undefined) continue
    if (typeof filled[key] === 'number') checkNonNegative(value, `${name}.${key}`)
    filled[key] = value
  }
  return filled as Filled<Given>
}
