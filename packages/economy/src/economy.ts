import { checkBoolean, toWhole, wholeInRange } from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { EventEmitter } from 'eventemitter3'
import { charge, refund, shortage } from './accounts/spending'
import type { Statistics } from './accounts/statistics'
import type { Stock } from './accounts/stock'
import type { EconomyView } from './accounts/view'
import { AllianceTable } from './alliances/alliance-table'
import type { Alliances } from './alliances/types'
import { EconomyDispatcher } from './events/dispatcher'
import type { EconomyEvents } from './events/types'
import type { FoodLedger } from './food/types'
import { awardBounty, type Kill } from './income/bounty'
import { credit, tribute } from './income/credits'
import type { EconomyOptions } from './options'
import type { Cost } from './rules/resources'
import type { EconomyRules } from './rules/rules'
import type { Upkeep } from './rules/upkeep-tiers'
import type { EconomySnapshot } from './snapshot/format'
import { restore } from './snapshot/restore'
import { save } from './snapshot/save'
import { createState, type EconomyState } from './state'

/**
 * Every player's resources, food and upkeep. Amounts are whole numbers from 0. A bad argument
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

  readonly #state: EconomyState<Resource>

  /** Every player starts with nothing, has no allies and gives no bounty. */
  constructor(options: EconomyOptions<Resource>) {
    super()
    const state = createState(options, new EconomyDispatcher(this))
    this.#state = state
    this.players = state.accounts.all.length
    this.rules = state.rules
    this.food = state.food
    this.alliances = new AllianceTable(state.accounts, state.events)
  }

  /** Returns how much of a resource a player has. */
  balance(player: number, resource: Resource): number {
    return this.#stock(player, resource).balance
  }

  /** Sets a balance, with no gain and no statistics. It cannot be raised above the cap. */
  setBalance(player: number, resource: Resource, amount: number): void {
    const { accounts, resources, events } = this.#state
    events.checkWritable()
    const account = accounts.get(player)
    const changed = account.stock(resources.indexOf(resource)).setBalance(toWhole(amount, resource))
    if (changed) events.sendChange(account)
  }

  /** Credits harvested resources, taxed by upkeep and up to the cap. Returns what arrived. */
  creditIncome(player: number, resource: Resource, gross: number, at?: At): number {
    return credit(this.#state, 'income', player, resource, gross, at)
  }

  /** Credits a pickup or a reward, with no tax and up to the cap. Returns what arrived. */
  grant(player: number, resource: Resource, amount: number, at?: At): number {
    return credit(this.#state, 'grant', player, resource, amount, at)
  }

  /**
   * Sends another player up to `amount`, with no tax. It sends no more than the sender has, and no
   * more than fits under the receiver's cap. Returns what moved.
   */
  tribute(from: number, to: number, resource: Resource, amount: number, at?: At): number {
    return tribute(this.#state, from, to, resource, amount, at)
  }

  /** Returns `true` if killing this player's units pays bounty. */
  givesBounty(player: number): boolean {
    return this.#state.accounts.get(player).givesBounty
  }

  /** Sets whether killing this player's units pays bounty. At first it is off for every player. */
  setGivesBounty(player: number, gives: boolean): void {
    this.#state.events.checkWritable()
    const account = this.#state.accounts.get(player)
    checkBoolean(gives, 'gives')
    account.givesBounty = gives
  }

  /**
   * Rolls a dead unit's bounty and pays it to the killer, with no tax. No one else sees the gain.
   * Killing an illusion, one's own unit or an ally's unit pays nothing. Returns what arrived.
   */
  awardBounty(kill: Kill<Resource, At>): Readonly<Record<Resource, number>> {
    return awardBounty(this.#state, kill)
  }

  /** Returns the first resource, in the rules' order, that a player lacks for a cost. */
  shortage(player: number, cost: Cost<Resource>): Resource | undefined {
    return shortage(this.#state, player, cost)
  }

  /** Throws if a cost has an unknown resource or a bad amount. */
  checkCost(cost: Cost<Resource>): void {
    this.#state.resources.amountsOf(cost)
  }

  /** Takes the whole cost and returns `true`, or takes nothing and returns `false`. */
  charge(player: number, cost: Cost<Resource>): boolean {
    return charge(this.#state, player, cost)
  }

  /** Pays a cost back, even above the cap. It reverses spending, and is not a gain. */
  refund(player: number, cost: Cost<Resource>): void {
    refund(this.#state, player, cost)
  }

  /** Runs several changes and holds their events until it ends. An error undoes none of them. */
  batch<Result>(change: () => Result): Result {
    const { events } = this.#state
    events.checkWritable()
    return events.transaction(change)
  }

  /** Returns a player's upkeep tier, which follows food used, and the rates that now apply. */
  upkeep(player: number): Upkeep<Resource> {
    return this.#state.accounts.get(player).upkeepView()
  }

  /** Sets the whole percent of income that a player keeps, until their food used next changes. */
  setUpkeepRate(player: number, resource: Resource, rate: number): void {
    const { accounts, events } = this.#state
    events.checkWritable()
    const account = accounts.get(player)
    const stock = this.#stock(player, resource)
    const changed = account.upkeep.setScriptedRate(stock, wholeInRange(rate, 0, 100, 'rate'))
    if (changed) events.sendChange(account)
  }

  /** Returns a player's running totals for a resource. */
  statistics(player: number, resource: Resource): Statistics {
    return this.#stock(player, resource).statistics()
  }

  /** Overwrites the `gathered` total, as Warcraft's scripts can. */
  setGathered(player: number, resource: Resource, amount: number): void {
    this.#state.events.checkWritable()
    this.#stock(player, resource).gathered = toWhole(amount, resource)
  }

  /**
   * Returns `true` if `viewer` may see the resources and gains of `owner`. The viewer must be the
   * owner, or have both `allied` and `advancedControl` in its stance toward the owner.
   */
  canSee(viewer: number, owner: number): boolean {
    const { accounts } = this.#state
    const { player } = accounts.get(viewer, 'viewer')
    return accounts.get(owner, 'owner').stances.isVisibleTo(player)
  }

  /** Returns a player's balances, food and upkeep. It is the same object until they change. */
  view(player: number): EconomyView<Resource> {
    return this.#state.accounts.get(player).view()
  }

  /** Returns the whole state as plain data. It holds no constructor options. */
  snapshot(): EconomySnapshot {
    return save(this.#state)
  }

  /**
   * Goes back to a snapshot of an economy with the same players and resources, and emits `change`.
   * Listeners of that event can read the economy but not change it. Any other snapshot throws an
   * error with the path of the fault, and changes nothing.
   */
  restore(snapshot: unknown): void {
    const { events } = this.#state
    events.checkIdle('restore')
    restore(this.#state, snapshot)
    events.post('change')
    events.finishRestore('the economy')
  }

  /** @internal */
  get timelineHooks(): TimelineHooks {
    return { events: this.#state.events }
  }

  #stock(player: number, resource: Resource): Stock {
    const { accounts, resources } = this.#state
    return accounts.get(player).stock(resources.indexOf(resource))
  }
}
