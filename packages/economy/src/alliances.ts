import { checkBoolean, checkOneOf, checkRecord } from '@rtskit/common'
import type { Books } from './books'

/** One player's stance toward another. Between two players, all start `false`. */
export interface Alliance {
  /** A friend: killing their units pays no bounty. */
  readonly allied: boolean
  /** Kept for the host's fog of war. It reveals no resources. */
  readonly sharedVision: boolean
  /** Kept for the host's orders. It reveals no resources. */
  readonly sharedControl: boolean
  /** With `allied`, lets this player see the other's resources and gains. */
  readonly advancedControl: boolean
}

/** Stances between players, each in one direction. It is {@link Economy.alliances}. */
export interface Alliances {
  /** Changes the given flags of `player` toward `other`. Toward oneself it does nothing. */
  set(player: number, other: number, flags: Partial<Alliance>): void
  /** The stance of `player` toward `other`. Toward oneself every flag is `true`. */
  get(player: number, other: number): Alliance
}

/** These values are in snapshots. */
const bits = { allied: 1, sharedVision: 2, sharedControl: 4, advancedControl: 8 }
const flagNames = ['allied', 'sharedVision', 'sharedControl', 'advancedControl'] as const
export const everyFlag = 15

function reveals(stance: number): boolean {
  return (stance & bits.allied) !== 0 && (stance & bits.advancedControl) !== 0
}

export class AllianceTable implements Alliances {
  readonly #books: Books
  /** Flags by `player × players + other`. A stance with none is left out. */
  #stances = new Map<number, number>()
  /** By owner, worked out when first needed. */
  readonly #audiences: (readonly number[] | undefined)[]

  constructor(books: Books) {
    this.#books = books
    this.#audiences = books.accounts.map(() => undefined)
  }

  get stances(): ReadonlyMap<number, number> {
    return this.#stances
  }

  set(player: number, other: number, flags: Partial<Alliance>): void {
    const key = this.#key(player, other)
    checkRecord(flags, 'flags')
    const before = this.#stance(player, other)
    let stance = before
    for (const name in flags) {
      checkOneOf(name, flagNames, 'a key of flags')
      const on = flags[name]
      if (on === undefined) continue
      checkBoolean(on, name)
      stance = on ? stance | bits[name] : stance & ~bits[name]
    }
    if (player === other) return
    if (stance === 0) this.#stances.delete(key)
    else this.#stances.set(key, stance)
    if (reveals(stance) === reveals(before)) return
    this.#audiences[other] = undefined
    this.#books.touch(this.#books.account(other))
    this.#books.events.finish()
  }

  get(player: number, other: number): Alliance {
    const stance = this.#stance(player, other)
    return {
      allied: (stance & bits.allied) !== 0,
      sharedVision: (stance & bits.sharedVision) !== 0,
      sharedControl: (stance & bits.sharedControl) !== 0,
      advancedControl: (stance & bits.advancedControl) !== 0,
    }
  }

  canSee(viewer: number, owner: number): boolean {
    return reveals(this.#stance(viewer, owner))
  }

  /** Everyone who can see the owner's resources, ascending. Frozen, so that gains can share it. */
  audience(owner: number): readonly number[] {
    return this.#audiences[owner] ?? this.#findAudience(owner)
  }

  load(stances: Map<number, number>): void {
    this.#stances = stances
    this.#audiences.fill(undefined)
  }

  #findAudience(owner: number): readonly number[] {
    const everyone = this.#books.accounts.map(({ player }) => player)
    const audience = Object.freeze(everyone.filter((viewer) => this.canSee(viewer, owner)))
    this.#audiences[owner] = audience
    return audience
  }

  #stance(player: number, other: number): number {
    const key = this.#key(player, other)
    return player === other ? everyFlag : (this.#stances.get(key) ?? 0)
  }

  #key(player: number, other: number): number {
    const books = this.#books
    return books.account(player).player * books.accounts.length + books.account(other).player
  }
}
