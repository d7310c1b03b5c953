import { isRecord } from '../checks'

/** Whether two pieces of plain data have the same content. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false
    // A loop, because `every` has no fast path for frozen arrays.
    for (let i = 0; i < a.length; i++) if (!sameData(a[i], b[i])) return false
    return true
  }
  if (!isRecord(a) || !isRecord(b)) return false
  const keys = Object.keys(a)
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && sameData(a[key], b[key]))
  )
}

/** The earlier view if the new one shows the same, so that `!==` means a real change. */
export function keepIfSame<View>(previous: View | undefined, next: View): View {
  return sameData(previous, next) ? (previous as View) : next
}
