import { checkBoolean, toWhole, wholeInRange } from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'
import { toMillis } from '@rtskit/common/time'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { EventEmitter } from 'eventemitter3'
import { removePlayer } from './accounts/remove-player'
import { charge, refund, shortage } from './accounts/spending'
import type { Statistics } from './accounts/statistics'
import type { Stock } from './accounts/stock'
import type { EconomyView } from './accounts/view'
import type { Alliances } from './alliances/types'
import { EconomyDispatcher } from './events/dispatcher'
import type { EconomyEvents } from './events/types'
import type { FlowLedger, StorageLedger } from './flows/types'
import type { FoodLedger } from './food/types'
import { awardBounty, type Kill } from './income/bounty'
import { credit, tribute } from './income/credits'
import type { EconomyOptions } from './options'
import type { Payments } from './payments/types'
import type { Cost } from './rules/resources'
import { currentName, type EconomyRules } from './rules/rules'
import type { Upkeep } from './rules/upkeep-tiers'
import type { EconomySnapshot } from './snapshot/format'
import { restore } from './snapshot/restore'
import { save } from './snapshot/save'
import { createState, type EconomyState } from './state'

/**
 * Every player's resources, flows, food and upkeep. Amounts are whole numbers from 0. A bad argument
 * throws and changes nothing.
 *
 * @typeParam Resource - The resources' names, inferred from the rules.
 * @typeParam At - What the host passes as the place of a gain.
 * @example
 * ```ts
 * import { Economy } from '@rtskit/economy'
 *
 * const economy = new Economy({
 *   players: 2,
 *   rules: { resources: ['gold', 'wood'], storage: { wood: 800 } },
 * })
 * economy.grant(0, 'gold', 100)
 * economy.view(0).balances // { gold: 100, wood: 0 }
 * ```
 */
export class Economy<const Resource extends string = string, At = Position> extends EventEmitter<
  EconomyEvents<Resource, At>
