import { checkRecord, checkSpelling, type KnownKeys, reject } from '@rtskit/common/checks'

/** Refuses options that are not an object, have a misspelt key, or hold the wrong kind of value. */
export function checkOptions(options: object, known: KnownKeys): void {
  checkRecord(options, 'options')
  checkSpelling(options, known, 'options')
  for (const key in known) {
    const value = (options as Record<string, unknown>)[key]
    if (value !== undefined && typeof value !== known[key]) reject(key, `a ${known[key]}`, value)
  }
}
