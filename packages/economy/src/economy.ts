import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  checkWhole,
  Dispatcher,
  isWhole,
  type KnownKeys,
  type Position,
  reject,
} from '@rtskit/common'
import { EventEmitter } from 'eventemitter3'
import type { Account } from './account'
import { type Alliances, AllianceTable } from './alliances'
import { Books } from './books'
import { Dice, type Kill, readBounty } from './bounty'
import { type FoodLedger, FoodTable } from './food'
import { byResource, type EconomyRules } from './rules'
import type { EconomySnapshot } from './snapshot/format'
import { load } from './snapshot/load'
import { type State, save } from './snapshot/save'
import type { Stock } from './stock'
import type {
  Cost,
  EconomyEvents,
  EconomyOptions,
  EconomyView,
  GainKind,
  Statistics,
} from './types'
import type { Upkeep } from './upkeep'
import { connectedOnly, type ViewerFilter } from './viewers'

const optionKeys: KnownKeys<EconomyOptions> = {
  players: 'number',
  rules: 'object',
  seed: 'number',
  isConnected: 'function',
}

const killKeys: KnownKeys<Kill> = {
  killer: 'number',
  victim: 'number',
  bounty: 'object',
  at: ['object', 'array', 'number', 'string'],
  illusion: 'boolean',
}

/**
 * Every player's resources, food and upkeep. Amounts are whole numbers from 0; a bad argument
 * throws and changes nothing.
 *
 * @typeParam Resource - The resources' names, inferred from the rules.
 * @typeParam At - What the host passes as the place of a gain.
 * @example
 * ```ts
 * const economy = new Economy({ players: 2, rules: frozenThrone })
 * economy.on('gain', ({ amount, at }) => console.log(`+${amount}`, at))
 * economy.food.set('army', { owner: 0, used: 51 })
 * economy.creditIncome(0, 'gold', 10, { x: 100, y: 200 }) // 7, at low upkeep
 * ```
 */
export class Economy<const Resource extends string = string, At = Position> extends EventEmitter<
  EconomyEvents<Resource, At>
