import { reject, wholeInRange } from '@rtskit/common/checks'
import { tierRates } from '../income/player-upkeep'
import type { EconomyRules } from '../rules/rules'
import { Account } from './account'

const maxPlayers = 4096

/** The players who exist, and the account of each. */
export class Accounts<Resource extends string = string> {
  /** By player number. */
  readonly all: readonly Account<Resource>[]

  constructor(players: number, rules: Required<EconomyRules<Resource>>) {
    const length = wholeInRange(players, 1, maxPlayers, 'players')
    const tiers = tierRates(rules)
    this.all = Array.from({ length }, (_, player) => new Account(player, rules, tiers))
  }

  /** Describes a valid player number, for an error message. */
  get expectedPlayer(): string {
    return `a player from 0 to ${this.all.length - 1}`
  }

  find(player: unknown): Account<Resource> | undefined {
    return typeof player === 'number' ? this.all[player] : undefined
  }

  /** Throws if there is no such player. The error calls the argument `name`. */
  get(player: number, name = 'player'): Account<Resource> {
    return this.find(player) ?? reject(name, this.expectedPlayer, player)
  }
}
