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

/** At each player, the flags of the others toward it. A stance with no flag is left out. */
export type Stances = readonly Map<number, number>[]

export class AllianceTable implements Alliances {
  readonly #books: Books
  #stances: Stances
  /** By owner, worked out when first needed. */
  readonly #audiences: (readonly number[] | undefined)[]

  constructor(books: Books) {
    this.#books = books
    this.#stances = books.accounts.map(() => new Map())
    this.#audiences = books.accounts.map(() => undefined)
  }

  get stances(): Stances {
    return this.#stances
  }

  set(player: number, other: number, flags: Partial<Alliance>): void {
    this.#books.events.checkWritable()
    const before = this.#stance(player, other)
    checkRecord(flags, 'flags')
    let stance = before
    for (const name in flags) {
      checkOneOf(name, flagNames, 'a key of flags')
      const on = flags[name]
      if (on === undefined) continue
      checkBoolean(on, name)
      stance = on ? stance | bits[name] : stance & ~bits[name]
    }
    if (player === other) return
    if (stance === 0) this.#toward(other).delete(player)
    else this.#toward(other).set(player, stance)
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
    return reveals(this.#stance(viewer, owner, 'viewer', 'owner'))
  }

  /** Everyone who can see the owner's resources, ascending. Frozen, so that gains can share it. */
  audience(owner: number): readonly number[] {
    return this.#audiences[owner] ?? this.#findAudience(owner)
  }

  load(stances: Stances): void {
    this.#stances = stances
    this.#audiences.fill(undefined)
  }

  #findAudience(owner: number): readonly number[] {
    const audience = [owner + 0]
    for (const [viewer, stance] of this.#toward(owner)) if (reveals(stance)) audience.push(viewer)
    this.#audiences[owner] = Object.freeze(audience.sort((a, b) => a - b))
    return audience
  }

  /** The names are the arguments to blame if there is no such player. */
  #stance(player: number, other: number, name = 'player', otherName = 'other'): number {
    if (this.#books.account(player, name) === this.#books.account(other, otherName))
      return everyFlag
    return this.#toward(other).get(player) ?? 0
  }

  #toward(other: number): Map<number, number> {
    return this.#stances[other] as Map<number, number>
  }
}
