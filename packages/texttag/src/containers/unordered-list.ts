/** Something that can be in one {@link UnorderedList}. */
export interface Listed {
  /** Its index while it is in the list. Only the list writes it. */
  listIndex: number
}

/**
 * An array from which any item can be removed in constant time, because the last takes its place.
 */
export class UnorderedList<Item extends Listed> {
  readonly items: Item[] = []

  add(item: Item): void {
    item.listIndex = this.items.length
    this.items.push(item)
  }

  /** The item must be in the list. */
  remove(item: Item): void {
    const last = this.items.pop() as Item
    if (last === item) return
    this.items[item.listIndex] = last
    last.listIndex = item.listIndex
  }
}
