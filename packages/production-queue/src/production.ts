import {
  checkBoolean,
  checkWhole,
  type Json,
  type JsonLike,
  numberInRange,
  reject,
  withoutNegativeZero,
} from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import { toMillis } from '@rtskit/common/time'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { EventEmitter } from 'eventemitter3'
import type { Catalog, Cost, Price } from './catalog/definitions'
import type { OrderName, ResearchName, TechName, UnitName } from './catalog/names'
import { noCost, readCost, shareOf } from './catalog/price'
import { findOrderable, findTech, type TechKind } from './catalog/tech'
import { isPresent, listRevivable, type RevivableHero } from './entities/entity'
import type { JobId, ProductionEvents } from './events/events'
import { checkOptions } from './options/check-options'
import { entityKeys, removeKeys } from './options/known-keys'
import type * as Options from './options/options'
import { readSetup, type Setup } from './options/read-setup'
import type { Request } from './orders/read-order'
import type { OrderResult, Verdict } from './orders/verdict'
import { type Counting, countOf, tallyOf } from './players/counts'
import { limitOf } from './players/limits'
import { changeLimit, changePrice, changeResearchLevel } from './players/player-settings'
import { viewOf } from './queues/build-view'
import { isSpeed, jobAt, queueOf, validSpeed } from './queues/queue'
import type { QueueView } from './queues/view'
import type { ProductionSnapshot } from './snapshot/format'
import { load } from './snapshot/load'
import { save } from './snapshot/save'
import { createState, type ProductionState } from './state/create-state'
import type { Entity, Order, Queue, Tally } from './state/records'
import { timelineHooks } from './step/timeline-hooks'

/**
 * Every player's training, research, upgrades, construction and revival. An order that cannot be
 * met is refused with a reason. A bad argument throws and changes nothing. A method that acts on
 * an entity returns `false` if the entity is gone.
 *
 * @typeParam Resource - The names of the resources, inferred from the treasury.
 * @typeParam Content - The type of the catalog, which gives the names of units and research.
 * @typeParam Id - The type of the host's entity ids.
 * @typeParam Tag - The type of the host's own data on an order.
 * @example
 * ```ts
 * const units = { hall: { trains: ['peasant'] }, peasant: { cost: { gold: 75 }, time: 15_000 } }
 * const production = new Production({ treasury: economy, catalog: { units } })
 * production.on('completed', ({ id, type }) => console.log(`${type} ${id} is ready`))
 * production.add('hall-1', { owner: 0, type: 'hall' })
 * production.enqueue('hall-1', 'peasant') // { ok: true, id, cost, time }
 * production.advance(15_000)
 * ```
 */
export class Production<
  Resource extends string = string,
  Content extends Catalog = Catalog<Resource>,
  Id extends EntityId = EntityId,
  Tag extends JsonLike<Tag> = Json,