> {
  /** How many players there are. */
  readonly players: number
  /** The rules, frozen, with every default filled in. */
  readonly rules: Required<EconomyRules<Resource>>
  /** Food by entity, and each player's totals. */
  readonly food: FoodLedger
  /** Stances between players. */
  readonly alliances: Alliances

  readonly #events = new Dispatcher<EconomyEvents<Resource, At>>(this)
  readonly #books: Books<Resource>
  readonly #state: State
  readonly #viewers: ViewerFilter

  /** Everyone starts with nothing, allied to no one and giving no bounty. */
  constructor(options: EconomyOptions<Resource>) {
    super()
    checkRecord(options, 'options')
    checkSpelling(options, optionKeys, 'options')
    const { players, rules, seed = 0, isConnected } = options
    this.#viewers = connectedOnly(isConnected)
    const books = new Books(players, rules, this.#events, this)
    const ledger = new FoodTable(books)
    const alliances = new AllianceTable(books)
    this.#books = books
    this.#state = { books, ledger, alliances, dice: new Dice(seed) }
    this.players = players
    this.rules = books.rules
    this.food = ledger
    this.alliances = alliances
  }

  /** How much of a resource a player has. */
  balance(player: number, resource: Resource): number {
    return this.#stock(player, resource).balance
  }

  /** Sets a balance, with no gain and no statistics. It cannot be raised above the cap. */
  setBalance(player: number, resource: Resource, amount: number): void {
    const account = this.#books.accountToChange(player)
    const stock = this.#books.stock(account, resource)
    checkWhole(amount, resource)
    const balance = Math.min(amount + 0, Math.max(this.rules.resourceCap, stock.balance))
    if (balance === stock.balance) return
    stock.balance = balance
    this.#commit(account)
  }

  /** Credits harvested resources, less upkeep and up to the cap. Gives what arrived. */
  creditIncome(player: number, resource: Resource, gross: number, at?: At): number {
    return this.#earn(player, resource, gross, 'income', at)
  }

  /** Credits a pickup or a reward, untaxed and up to the cap. Gives what arrived. */
  grant(player: number, resource: Resource, amount: number, at?: At): number {
    return this.#earn(player, resource, amount, 'grant', at)
  }

  /**
   * Sends another player up to `amount`, untaxed: no more than the sender has, nor than fits under
   * the receiver's cap. Gives what moved.
   */
  tribute(from: number, to: number, resource: Resource, amount: number, at?: At): number {
    const sender = this.#books.accountToChange(from, 'from')
    const receiver = this.#books.account(to, 'to')
    const source = this.#books.stock(sender, resource)
    checkWhole(amount, resource)
    if (sender === receiver) return 0
    const viewers = this.#viewers(this.#state.alliances.audience(to))
    const gross = Math.min(amount, source.balance)
    const moved = source.give(this.#books.stock(receiver, resource), gross, this.rules.resourceCap)
    if (moved === 0) return 0
    this.#books.touch(sender)
    this.#announce(receiver, resource, moved, gross, 'tribute', at, viewers)
    return moved
  }

  /** Whether killing this player's units pays bounty. */
  givesBounty(player: number): boolean {
    return this.#books.account(player).givesBounty
  }

  /** Says whether killing this player's units pays bounty. At first, no one's do. */
  setGivesBounty(player: number, gives: boolean): void {
    const account = this.#books.accountToChange(player)
    checkBoolean(gives, 'gives')
    account.givesBounty = gives
  }

  /**
   * Rolls a dead unit's bounty and pays it to the killer, untaxed; no one else sees the gain.
   * Killing an illusion, one's own unit or an ally's pays nothing. Gives what arrived.
   */
  awardBounty(kill: Kill<Resource, At>): Readonly<Record<Resource, number>> {
    checkRecord(kill, 'kill')
    checkSpelling(kill, killKeys, 'kill')
    const { killer, victim, bounty, at, illusion = false } = kill
    const { resources, resourceCap } = this.rules
    const { givesBounty } = this.#books.accountToChange(victim, 'victim')
    const account = killer === undefined ? undefined : this.#books.account(killer, 'killer')
    const payouts = readBounty(this.#books, bounty)
    checkBoolean(illusion, 'illusion')
    if (!account || !givesBounty || illusion || this.alliances.get(account.player, victim).allied) {
      return byResource(resources, () => 0)
    }
    const viewers = this.#viewers(account.alone)
    const pay = (resource: Resource, i: number): number => {
      const payout = payouts[i]
      if (!payout) return 0
      const gross = this.#state.dice.roll(payout)
      const amount = (account.stocks[i] as Stock).credit(gross, 'bounty', resourceCap)
      this.#announce(account, resource, amount, gross, 'bounty', at, viewers)
      return amount
    }
    return this.batch(() => byResource(resources, pay))
  }

  /** The first resource, in the rules' order, that a player lacks for a cost. */
  shortage(player: number, cost: Cost<Resource>): Resource | undefined {
    const account = this.#books.account(player)
    const index = account.firstLacking(this.#books.amounts(cost))
    return index < 0 ? undefined : this.rules.resources[index]
  }

  /** Throws on a cost with an unknown resource or a bad amount. */
  checkCost(cost: Cost<Resource>): void {
    this.#books.amounts(cost)
  }

  /** Takes the whole cost and gives `true`, or takes nothing and gives `false`. */
  charge(player: number, cost: Cost<Resource>): boolean {
    const account = this.#books.accountToChange(player)
    const amounts = this.#books.amounts(cost)
    if (account.firstLacking(amounts) >= 0) return false
    if (account.move('charge', amounts)) this.#commit(account)
    return true
  }

  /** Gives a cost back, even above the cap. It reverses spending, and is not a gain. */
  refund(player: number, cost: Cost<Resource>): void {
    const account = this.#books.accountToChange(player)
    if (account.move('refund', this.#books.amounts(cost))) this.#commit(account)
  }

  /** Runs several changes and holds their events until it ends. An error undoes none of them. */
  batch<Result>(change: () => Result): Result {
    this.#events.checkWritable()
    return this.#events.transaction(change)
  }

  /** A player's tier, which follows food used, and the rates in force. */
  upkeep(player: number): Upkeep<Resource> {
    return this.#books.account(player).upkeep()
  }

  /** Sets the whole percent of income that a player keeps, until their food used next changes. */
  setUpkeepRate(player: number, resource: Resource, rate: number): void {
    const account = this.#books.accountToChange(player)
    const stock = this.#books.stock(account, resource)
    if (!isWhole(rate) || rate > 100) reject('rate', 'a whole number from 0 to 100', rate)
    const before = stock.rate
    stock.scriptedRate = rate + 0
    account.settleRates()
    if (stock.rate !== before) this.#commit(account)
  }

  /** A player's running totals for a resource. */
  statistics(player: number, resource: Resource): Statistics {
    return this.#stock(player, resource).statistics()
  }

  /** Overwrites the `gathered` total, as Warcraft's scripts can. */
  setGathered(player: number, resource: Resource, amount: number): void {
    const stock = this.#books.stock(this.#books.accountToChange(player), resource)
    checkWhole(amount, resource)
    stock.gathered = amount + 0
  }

  /**
   * Whether `viewer` may see the resources and gains of `owner`: it is the owner, or its stance
   * toward the owner sets `advancedControl` as well as `allied`.
   */
  canSee(viewer: number, owner: number): boolean {
    return this.#state.alliances.canSee(viewer, owner)
  }

  /** A player's balances, food and upkeep: the same object until one of them changes. */
  view(player: number): EconomyView<Resource> {
    return this.#books.account(player).view()
  }

  /** The whole state, as plain data. It holds no constructor options. */
  snapshot(): EconomySnapshot {
    return save(this.#state)
  }

  /**
   * Returns to a snapshot of an economy with the same players and resources, and emits `change`.
   * Listeners of that event can read the economy but not change it. Any other snapshot throws,
   * naming the path of the fault, and changes nothing.
   */
  restore(snapshot: unknown): void {
    this.#events.checkIdle('restore')
    load(this.#state, snapshot)
    this.#events.post('change')
    this.#events.finishRestore('the economy')
  }

  #stock(player: number, resource: Resource): Stock {
    return this.#books.stock(this.#books.account(player), resource)
  }

  #earn(
    player: number,
    resource: Resource,
    gross: number,
    kind: 'income' | 'grant',
    at?: At,
  ): number {
    const account = this.#books.accountToChange(player)
    const stock = this.#books.stock(account, resource)
    checkWhole(gross, resource)
    const viewers = this.#viewers(this.#state.alliances.audience(player))
    const amount = stock.credit(gross + 0, kind, this.rules.resourceCap)
    this.#announce(account, resource, amount, gross, kind, at, viewers)
    return amount
  }

  #announce(
    account: Account<Resource>,
    resource: Resource,
    amount: number,
    gross: number,
    kind: GainKind,
    at: At | undefined,
    viewers: readonly number[],
  ): void {
    if (amount === 0) return
    const { player } = account
    this.#books.touch(account)
    this.#events.send('gain', Object.freeze({ player, resource, amount, gross, kind, at, viewers }))
  }

  #commit(account: Account<Resource>): void {
    this.#books.touch(account)
    this.#events.finish()
  }
}
