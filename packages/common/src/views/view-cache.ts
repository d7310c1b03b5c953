/** Something that views are made from. */
export interface ViewSource {
  /** Goes up with each change that may show in a view. It is never negative. */
  readonly revision: number
}

/**
 * Makes a player's view or, with no player, the shared view. It must return `previous` if that
 * has the same content.
 */
export type BuildView<View> = (player: number | undefined, previous: View | undefined) => View

interface Entry<View> {
  source: ViewSource
  /** The source's revision when the view was made, or `outOfDate`. */
  revision: number
  view: View | undefined
}

const outOfDate = -1

/**
 * Each player's latest view, which is made again only after a change. All players share one view
 * until `separate` gives one of them their own, so reading a view never uses more memory.
 */
export class ViewCache<View> {
  readonly #shared: Entry<View>
  readonly #byPlayer = new Map<number, Entry<View>>()
  readonly #build: BuildView<View>

  /** `source` is what the shared view is made from. */
  constructor(source: ViewSource, build: BuildView<View>) {
    this.#shared = { source, revision: outOfDate, view: undefined }
    this.#build = build
  }

  /** The same object until what this player sees changes. */
  get(player: number): View {
    const own = this.#byPlayer.get(player)
    const entry = own ?? this.#shared
    const { revision } = entry.source
    if (entry.revision !== revision) {
      entry.view = this.#build(own ? player : undefined, entry.view)
      entry.revision = revision
    }
    return entry.view as View
  }

  /** Gives a player a view of their own, if they have none, and marks it as out of date. */
  separate(player: number, source = this.#shared.source): void {
    const entry = this.#byPlayer.get(player)
    if (entry) {
      entry.source = source
      entry.revision = outOfDate
    } else this.#byPlayer.set(player, { source, revision: outOfDate, view: this.#shared.view })
  }

  /** Frees a player's own view. From now on they get the shared one. */
  forget(player: number): void {
    this.#byPlayer.delete(player)
  }
}
