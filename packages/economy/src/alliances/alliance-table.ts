import { checkBoolean, checkOneOf, checkRecord } from '@rtskit/common/checks'
import type { Account } from '../accounts/account'
import type { Accounts } from '../accounts/accounts'
import type { EconomyDispatcher } from '../events/dispatcher'
import { flagBits } from './player-stances'
import type { Alliance, Alliances } from './types'

const flagNames = ['allied', 'sharedVision', 'sharedControl', 'advancedControl'] as const

/** Reads and writes stances by the names of their flags. The accounts hold the stances. */
export class AllianceTable implements Alliances {
  readonly #accounts: Accounts
  readonly #events: EconomyDispatcher
  /**
   * For each player, the others toward whom they may have a stance. It is made when a player is
   * first removed, so that other games do not pay for it.
   */
  #others: Map<number, Set<number>> | undefined

  constructor(accounts: Accounts, events: EconomyDispatcher) {
    this.#accounts = accounts
    this.#events = events
  }

  set(player: number, other: number, flags: Partial<Alliance>): void {
    this.#events.checkWritable()
    const from = this.#accounts.get(player)
    const toward = this.#accounts.get(other, 'other')
    const before = toward.stances.of(from.player)
    const stance = withFlags(before, flags)
    if (from === toward) return
    if (this.#others) this.#index(from.player, toward.player)
    const viewersChanged = toward.stances.change(from.player, before, stance)
    if (viewersChanged) this.#events.sendChange(toward)
  }

  get(player: number, other: number): Alliance {
    const from = this.#accounts.get(player)
    const stance = this.#accounts.get(other, 'other').stances.of(from.player)
    return {
      allied: (stance & flagBits.allied) !== 0,
      sharedVision: (stance & flagBits.sharedVision) !== 0,
      sharedControl: (stance & flagBits.sharedControl) !== 0,
      advancedControl: (stance & flagBits.advancedControl) !== 0,
    }
  }

  /** Ends the stances of a removed player toward the others. */
  forget({ player, stances }: Account): void {
    this.#others ??= this.#indexAll()
    for (const [holder] of stances.entries()) this.#others.get(holder)?.delete(player)
    for (const other of this.#others.get(player) ?? []) {
      const own = this.#accounts.find(other)?.stances
      own?.change(player, own.of(player), 0)
    }
    this.#others.delete(player)
  }

  /** Gives accounts that have been reset the stances of other players toward them. */
  restore(stances: ReadonlyMap<Account, Map<number, number>>): void {
    this.#others = undefined
    for (const [account, own] of stances) account.stances.restore(own)
  }

  #indexAll(): Map<number, Set<number>> {
    this.#others = new Map()
    for (const other of this.#accounts.all()) {
      for (const [player] of other.stances.entries()) this.#index(player, other.player)
    }
    return this.#others
  }

  #index(player: number, other: number): void {
    this.#others?.set(player, (this.#others.get(player) ?? new Set<number>()).add(other))
  }
}

/** Checks the flags, and returns the stance with them switched on or off. */
function withFlags(before: number, flags: Partial<Alliance>): number {
  checkRecord(flags, 'flags')
  let stance = before
  for (const name in flags) {
    checkOneOf(name, flagNames, 'a key of flags')
    const on = flags[name]
    if (on === undefined) continue
    checkBoolean(on, name)
    stance = on ? stance | flagBits[name] : stance & ~flagBits[name]
  }
  return stance
}
