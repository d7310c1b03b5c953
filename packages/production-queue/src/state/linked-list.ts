// A list whose items hold the links. Joining and leaving it are much faster than with a `Set`.

export interface Linked<Item> {
  older: Item | undefined
  newer: Item | undefined
}

export interface LinkedList<Item> {
  newest: Item | undefined
}

export function link<Item extends Linked<Item>>(list: LinkedList<Item>, item: Item): void {
  const older = list.newest
  item.older = older
  if (older) older.newer = item
  list.newest = item
}

export function unlink<Item extends Linked<Item>>(list: LinkedList<Item>, item: Item): void {
  const { older, newer } = item
  item.older = item.newer = undefined
  if (older) older.newer = newer
  if (newer) newer.older = older
  else list.newest = older
}

/** The items, the newest first. A restore can change that order, so no result may depend on it. */
export function listItems<Item extends Linked<Item>>(list: LinkedList<Item> | undefined): Item[] {
  const items: Item[] = []
  for (let item = list?.newest; item; item = item.older) items.push(item)
  return items
}
