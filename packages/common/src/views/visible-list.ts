import { keepIfSame } from './same-data'
import { SetMap } from './set-map'
import { ViewCache } from './view-cache'
import type { Visibility } from './visibility'

/** Something that each player may or may not see. */
export interface VisibleItem {
  /** While the item is in a {@link VisibleList}, change this only through the list. */
  readonly visibility: Visibility
}

/** What a {@link VisibleList} needs from its owner. */
export interface VisibleListOptions<Item, View> {
  /** The order of items in a view. It must not change while they are in the list. */
  readonly compare: (a: Item, b: Item) => number
  /** An item's frozen view. */
  readonly viewOf: (item: Item) => View
  /** Called during a change, when this player's view may change. With no player, anyone's may. */
  readonly onChange?: (player: number | undefined) => void
}

/**
 * Items, and the list of them that each player sees. Making a view takes time only for the items
 * that are shown by default and those that name the player. A player whom no item names uses no
 * memory.
 */
export class VisibleList<Item extends VisibleItem, View> {
  readonly #options: VisibleListOptions<Item, View>
  /** The items that a player sees unless they are an exception. */
  readonly #shown = new Set<Item>()
  /** `#shown` in order, or `undefined` until it is next needed. */
  #sorted: readonly Item[] | undefined
  /** By player, the items that make an exception for them. */
  readonly #exceptions = new SetMap<number, Item>()
  /**
   * Players who lost their last exception in a change that they could not see. Their view must
   * stay the same object, so they keep it until `#shown` next changes.
   */
  readonly #unaffected = new Set<number>()
  readonly #source = { revision: 0 }
  readonly #cache = new ViewCache<readonly View[]>(this.#source, (player, previous) =>
    keepIfSame(previous, Object.freeze(this.#itemsFor(player).map(this.#options.viewOf))),
  )

  constructor(options: VisibleListOptions<Item, View>) {
    this.#options = options
  }

  /** What a player sees: the same frozen array until that changes. */
  view(player: number): readonly View[] {
    return this.#cache.get(player)
  }

  /** Adds an item, with the visibility that it has. */
  add(item: Item): void {
    const { shown, except } = item.visibility
    for (const player of except) this.#addException(player, item)
    if (shown) this.#setShown(item, true)
    this.changed(item)
  }

  /** Removes an item, and leaves its visibility as it is. */
  remove(item: Item): void {
    const { shown, except } = item.visibility
    this.changed(item)
    if (shown) this.#setShown(item, false)
    for (const player of except) this.#removeException(player, item, !shown)
  }

  /** Call it when an item's view may have changed. */
  changed(item: Item): void {
    const { visibility } = item
    if (visibility.shown) this.#changeForAnyone()
    else for (const player of visibility.except) this.#changeFor(player)
  }

  /** Shows or hides an item for one player, or for everyone. Returns `true` if that is a change. */
  display(item: Item, shown: boolean, player?: number): boolean {
    const { visibility } = item
    const wasShown = visibility.shown
    const cleared = player === undefined ? visibility.except : []
    if (!visibility.set(shown, player)) return false
    if (player === undefined) {
      if (shown !== wasShown) this.#setShown(item, shown)
      for (const each of cleared) this.#removeException(each, item, shown === wasShown)
      this.#changeForAnyone()
    } else {
      if (shown === wasShown) this.#removeException(player, item, true)
      else this.#addException(player, item)
      this.#options.onChange?.(player)
    }
    return true
  }

  /** Ends every exception for a player, and frees their view. Returns `true` if they had any. */
  removePlayer(player: number): boolean {
    const items = [...(this.#exceptions.get(player) ?? [])]
    for (const item of items) this.display(item, item.visibility.shown, player)
    return items.length > 0
  }

  /** Replaces all the items, after a restore. A view that shows the same stays the same object. */
  reset(items: Iterable<Item>): void {
    for (const player of this.#exceptions.keys()) this.#unaffected.add(player)
    this.#exceptions.clear()
    this.#shown.clear()
    this.#sorted = undefined
    for (const item of items) {
      if (item.visibility.shown) this.#shown.add(item)
      for (const player of item.visibility.except) this.#addException(player, item)
    }
    this.#changeForAnyone()
  }

  #itemsFor(player: number | undefined): readonly Item[] {
    const { compare } = this.#options
    this.#sorted ??= [...this.#shown].sort(compare)
    const exceptions = player === undefined ? undefined : this.#exceptions.get(player)
    if (!exceptions) return this.#sorted
    const items = this.#sorted.filter((item) => !exceptions.has(item))
    for (const item of exceptions) if (!item.visibility.shown) items.push(item)
    return items.sort(compare)
  }

  #setShown(item: Item, shown: boolean): void {
    if (shown) this.#shown.add(item)
    else this.#shown.delete(item)
    this.#sorted = undefined
    if (this.#unaffected.size === 0) return
    for (const player of this.#unaffected) this.#cache.forget(player)
    this.#unaffected.clear()
  }

  #addException(player: number, item: Item): void {
    this.#exceptions.toggle(player, item, true)
    this.#unaffected.delete(player)
    this.#cache.separate(player)
  }

  /** `affected` says whether the player sees something else as a result. */
  #removeException(player: number, item: Item, affected: boolean): void {
    this.#exceptions.toggle(player, item, false)
    if (this.#exceptions.get(player)) this.#cache.separate(player)
    else if (affected) this.#cache.forget(player)
    else this.#unaffected.add(player)
  }

  #changeFor(player: number): void {
    this.#cache.separate(player)
    this.#options.onChange?.(player)
  }

  #changeForAnyone(): void {
    this.#source.revision++
    this.#options.onChange?.(undefined)
  }
}
