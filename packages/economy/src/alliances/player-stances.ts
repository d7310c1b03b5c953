/** A stance is the sum of its flags' bits. Snapshots hold these sums, so the bits cannot change. */
export const flagBits = { allied: 1, sharedVision: 2, sharedControl: 4, advancedControl: 8 }
export const allFlags = 15

/** The stances of the other players toward one player, who is called the owner here. */
export class PlayerStances {
  readonly #owner: number
  /** By the player who has the stance. A stance with no flag is left out. */
  #stances: Map<number, number> | undefined
  #viewers: readonly number[] | undefined
  #ownerOnly: readonly number[] | undefined

  constructor(owner: number) {
    this.#owner = owner
  }

  /** Returns the stance of `player` toward the owner. The owner's own has every flag. */
  of(player: number): number {
    return player === this.#owner ? allFlags : (this.#stances?.get(player) ?? 0)
  }

  /**
   * Changes the stance of a player other than the owner, which was `before`. Returns `true` if
   * this changes who can see the owner.
   */
  change(player: number, before: number, stance: number): boolean {
    this.#stances ??= new Map()
    if (stance === 0) this.#stances.delete(player)
    else this.#stances.set(player, stance)
    if (allowsSeeing(stance) === allowsSeeing(before)) return false
    this.#viewers = undefined
    return true
  }

  /** Whether `player` counts the owner as an ally. */
  isAllyOf(player: number): boolean {
    return (this.of(player) & flagBits.allied) !== 0
  }

  isVisibleTo(player: number): boolean {
    return allowsSeeing(this.of(player))
  }

  /** Everyone who can see the owner's resources, ascending. It is frozen, and gains share it. */
  viewers(): readonly number[] {
    return this.#viewers ?? this.#findViewers()
  }

  /** The viewers of a gain that the owner alone sees. */
  ownerOnly(): readonly number[] {
    this.#ownerOnly ??= Object.freeze([this.#owner])
    return this.#ownerOnly
  }

  entries(): Iterable<[player: number, stance: number]> {
    return this.#stances ?? []
  }

  /** Replaces every stance. It keeps the map. */
  restore(stances: Map<number, number> | undefined): void {
    this.#stances = stances
    this.#viewers = undefined
  }

  #findViewers(): readonly number[] {
    const viewers = [this.#owner]
    for (const [player, stance] of this.entries()) if (allowsSeeing(stance)) viewers.push(player)
    this.#viewers = Object.freeze(viewers.sort((a, b) => a - b))
    return viewers
  }
}

function allowsSeeing(stance: number): boolean {
  return (stance & flagBits.allied) !== 0 && (stance & flagBits.advancedControl) !== 0
}
