import { checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'

/** Throws if `given` is not an object, or if it misspells one of `keys`. */
export function checkOptions(given: unknown, keys: KnownKeys, name = 'options'): void {
  checkRecord(given, name)
  checkSpelling(given, keys, name)
}