> extends EventEmitter<ProductionEvents<Resource, Content, Id, Tag>> {
  /** The catalog that it was made with. */
  readonly catalog: Content
  readonly #setup: Setup
  #state: ProductionState

  /** Throws if the catalog or the rules are malformed. The error gives the path of the fault. */
  constructor(
    options: Options.ProductionOptions<Resource, Content, Id, Tag> &
      NoInfer<Options.CreateIdIfNeeded<Id>>,
  ) {
    super()
    this.#setup = readSetup(options as unknown as Options.ProductionOptions, this as EventEmitter)
    this.#state = createState(this.#setup)
    this.#setup.sharing.follow(this.#state.entities)
    this.catalog = options.catalog
  }

  /** Game time in ms. In a listener it is the time of the event. */
  get now(): number {
    return this.#state.clock.now
  }

  /** The game time in ms at which something next happens, or `Infinity` if nothing waits. */
  get nextDue(): number {
    return toMillis(this.#state.stepper.nextDue())
  }

  /** @internal */
  get timelineHooks(): TimelineHooks {
    return timelineHooks(this.#setup, () => this.#state)
  }

  /** Moves game time on by `ms`. Everything that is due happens in order, at its own time. */
  advance(ms: number): void {
    const { events } = this.#setup
    events.checkIdle('advance')
    events.transaction(() => this.#state.stepper.step(ms))
  }

  /** Adds a finished unit or building, whose food then counts. A revivable hero is revived. */
  add(id: Id, entity: Options.EntityOptions<Resource, Content>): void {
    const { players, lifecycle, changes } = this.#state
    checkOptions(entity, entityKeys, 'entity')
    const player = players.find(entity.owner, 'owner')
    const type = findTech(this.#setup.tree, entity.type, 'type', 'unit')
    const paid = entity.paid === undefined ? noCost : readCost(entity.paid, 'paid')
    if (paid !== noCost) this.#setup.treasury.validate(player.number, paid)
    changes.run(() => lifecycle.add(id, player, type, paid))
  }

  /**
   * Takes away an entity that died or was removed, and refunds its queue. Without `revivable` it
   * also forgets a hero who had already fallen, but it then returns `false`.
   */
  remove(id: Id, options: Options.RemoveOptions = {}): boolean {
    const { entities, lifecycle, changes } = this.#state
    const entity = entities.find(id)
    checkOptions(options, removeKeys)
    const { revivable = false } = options
    checkBoolean(revivable, 'revivable')
    return changes.run(() => lifecycle.remove(entity, revivable, 'remove'))
  }

  /** A `share` (0 to 1) of what an entity and its finished upgrades cost; `undefined` if gone. */
  sellValue(id: Id, share = 0.5): Cost<Resource> | undefined {
    const entity = this.#state.entities.find(id)
    const checkedShare = numberInRange(share, 0, 1, 'share')
    return isPresent(entity) ? shareOf(entity.paid, checkedShare) : undefined
  }

  /** Removes an entity, pays its {@link sellValue} and returns it. Its queue is refunded too. */
  sell(id: Id, share?: number): Cost<Resource> | undefined {
    const { entities, lifecycle, changes } = this.#state
    const proceeds = this.sellValue(id, share)
    if (!proceeds) return undefined
    const entity = entities.get(id) as Entity
    changes.run(() => {
      lifecycle.remove(entity, false, 'sell')
      this.#setup.treasury.refund(entity.player.number, proceeds)
    })
    return proceeds
  }

  /** Cancels an entity's queue, then gives it and its food to `owner`. A site goes on building. */
  transfer(id: Id, owner: number): boolean {
    const { entities, players, lifecycle, changes } = this.#state
    const entity = entities.find(id)
    const player = players.find(owner, 'owner')
    return changes.run(() => lifecycle.transfer(entity, player))
  }

  /** Whether a producer could now train, research, upgrade to or construct a type. */
  check(producer: Id, type: OrderName<Content>): Verdict<Resource> {
    return this.#check(this.#state.reader.readCheck(producer, type))
  }

  /** Pays for a unit, research or upgrade, and puts it at the end of a producer's queue. */
  enqueue(
    producer: Id,
    type: OrderName<Content>,
    options: Options.OrderOptions<Id, Tag> = {},
  ): OrderResult<Resource, JobId<Id>> {
    return this.#order(this.#state.reader.readEnqueue(producer, type, options))
  }

  /** Whether {@link construct} would be accepted, with or without a builder. */
  checkConstruct(
    player: number,
    type: UnitName<Content>,
    options: Options.ConstructOptions<Id, Tag> = {},
  ): Verdict<Resource> {
    return this.#check(this.#state.reader.readConstruct(player, type, options).order)
  }

  /** Pays for a building and starts its site, which uses food at once and makes it when done. */
  construct(
    player: number,
    type: UnitName<Content>,
    options: Options.ConstructOptions<Id, Tag> = {},
  ): OrderResult<Resource, Id> {
    return this.#order(this.#state.reader.readConstruct(player, type, options))
  }

  /** Whether {@link revive} would be accepted, and at what price. */
  checkRevive(producer: Id, hero: Id, options: Options.ReviveOptions<Tag> = {}): Verdict<Resource> {
    return this.#check(this.#state.reader.readRevive(producer, hero, options).order)
  }

  /** Pays for a fallen hero's revival, and puts it at the end of a producer's queue. */
  revive(
    producer: Id,
    hero: Id,
    options: Options.ReviveOptions<Tag> = {},
  ): OrderResult<Resource, Id> {
    return this.#order(this.#state.reader.readRevive(producer, hero, options))
  }

  /** Cancels the job in a slot, where the head is 0. Returns `true` if a job was cancelled. */
  cancel(producer: Id, slot: number): boolean {
    const { entities, jobs, changes } = this.#state
    checkWhole(slot, 'slot')
    const job = jobAt(entities.find(producer, 'producer')?.queue, slot)
    return changes.run(() => jobs.cancelAndContinue(job, 'cancel'))
  }

  /** Cancels a job, or abandons a site, by its id. Returns `true` if a job was cancelled. */
  cancelItem(id: Id | string): boolean {
    const { ids, jobs, changes } = this.#state
    const job = ids.findJob(id)
    return changes.run(() => jobs.cancelAndContinue(job, 'cancel'))
  }

  /** Stops a producer or site. Its head keeps its progress and food, and it still takes orders. */
  pause(producer: Id): boolean {
    return this.#changeQueue(producer, (queue) =>
      this.#state.scheduler.setPace(queue, queue.speed, true),
    )
  }

  /** Lets a paused producer or site go on. */
  resume(producer: Id): boolean {
    return this.#changeQueue(producer, (queue) =>
      this.#state.scheduler.setPace(queue, queue.speed, false),
    )
  }

  /** Sets how fast a producer or site works: 0, or 0.001 to 1,000,000. Progress is kept. */
  setSpeed(producer: Id, speed: number): boolean {
    if (!isSpeed(speed)) reject('speed', validSpeed, speed)
    return this.#changeQueue(producer, (queue) =>
      this.#state.scheduler.setPace(queue, withoutNegativeZero(speed), queue.paused),
    )
  }

  /** Orders each trained unit again as it comes out. A refusal, except for food, ends that. */
  setRepeat(producer: Id, repeat: boolean): boolean {
    checkBoolean(repeat, 'repeat')
    return this.#changeQueue(producer, (queue) => {
      if (queue.repeat === repeat) return
      queue.repeat = repeat
      this.#state.announcer.viewChanged(queue.holder)
    })
  }

  /** Sets a unit's or research's price for a player's later orders. `{}` is the catalog's. */
  setPrice(player: number, type: OrderName<Content>, price: Price<Resource> = {}): void {
    const { tree, treasury } = this.#setup
    const tally = tallyOf(this.#state.players.find(player), findOrderable(tree, type))
    this.#changeSetting(() => changePrice(tally, price, player, treasury))
  }

  /** The most that a player may have of a unit or group, or the top level of a research. */
  limit(player: number, type: TechName<Content>): number {
    return limitOf(this.#findTally(player, type))
  }

  /** Sets a player's limit for later orders. `Infinity` is none, and `undefined` the catalog's. */
  setLimit(player: number, type: TechName<Content>, limit: number | undefined): void {
    this.#changeSetting(() => changeLimit(this.#findTally(player, type), limit))
  }

  /** How many of a unit or group a player has. By default it counts the finished and alive. */
  count(player: number, type: TechName<Content>, counting: Counting = 'live'): number {
    return countOf(this.#setup.tree, this.#state.players.find(player), type, counting)
  }

  /** The level that a player has finished, or 0 for none. */
  researchLevel(player: number, research: ResearchName<Content>): number {
    return this.#findTally(player, research, 'research').live
  }

  /** Sets a research's level for free, with no `completed` event. */
  setResearchLevel(player: number, research: ResearchName<Content>, level: number): void {
    this.#changeSetting(() =>
      changeResearchLevel(this.#findTally(player, research, 'research'), level),
    )
  }

  /** A player's fallen heroes, in the order in which they fell. */
  revivable(player: number): RevivableHero<Content, Id>[] {
    return listRevivable(this.#state.players.find(player)) as RevivableHero<Content, Id>[]
  }

  /** The queue of a live entity or a site. It is the same object until it changes. */
  view(id: Id): QueueView<Content, Id> | undefined {
    const entity = this.#state.entities.find(id)
    return isPresent(entity) ? (viewOf(entity) as QueueView<Content, Id>) : undefined
  }

  /** The whole state, as plain data. It holds no constructor options and none of the treasury. */
  snapshot(): ProductionSnapshot {
    this.#state.changes.checkNotChanging()
    return save(this.#state, this.#setup)
  }

  /**
   * Returns to a snapshot whose types are in this catalog, and emits `change`. Anything else
   * throws, with the path of the fault, and changes nothing. It never calls the treasury.
   */
  restore(snapshot: unknown): void {
    const { events, sharing } = this.#setup
    events.checkIdle('restore')
    this.#state = load(snapshot, this.#setup, this.#state)
    events.post('change')
    sharing.whileRestoring(() => events.finishRestore('production'))
  }

  #check(order: Order | undefined): Verdict<Resource> {
    return this.#state.checker.check(order) as Verdict<Resource>
  }

  #order({ order, id, tag }: Request): OrderResult<Resource, Id> {
    const { checker, placer, changes } = this.#state
    const verdict = checker.check(order)
    const result = order && verdict.ok ? changes.run(() => placer.place(order, id, tag)) : verdict
    return result as OrderResult<Resource, Id>
  }

  #findTally(player: number, type: string, kind?: TechKind): Tally {
    return tallyOf(this.#state.players.find(player), findTech(this.#setup.tree, type, 'type', kind))
  }

  #changeQueue(id: EntityId, change: (queue: Queue) => void): boolean {
    const entity = this.#state.entities.find(id, 'producer')
    if (!isPresent(entity)) return false
    this.#state.changes.run(() => change(queueOf(entity)))
    return true
  }

  /** For a setting that any command card may show. `change` returns whether it changed. */
  #changeSetting(change: () => boolean): void {
    this.#state.changes.run(() => {
      if (change()) this.#setup.events.post('change')
    })
  }
}
