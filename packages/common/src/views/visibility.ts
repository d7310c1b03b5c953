import { checkBoolean, checkWhole } from '../checks'

/** Who sees something: a rule for everyone, and the players it is reversed for. */
export interface VisibilityState {
  /** Whether it is shown to players who are not listed. */
  readonly shown: boolean
  /** Ascending. */
  readonly except: readonly number[]
}

/** Per-player visibility, for any number of players. */
export class Visibility {
  #shown: boolean
  readonly #except: Set<number>
  /** `#except` in order, or `undefined` until it is next needed. */
  #sorted: readonly number[] | undefined

  /** Hidden from everyone by default. */
  constructor(state?: VisibilityState) {
    this.#shown = state?.shown ?? false
    this.#except = new Set(state?.except)
  }

  /** Whether it is shown to players who are not exceptions. */
  get shown(): boolean {
    return this.#shown
  }

  /** The players for whom `shown` is reversed, ascending. A later change leaves this array alone. */
  get except(): readonly number[] {
    this.#sorted ??= [...this.#except].sort((a, b) => a - b)
    return this.#sorted
  }

  /** Whether it is shown to at least one player. */
  get hasAnyone(): boolean {
    return this.#shown || this.#except.size > 0
  }

  /** With no player, whether it is shown to everyone. */
  has(player?: number): boolean {
    if (player === undefined) return this.#shown && this.#except.size === 0
    return this.#shown !== this.#except.has(player)
  }

  /** With no player, sets it for everyone. Returns `true` if anything changed. */
  set(shown: boolean, player?: number): boolean {
    checkBoolean(shown, 'shown')
    if (player === undefined) {
      const changed = shown !== this.#shown || this.#except.size > 0
      this.#shown = shown
      this.#except.clear()
      this.#sorted = undefined
      return changed
    }
    checkWhole(player, 'player')
    if (this.has(player) === shown) return false
    if (!this.#except.delete(player)) this.#except.add(player)
    this.#sorted = undefined
    return true
  }

  /** Makes a player follow the rule for everyone again. Returns `true` if that is a change. */
  forget(player: number): boolean {
    this.#sorted = undefined
    return this.#except.delete(player)
  }

  save(): VisibilityState {
    return { shown: this.#shown, except: [...this.except] }
  }
}
