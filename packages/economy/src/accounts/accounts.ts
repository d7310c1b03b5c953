import { reject, wholeInRange } from '@rtskit/common/checks'
import { DeadlineHeap, type Scheduled } from '@rtskit/common/time'
import type { EconomyRules } from '../rules/rules'
import { Account } from './account'
import { type AccountLayout, accountLayout } from './layout'

export const maxPlayers = 1_000_000

/** Free player numbers, from `from` up to but not including `to`. */
interface Gap extends Scheduled {
  from: number
  readonly to: number
}

/** The players who exist, and the account of each. */
export class Accounts<Resource extends string = string> {
  count = 0
  /** The most players that this game has been set up with, in its options or in a save. */
  seats: number
  readonly #layout: AccountLayout<Resource>
  #byNumber: (Account<Resource> | undefined)[] = []
  /** The free numbers below the length of `#byNumber`, lowest first. */
  readonly #gaps = new DeadlineHeap<Gap>()

  constructor(players: number, rules: Required<EconomyRules<Resource>>) {
    this.seats = wholeInRange(players, 0, maxPlayers, 'players')
    this.#layout = accountLayout(rules)
    while (this.count < players) this.add()
  }

  /** By ascending number. */
  all(): Account<Resource>[] {
    return this.#byNumber.filter((account) => account !== undefined)
  }

  find(player: unknown): Account<Resource> | undefined {
    return typeof player === 'number' ? this.#byNumber[player] : undefined
  }

  /**
   * Returns an account as it is at the present moment. Throws if there is no such player. The
   * error calls the argument `name`.
   */
  get(player: number, name = 'player'): Account<Resource> {
    const account = this.find(player) ?? this.#reject(player, name)
    account.flows?.sync()
    return account
  }

  /** Opens an account with the lowest free number. */
  add(): Account<Resource> {
    if (this.count === maxPlayers) {
      throw new RangeError(`Cannot add a player: an economy holds at most ${maxPlayers}`)
    }
    const gap = this.#gaps.due(Infinity)
    const account = this.create(gap ? gap.from++ : this.count)
    // A gap that shrinks stays the lowest, so it keeps its place.
    if (gap && gap.from === gap.to) this.#gaps.remove(gap)
    this.#byNumber[account.player] = account
    this.count++
    return account
  }

  remove(account: Account): void {
    const { player } = account
    account.isRemoved = true
    this.#byNumber[player] = undefined
    this.count--
    this.#addGap(player, player + 1)
    if (this.#gaps.size > this.count * 2 + 64) this.replaceAll(this.all())
  }

  /** Makes an account that is not yet one of these. */
  create(player: number): Account<Resource> {
    return new Account(player, this.#layout)
  }

  /** The accounts must be in ascending order. */
  replaceAll(accounts: readonly Account<Resource>[]): void {
    const byNumber: (Account<Resource> | undefined)[] = []
    this.#gaps.clear()
    for (const account of accounts) {
      if (byNumber.length < account.player) this.#addGap(byNumber.length, account.player)
      while (byNumber.length < account.player) byNumber.push(undefined)
      byNumber.push(account)
    }
    this.#byNumber = byNumber
    this.count = accounts.length
  }

  #addGap(from: number, to: number): void {
    this.#gaps.schedule({ heapIndex: -1, from, to }, from, 0)
  }

  #reject(player: unknown, name: string): never {
    const isRange = this.count > 0 && this.#gaps.size === 0
    const expected = isRange ? `a player from 0 to ${this.count - 1}` : 'a player who exists'
    return reject(name, expected, player)
  }
}
