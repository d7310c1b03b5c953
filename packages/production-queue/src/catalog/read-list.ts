import { reject } from '@rtskit/common/checks'

/** Reads each item of an optional list. `read` gets the item's path, for its errors. */
export function readList<Item, Result>(
  list: readonly Item[] | undefined,
  name: string,
  read: (item: Item, name: string) => Result,
): Result[] {
  if (list === undefined) return []
  if (!Array.isArray(list)) reject(name, 'an array', list)
  return Array.from(list, (item, i) => read(item, `${name}[${i}]`))
}
