import { checkRecord, checkWhole, type Dispatcher, isWhole, reject, show } from '@rtskit/common'
import { Account } from './account'
import { completeRules, type EconomyRules } from './rules'
import type { Stock } from './stock'
import type { Cost, EconomyEvents } from './types'
import { upkeepTiers } from './upkeep'

const mostPlayers = 4096

/** Comparing this many names is faster than looking one up in a map. */
const searchedResources = 8

type Announcer = Pick<
  Dispatcher<Pick<EconomyEvents, 'change'>>,
  'post' | 'finish' | 'checkWritable'
>

interface Emitter {
  listenerCount(name: 'change'): number
}

/** Every player's account, found by a caller's arguments. A bad argument throws here. */
export class Books<Resource extends string = string> {
  readonly rules: Required<EconomyRules<Resource>>
  readonly accounts: readonly Account<Resource>[]
  readonly events: Announcer
  readonly #emitter: Emitter
  /** The rules' list again, since searching a frozen array is slower. */
  readonly #resources: readonly string[]
  readonly #indexes: ReadonlyMap<string, number>
  readonly #noCost: readonly number[]

  constructor(players: number, rules: EconomyRules<Resource>, events: Announcer, emitter: Emitter) {
    if (!isWhole(players) || players < 1 || players > mostPlayers) {
      reject('players', `a whole number from 1 to ${mostPlayers}`, players)
    }
    this.rules = completeRules(rules)
    const tiers = upkeepTiers(this.rules)
    this.accounts = Array.from({ length: players }, (_, i) => new Account(i, this.rules, tiers))
    this.events = events
    this.#emitter = emitter
    this.#resources = [...this.rules.resources]
    this.#indexes = new Map(this.#resources.map((name, i) => [name, i]))
    this.#noCost = Array.from(this.#resources, () => 0)
  }

  /** `name` is the argument to blame if there is no such player. */
  account(player: number, name = 'player'): Account<Resource> {
    const account = typeof player === 'number' ? this.accounts[player] : undefined
    return account ?? this.#noPlayer(player, name)
  }

  /** As `account`, for a change. It also throws while no change may begin. */
  accountToChange(player: number, name = 'player'): Account<Resource> {
    this.events.checkWritable()
    return this.account(player, name)
  }

  /** A resource's place in the rules' order. */
  indexOf(resource: string): number {
    const resources = this.#resources
    const searched = Math.min(resources.length, searchedResources)
    for (let i = 0; i < searched; i++) if (resources[i] === resource) return i
    return this.#indexes.get(resource) ?? this.#noResource(resource)
  }

  stock(account: Account<Resource>, resource: string): Stock {
    return account.stocks[this.indexOf(resource)] as Stock
  }

  /** A cost as one amount for each resource, in the rules' order. */
  amounts(cost: Cost<Resource>): number[] {
    checkRecord(cost, 'cost')
    const amounts = this.#noCost.slice()
    for (const resource in cost) {
      const amount = cost[resource]
      const index = this.indexOf(resource)
      if (amount === undefined) continue
      checkWhole(amount, resource)
      amounts[index] = amount
    }
    return amounts
  }

  /** Queues the news that a player's view may have changed, if anyone listens for it. */
  touch(account: Account<Resource>): void {
    account.stale = true
    if (this.#emitter.listenerCount('change') > 0) this.events.post('change', account.player)
  }

  // The messages are built apart, which keeps the look-ups small enough to be inlined.

  #noPlayer(player: unknown, name: string): never {
    return reject(name, `a player from 0 to ${this.accounts.length - 1}`, player)
  }

  #noResource(resource: unknown): never {
    return reject('resource', `one of ${this.#resources.map(show).join(', ')}`, resource)
  }
}
