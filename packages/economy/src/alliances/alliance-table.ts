import { checkBoolean, checkOneOf, checkRecord } from '@rtskit/common/checks'
import type { Accounts } from '../accounts/accounts'
import type { EconomyDispatcher } from '../events/dispatcher'
import { flagBits } from './player-stances'
import type { Alliance, Alliances } from './types'

const flagNames = ['allied', 'sharedVision', 'sharedControl', 'advancedControl'] as const

/** Reads and writes stances by the names of their flags. The accounts hold the stances. */
export class AllianceTable implements Alliances {
  readonly #accounts: Accounts
  readonly #events: EconomyDispatcher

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
