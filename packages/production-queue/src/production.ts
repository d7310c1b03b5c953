import {
  checkBoolean,
  checkWhole,
  type Json,
  type JsonLike,
  numberInRange,
  reject,
  toWhole,
} from '@rtskit/common/checks'
import { checkEntityId, type EntityId } from '@rtskit/common/host'
import { toMillis } from '@rtskit/common/time'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { EventEmitter } from 'eventemitter3'
import { readSpeed } from './catalog/bounds'
import type { Catalog, Cost, Price } from './catalog/definitions'
import type {
  OrderName,
  QueueName,
  ResearchName,
  SharedQueueId,
  TechName,
  UnitName,
} from './catalog/names'
import { noCost, readCost, shareOf } from './catalog/price'
import { findOrderable, findTech, type TechKind } from './catalog/tech'
import {
  type EntityInfo,
  isPresent,
  listEntities,
  listRevivable,
  type RevivableHero,
} from './entities/entity'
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
import { jobAt, queueOf } from './queues/queue'
import { queueId } from './queues/queue-ids'
import type { QueueView } from './queues/view'
import type { ProductionSnapshot } from './snapshot/format'
import { load } from './snapshot/load'
import { save } from './snapshot/save'
import { createState, listKeys, type ProductionState } from './state/create-state'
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
 * import { Economy } from '@rtskit/economy'
 * import { Production } from '@rtskit/production-queue'
 *
 * const economy = new Economy({ players: 1, rules: { resources: ['gold'] } })
 * economy.grant(0, 'gold', 500)
 * const units = {
 *   hall: { trains: ['worker'] },
 *   worker: { cost: { gold: 75 }, time: 15_000 },
 *   farm: { cost: { gold: 80 }, time: 35_000 },
 * } as const
 * const production = new Production({ treasury: economy, catalog: { units } })
 * production.add('hall-1', { owner: 0, type: 'hall' })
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
  /** Factors on the speed, cost and yields of one player's jobs and units. */
  readonly modifiers: Options.Modifiers<Resource, Content, Id> = {
    set: (id, given) => {
      const { modifierChanges, changes } = this.#patchedState()
      const modifier = modifierChanges.read(id, given)
      changes.run(() => modifierChanges.set(modifier))
    },
    clear: (id) => {
      const { modifierChanges, changes } = this.#patchedState()
      checkEntityId(id, 'id')
      return changes.run(() => modifierChanges.clear(id))
    },
  }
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
    this.#state.treasuryClock.follow()
    this.#setup.sharing.follow(listKeys.bind(undefined, this.#state))
    this.catalog = options.catalog
  }

  /** Game time in ms. In a listener it is the time of the event. */
  get now(): number {
    return this.#state.clock.now
  }

  /** The game time in ms at which something next happens, or `Infinity` if nothing waits. */
  get nextDue(): number {
    const { stepper, money } = this.#state
    return toMillis(Math.min(stepper.nextDue(), money.nextPaymentChange()))
  }

  /** @internal */
  get timelineHooks(): TimelineHooks {
    return timelineHooks(this.#setup, () => this.#state)
  }

  /**
   * Moves game time on by `ms`. Everything that is due happens in order, at its own time.
   *
   * @throws If it has yields or progressive payment, and would pass the treasury's time. Use a
   * `Timeline` to advance the two together.
   * @example
   * ```ts continued Production
   * production.on('completed', ({ type }) => console.log(`A ${type} is ready`))
   * production.enqueue('hall-1', 'worker')
   * production.advance(15_000) // A worker is ready
   * ```
   */
  advance(ms: number): void {
    const { events } = this.#setup
    events.checkIdle('advance')
    events.transaction(() => this.#state.stepper.step(ms))
  }

  /**
   * Adds a finished unit or building, whose food then counts. A revivable hero is revived.
   *
   * @throws If the type is not in the catalog, or if a different entity or a job has this id.
   * @example
   * ```ts continued Production
   * production.add('worker-1', { owner: 0, type: 'worker' })
   * ```
   */
  add(id: Id, entity: Options.EntityOptions<Resource, Content>): void {
    const { players, lifecycle, changes } = this.#patchedState()
    checkOptions(entity, entityKeys, 'entity')
    const player = players.findOwner(entity.owner)
    const type = findTech(this.#setup.tree, entity.type, 'type', 'unit')
    const paid = entity.paid === undefined ? noCost : readCost(entity.paid, 'paid')
    if (paid !== noCost) this.#setup.treasury.validate(player.number, paid)
    changes.run(() => lifecycle.add(id, player, type, paid))
  }

  /**
   * Takes away an entity that died or was removed, and refunds its queue. Without `revivable` it
   * also forgets a hero who had already fallen, but it then returns `false`.
   *
   * @returns `true` if a live entity was removed.
   * @example
   * ```ts continued Production
   * production.remove('hall-1') // true
   * ```
   */
  remove(id: Id, options: Options.RemoveOptions = {}): boolean {
    const { entities, lifecycle, changes } = this.#patchedState()
    const entity = entities.find(id)
    checkOptions(options, removeKeys)
    const { revivable = false } = options
    checkBoolean(revivable, 'revivable')
    return changes.run(() => lifecycle.remove(entity, revivable, 'remove'))
  }

  /** A `share` (0 to 1) of what an entity and its finished upgrades cost; `undefined` if gone. */
  sellValue(id: Id, share = 0.5): Cost<Resource> | undefined {
    const { entities, payments } = this.#state
    const entity = entities.find(id)
    const checkedShare = numberInRange(share, 0, 1, 'share')
    if (!isPresent(entity)) return undefined
    return shareOf(entity.job ? payments.paidFor(entity.job) : entity.paid, checkedShare)
  }

  /**
   * Removes an entity, and pays its {@link sellValue} to its owner. Its queue is refunded too.
   *
   * @returns What was paid, or `undefined` if the entity is gone.
   * @throws If `share` is not from 0 to 1.
   * @example
   * ```ts continued Production
   * production.construct(0, 'farm', { id: 'farm-1' })
   * production.advance(35_000)
   * production.sell('farm-1') // { gold: 40 }
   * ```
   */
  sell(id: Id, share?: number): Cost<Resource> | undefined {
    const { entities, lifecycle, changes } = this.#patchedState()
    const proceeds = this.sellValue(id, share)
    if (!proceeds) return undefined
    const entity = entities.get(id) as Entity
    changes.run(() => {
      lifecycle.remove(entity, false, 'sell')
      this.#setup.treasury.debts.refund(entity.player.number, proceeds)
    })
    return proceeds
  }

  /** Cancels an entity's queue, then gives it and its food to `owner`. A site goes on building. */
  transfer(id: Id, owner: number): boolean {
    const { entities, players, lifecycle, changes } = this.#patchedState()
    const entity = entities.find(id)
    const player = players.findOwner(owner)
    return changes.run(() => lifecycle.transfer(entity, player))
  }

  /** A player's finished units and buildings, and their sites, the oldest first. */
  entities(player: number): EntityInfo<Content, Id>[] {
    return listEntities(this.#state.players.find(player)) as EntityInfo<Content, Id>[]
  }

  /**
   * Forgets a player's entities, jobs, research, settings and modifiers, and refunds nothing. The
   * player may leave the treasury before or after this.
   */
  removePlayer(player: number): void {
    const { players, lifecycle, changes } = this.#patchedState()
    const number = toWhole(player, 'player')
    changes.run(() => {
      this.#setup.treasury.debts.owed.delete(number)
      lifecycle.removePlayer(players.forget(number))
    })
  }

  /**
   * The id of one of a player's shared queues. It can be used wherever the id of a producer can.
   *
   * @returns The queue's id.
   * @throws If `name` is not a key of the catalog's `queues`.
   * @example
   * ```ts
   * import { Economy } from '@rtskit/economy'
   * import { Production } from '@rtskit/production-queue'
   *
   * const production = new Production({
   *   treasury: new Economy({ players: 1, rules: { resources: ['gold'] } }),
   *   catalog: {
   *     units: { barracks: { trains: ['rifleman'] }, rifleman: { queue: 'infantry' } },
   *     queues: { infantry: {} },
   *   },
   * })
   * production.view(production.sharedQueue(0, 'infantry'))
   * ```
   */
  sharedQueue(player: number, name: QueueName<Content>): SharedQueueId<Content> {
    const { number } = this.#state.players.find(player)
    if (!this.#setup.tree.queues.has(name)) reject('queue', 'a key of catalog.queues', name)
    return queueId(number, name) as SharedQueueId<Content>
  }

  /**
   * Checks whether a producer could now train, research, upgrade to or construct a type. It changes
   * nothing.
   *
   * @returns The price, or a refusal with its reason.
   * @throws If the type is not in the catalog, or an option is not valid.
   * @example
   * ```ts continued Production
   * production.check('hall-1', 'worker') // { ok: true, cost: { gold: 75 }, time: 15000 }
   * ```
   */
  check(
    producer: Id | SharedQueueId<Content>,
    type: OrderName<Content>,
    options?: Options.EnqueueOptions<Id, Tag, Resource>,
  ): Verdict<Resource> {
    return this.#check(this.#state.reader.readCheck(producer, type, options))
  }

  /**
   * Orders a unit, research or upgrade, and puts it at the end of a producer's queue.
   *
   * @returns The job's id and price, or a refusal with its reason.
   * @throws If the type is not in the catalog, or an option is not valid.
   * @example
   * ```ts continued Production
   * const order = production.enqueue('hall-1', 'worker', { count: 5 })
   * if (!order.ok) console.log(order.reason)
   * ```
   */
  enqueue(
    producer: Id | SharedQueueId<Content>,
    type: OrderName<Content>,
    options: Options.EnqueueOptions<Id, Tag, Resource> = {},
  ): OrderResult<Resource, JobId<Id>> {
    return this.#order(this.#patchedState().reader.readEnqueue(producer, type, options))
  }

  /** Whether {@link construct} would be accepted, with or without a builder. */
  checkConstruct(
    player: number,
    type: UnitName<Content>,
    options: Options.ConstructOptions<Id, Tag, Resource> = {},
  ): Verdict<Resource> {
    return this.#check(this.#state.reader.readConstruct(player, type, options).order)
  }

  /**
   * Orders a building, and starts its site: the building while it is unfinished. A site uses its
   * food at once, and makes food only when it is finished.
   *
   * @returns The site's id and price, or a refusal with its reason.
   * @throws If the type is not in the catalog, or an option is not valid.
   * @example
   * ```ts continued Production
   * const site = production.construct(0, 'farm')
   * if (site.ok) console.log(site.id)
   * ```
   */
  construct(
    player: number,
    type: UnitName<Content>,
    options: Options.ConstructOptions<Id, Tag, Resource> = {},
  ): OrderResult<Resource, Id> {
    return this.#order(this.#patchedState().reader.readConstruct(player, type, options))
  }

  /** Whether {@link revive} would be accepted, and at what price. */
  checkRevive(
    producer: Id,
    hero: Id,
    options: Options.ReviveOptions<Tag, Resource> = {},
  ): Verdict<Resource> {
    return this.#check(this.#state.reader.readRevive(producer, hero, options).order)
  }

  /** Pays for a fallen hero's revival, and puts it at the end of a producer's queue. */
  revive(
    producer: Id,
    hero: Id,
    options: Options.ReviveOptions<Tag, Resource> = {},
  ): OrderResult<Resource, Id> {
    return this.#order(this.#patchedState().reader.readRevive(producer, hero, options))
  }

  /**
   * Cancels a queued unit, or another job such as a research or an upgrade, and refunds it. `slot`
   * is the job's place in the producer's queue, where the first is 0. To cancel by id, use {@link
   * cancelItem}.
   *
   * @returns `true` if a job was cancelled, or `false` if there is none in that slot.
   * @example
   * ```ts continued Production
   * production.enqueue('hall-1', 'worker')
   * production.cancel('hall-1', 0) // true, and the 75 gold is paid back
   * ```
   */
  cancel(producer: Id | SharedQueueId<Content>, slot: number): boolean {
    const { holders, jobs, changes } = this.#patchedState()
    checkWhole(slot, 'slot')
    const job = jobAt(holders.find(producer)?.queue, slot)
    return changes.run(() => jobs.cancelAndContinue(job, 'cancel'))
  }

  /**
   * Cancels a job, or abandons an unfinished building, by its id.
   *
   * @returns `true` if a job was cancelled.
   * @example
   * ```ts continued Production
   * const order = production.enqueue('hall-1', 'worker')
   * if (order.ok) production.cancelItem(order.id)
   * ```
   */
  cancelItem(id: Id | string): boolean {
    const { ids, jobs, changes } = this.#patchedState()
    const job = ids.findJob(id)
    return changes.run(() => jobs.cancelAndContinue(job, 'cancel'))
  }

  /**
   * Puts a job in a slot of its queue. A job that loses its lane keeps its progress, and gives back
   * its food.
   *
   * @returns `false` if the job is gone, if there is no such slot, if a research level would pass
   * the one before it, or if a finished job would lose its lane.
   */
  move(id: Id | string, slot: number): boolean {
    const { ids, jobs, changes } = this.#patchedState()
    const job = ids.findJob(id)
    checkWhole(slot, 'slot')
    return changes.run(() => jobs.move(job, slot))
  }

  /** Completes a job that is `'ready'`. Returns `false` if the job is gone, or is not ready. */
  release(id: Id | string): boolean {
    const { ids, finisher, changes } = this.#patchedState()
    const job = ids.findJob(id)
    return changes.run(() => finisher.release(job))
  }

  /** Stops a producer or site. Its jobs keep their progress and food, and it still takes orders. */
  pause(producer: Id | SharedQueueId<Content>): boolean {
    return this.#changeQueue(producer, (queue) =>
      this.#state.scheduler.setPace(queue, queue.speed, true),
    )
  }

  /** Lets a paused producer or site go on. */
  resume(producer: Id | SharedQueueId<Content>): boolean {
    return this.#changeQueue(producer, (queue) =>
      this.#state.scheduler.setPace(queue, queue.speed, false),
    )
  }

  /** Sets how fast a producer or site works: 0, or 0.001 to 1,000,000. Progress is kept. */
  setSpeed(producer: Id | SharedQueueId<Content>, speed: number): boolean {
    const checked = readSpeed(speed, 'speed')
    return this.#changeQueue(producer, (queue) =>
      this.#state.scheduler.setPace(queue, checked, queue.paused),
    )
  }

  /** Orders each trained unit again as it comes out. It waits for money and food. */
  setRepeat(producer: Id | SharedQueueId<Content>, repeat: boolean): boolean {
    checkBoolean(repeat, 'repeat')
    return this.#changeQueue(producer, (queue) => this.#state.jobs.setRepeat(queue, repeat))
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

  /**
   * How many of a unit or group a player has. By default it counts the finished and alive.
   *
   * @returns The number of units.
   * @throws If the type is not in the catalog.
   * @example
   * ```ts continued Production
   * production.count(0, 'hall') // 1
   * ```
   */
  count(player: number, type: TechName<Content>, counting: Counting = 'live'): number {
    return countOf(this.#setup.tree, this.#state.players.find(player), type, counting)
  }

  /** The level that a player has finished, or 0 for none. */
  researchLevel(player: number, research: ResearchName<Content>): number {
    return this.#findTally(player, research, 'research').live
  }

  /** Sets a research's level for free, with no `completed` event. */
  setResearchLevel(player: number, research: ResearchName<Content>, level: number): void {
    const { players, dependents } = this.#state
    const tally = this.#findTally(player, research, 'research')
    this.#changeSetting(() => {
      const oldLevel = tally.live
      if (!changeResearchLevel(tally, level)) return false
      dependents.afterNewLevel(players.find(player), tally.tech, level < oldLevel)
      return true
    })
  }

  /** A player's fallen heroes, in the order in which they fell. */
  revivable(player: number): RevivableHero<Content, Id>[] {
    return listRevivable(this.#state.players.find(player)) as RevivableHero<Content, Id>[]
  }

  /**
   * The queue of a live entity or a site, or a shared one. It is the same object until it changes.
   *
   * @returns Frozen plain data, or `undefined` if nothing has this id.
   * @example
   * ```ts continued Production
   * import { progressAt } from '@rtskit/production-queue'
   *
   * production.enqueue('hall-1', 'worker')
   * production.advance(3000)
   * progressAt(production.view('hall-1'), production.now) // 0.2
   * ```
   */
  view(id: Id | SharedQueueId<Content>): QueueView<Content, Id> | undefined {
    const { holders, views } = this.#state
    const holder = holders.find(id, 'id')
    return holder && (views.of(holder) as QueueView<Content, Id>)
  }

  /**
   * The whole state, as plain data. It holds no constructor options and none of the treasury.
   *
   * @returns Plain data that survives `JSON.stringify`.
   * @example
   * ```ts continued Production
   * const file = JSON.stringify(production.snapshot())
   * ```
   */
  snapshot(): ProductionSnapshot {
    this.#state.changes.checkNotChanging()
    return save(this.#state, this.#setup)
  }

  /**
   * Returns to a snapshot, and emits `change`. It changes nothing in the treasury. If the catalog
   * has changed since the save, food, yields and stores follow it from the next step or order.
   *
   * @throws If the snapshot is damaged, or has a name that is unknown. Nothing has changed then.
   * @example
   * ```ts continued Production
   * const file = JSON.stringify(production.snapshot())
   * production.restore(JSON.parse(file))
   * ```
   */
  restore(snapshot: unknown): void {
    const { events, sharing } = this.#setup
    events.checkIdle('restore')
    this.#state = load(snapshot, this.#setup, this.#state)
    events.post('change')
    sharing.whileRestoring(() => events.finishRestore('production'))
  }

  /** The state, for a change. After a restore it may first have to follow a changed catalog. */
  #patchedState(): ProductionState {
    if (this.#state.patch.isPending) this.#state.changes.run(() => this.#state.patch.apply())
    return this.#state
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
    const { holders, changes } = this.#patchedState()
    const holder = holders.find(id)
    if (holder) changes.run(() => change(queueOf(holder)))
    return holder !== undefined
  }

  /** For a setting that any command card may show. `change` returns whether it changed. */
  #changeSetting(change: () => boolean): void {
    this.#patchedState().changes.run(() => {
      if (change()) this.#setup.events.post('change')
    })
  }
}