> {
  /** The rules, frozen, with every default filled in. */
  readonly rules: Required<EconomyRules<Resource>>
  /** Food by entity, and each player's totals. */
  readonly food: FoodLedger
  /** Income and drains over time, by entity. */
  readonly flow: FlowLedger<Resource>
  /** Room for resources, by entity. */
  readonly storage: StorageLedger<Resource>
  /** Prices that jobs pay bit by bit. */
  readonly payments: Payments<Resource>
  /** Stances between players. */
  readonly alliances: Alliances

  readonly #state: EconomyState<Resource>

  /** Every player starts with nothing, has no allies and gives no bounty. */
  constructor(options: EconomyOptions<Resource>) {
    super()
    const state = createState(options, new EconomyDispatcher(this))
    this.#state = state
    this.rules = state.rules
    this.food = state.food
    this.flow = state.flow
    this.storage = state.storage
    this.payments = state.payments
    this.alliances = state.alliances
  }

  /** How many players exist. After `removePlayer`, their numbers can have gaps. */
  get players(): number {
    return this.#state.accounts.count
  }

  /** Game time in ms. It starts at 0, and is saved. */
  get now(): number {
    return this.#state.schedule.clock.now
  }

  /** When a balance next becomes full or empty, or a payment ends, in ms. It can be `Infinity`. */
  get nextDue(): number {
    return toMillis(this.#state.schedule.nextDue())
  }

  /**
   * Moves game time on, so that flows and payments run. One long step gives the same result as many
   * short ones, and costs only its events. A `Timeline` steps an economy together with other systems.
   *
   * @throws If `ms` is negative or not finite, or if it is called from a listener.
   * @example
   * ```ts continued Economy
   * economy.flow.set('mine', { owner: 0, rates: { gold: 2 } })
   * economy.advance(60_000) // 120 gold
   * ```
   */
  advance(ms: number): void {
    this.#state.events.checkIdle('advance')
    this.#state.schedule.advance(ms)
  }

  /**
   * Adds a player who has nothing, and emits `change`.
   *
   * @returns The new player's number, which is the lowest free one.
   * @throws If there are already 1,000,000 players.
   * @example
   * ```ts continued Economy
   * const player = economy.addPlayer()
   * economy.grant(player, 'gold', 500)
   * ```
   */
  addPlayer(): number {
    const { accounts, events } = this.#state
    events.checkWritable()
    const account = accounts.add()
    events.sendChange(account)
    return account.player
  }

  /**
   * Forgets a player, with their balances, statistics, food, flows, stores, payments and alliances.
   * It emits `change` with no player, because this one no longer has a view.
   *
   * @throws If there is no such player.
   */
  removePlayer(player: number): void {
    removePlayer(this.#state, player)
  }

  /** Returns `true` if a player with this number exists. */
  hasPlayer(player: number): boolean {
    return this.#state.accounts.find(player) !== undefined
  }

  /**
   * Reads how much of a resource a player has, without its fraction.
   *
   * @returns A whole number.
   * @throws If the player or the resource is unknown.
   * @example
   * ```ts continued Economy
   * economy.balance(0, 'gold') // 100
   * ```
   */
  balance(player: number, resource: Resource): number {
    return this.#stock(player, resource).balance
  }

  /**
   * Sets a balance and clears its fraction, with no gain or statistics. It stops at the cap.
   *
   * @throws If the player or the resource is unknown, or the amount is not a whole number from 0.
   * @example
   * ```ts continued Economy
   * economy.setBalance(1, 'gold', 500)
   * ```
   */
  setBalance(player: number, resource: Resource, amount: number): void {
    const { accounts, resources, events } = this.#state
    events.checkWritable()
    const account = accounts.get(player)
    const changed = account.stock(resources.indexOf(resource)).setBalance(toWhole(amount, resource))
    if (changed) events.sendChange(account)
  }

  /**
   * Credits harvested resources, and emits `gain`. Upkeep taxes them, and the balance stops at its
   * cap.
   *
   * @returns The amount that reached the balance.
   * @throws If the player or the resource is unknown, or the amount is not a whole number from 0.
   * @example
   * ```ts continued Economy
   * economy.creditIncome(0, 'wood', 10, { x: 100, y: 200 }) // 10
   * ```
   */
  creditIncome(player: number, resource: Resource, gross: number, at?: At): number {
    return credit(this.#state, 'income', player, resource, gross, at)
  }

  /**
   * Credits a pickup or a reward, and emits `gain`. There is no tax, and the balance stops at its
   * cap.
   *
   * @returns The amount that reached the balance.
   * @throws If the player or the resource is unknown, or the amount is not a whole number from 0.
   * @example
   * ```ts continued Economy
   * economy.grant(0, 'wood', 1000) // 800, because the storage is then full
   * ```
   */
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

  /**
   * Checks whether a player can pay a cost, and changes nothing.
   *
   * @returns The first resource, in the rules' order, that the player lacks, or else `undefined`.
   * @throws If the player is unknown, or the cost has an unknown resource or a bad amount.
   * @example
   * ```ts continued Economy
   * economy.shortage(0, { gold: 80, wood: 20 }) // 'wood'
   * ```
   */
  shortage(player: number, cost: Cost<Resource>): Resource | undefined {
    return shortage(this.#state, player, cost)
  }

  /** Throws if a cost has an unknown resource or a bad amount. */
  checkCost(cost: Cost<Resource>): void {
    this.#state.resources.amountsOf(cost)
  }

  /**
   * Takes the whole of a cost from a player, or takes nothing.
   *
   * @returns `true` if the cost was taken, or `false` if the player cannot pay it.
   * @throws If the player is unknown, or the cost has an unknown resource or a bad amount.
   * @example
   * ```ts continued Economy
   * economy.charge(0, { gold: 80 }) // true
   * economy.charge(0, { gold: 80 }) // false, and 20 gold is left
   * ```
   */
  charge(player: number, cost: Cost<Resource>): boolean {
    return charge(this.#state, player, cost)
  }

  /**
   * Pays a cost back, even above the cap. It reverses spending, and is not a gain.
   *
   * @throws If the player is unknown, or the cost has an unknown resource or a bad amount.
   * @example
   * ```ts continued Economy
   * economy.charge(0, { gold: 80 })
   * economy.refund(0, { gold: 80 })
   * ```
   */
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
    return this.#stock(player, resource).allStatistics()
  }

  /** Overwrites the `gathered` total, as Warcraft's scripts can. */
  setGathered(player: number, resource: Resource, amount: number): void {
    this.#state.events.checkWritable()
    this.#stock(player, resource).setGathered(toWhole(amount, resource))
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

  /**
   * Reads what a player's resource bar shows.
   *
   * @returns Frozen plain data. It is the same object until its content changes.
   * @throws If there is no such player.
   * @example
   * ```ts continued Economy
   * economy.view(0).capacities.wood // 800
   * ```
   */
  view(player: number): EconomyView<Resource> {
    return this.#state.accounts.get(player).view()
  }

  /**
   * Returns today's name of a resource in an old save, by `rules.renamed`. It is `null` if the
   * resource was dropped, and `undefined` if the name is unknown.
   */
  currentName(resource: string): Resource | null | undefined {
    return currentName(this.rules, resource)
  }

  /**
   * Returns the whole state as plain data. It holds no constructor options.
   *
   * @returns Plain data that survives `JSON.stringify`.
   * @example
   * ```ts continued Economy
   * const file = JSON.stringify(economy.snapshot())
   * ```
   */
  snapshot(): EconomySnapshot {
    return save(this.#state)
  }

  /**
   * Goes back to a snapshot, with its players and its time, and emits `change`. Listeners of that
   * event can read the economy but not change it. Resources and seats that the game has gained since
   * start empty.
   *
   * @throws If the snapshot is damaged or has an unknown resource. Then nothing has changed.
   * @example
   * ```ts continued Economy
   * const file = JSON.stringify(economy.snapshot())
   * economy.restore(JSON.parse(file))
   * ```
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
    return { events: this.#state.events, stepping: this.#state.schedule }
  }

  #stock(player: number, resource: Resource): Stock {
    const { accounts, resources } = this.#state
    return accounts.get(player).stock(resources.indexOf(resource))
  }
}
