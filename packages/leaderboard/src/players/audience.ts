import { Visibility } from '@rtskit/common/views'

/** With more viewers than this, one `change` for anyone replaces a `change` for each. */
const maxNamedViewers = 8

const anyone = [undefined]

/** Who has a board, and which of those players it is displayed to. */
export class Audience {
  /** Whether it is also the board of every player who has no assignment. */
  isDefault = false
  #visibility = new Visibility()
  readonly #assigned = new Set<number>()
  /** The assigned players to whom the board is displayed. */
  readonly #viewers = new Set<number>()
  #recipients: readonly (number | undefined)[] | undefined

  /** Change it only through `display`. */
  get visibility(): Visibility {
    return this.#visibility
  }

  get assigned(): ReadonlySet<number> {
    return this.#assigned
  }

  /** The players that `change` names when the board changes; `undefined` means anyone. */
  get recipients(): readonly (number | undefined)[] {
    if (this.isDefault && this.#visibility.hasAnyone) return anyone
    if (this.#viewers.size > maxNamedViewers) return anyone
    this.#recipients ??= [...this.#viewers].sort((a, b) => a - b)
    return this.#recipients
  }

  setAssigned(player: number, assigned: boolean): void {
    if (assigned) this.#assigned.add(player)
    else this.#assigned.delete(player)
    this.#updateViewer(player)
  }

  /** With no player, it applies to everyone. Returns `true` if anything changed. */
  display(shown: boolean, player?: number): boolean {
    if (!this.#visibility.set(shown, player)) return false
    for (const each of player === undefined ? this.#assigned : [player]) this.#updateViewer(each)
    return true
  }

  /** Starts again with this visibility and no assigned players. */
  reset(visibility: Visibility): void {
    this.#visibility = visibility
    this.#assigned.clear()
    this.#viewers.clear()
    this.#recipients = undefined
  }

  #updateViewer(player: number): void {
    if (this.#assigned.has(player) && this.#visibility.has(player)) this.#viewers.add(player)
    else this.#viewers.delete(player)
    this.#recipients = undefined
  }
}
