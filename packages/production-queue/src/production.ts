import { checkBoolean, checkWhole, type EntityId, reject } from '@rtskit/common'
import { EventEmitter } from 'eventemitter3'
import { findTech } from './catalog/tech'
import type { Catalog, Cost, Price } from './catalog/types'
import { checkOptions } from './check-options'
import { checkRange, nothing, readCost, shareOf } from './cost'
import { setPace } from './head'
import { placeOrder, withdrawJob } from './jobs'
import { judge } from './judge'
import { addEntity, removeEntity, sellEntity, transferEntity } from './lifecycle'
import { entityKeys, removeKeys } from './option-keys'
import { type Request, readConstruction, readQueued, readRevival } from './orders'
import { limitOf } from './player'
import { readSetup } from './setup'
import type { ProductionSnapshot } from './snapshot/format'
import { load } from './snapshot/load'
import { save } from './snapshot/save'
import { changeLevel, changeLimit, changePrice, countOf, findTally } from './standing'
import { isPresent, isSpeed, listJobs, type Queue, queueOf } from './state'
import { commit, step } from './step'
import type * as Api from './types'
import type { OrderResult, Verdict } from './verdict'
import { type QueueView, viewOf } from './view'
import { checkSettled, createWorld, findEntity, findPlayer, touch, type World } from './world'

/**
 * Every player's training, research, upgrades, construction and revival. An order that cannot be
 * met is refused with a reason; a bad argument throws and changes nothing. A method that acts on
 * an entity gives `false` if it is gone.
 *
 * @typeParam Resource - The resources' names, inferred from the treasury.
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
export class Production<Resource extends string = string> extends EventEmitter<
  Api.ProductionEvents<Resource>
> {
  /** The catalog that it was made with. */
  readonly catalog: Catalog<Resource>
  #world: World

  /** Throws, naming the path of the fault, on a malformed catalog or rules. */
  constructor(options: Api.ProductionOptions<Resource>) {
    super()
    this.#world = createWorld(readSetup(options as Api.ProductionOptions, this as EventEmitter))
    this.#world.keys.follow(this.#world.entities)
    this.catalog = options.catalog
  }

  /** Game time in ms. In a listener it is the time of the event. */
  get now(): number {
    return this.#world.clock.now
  }

  /** Moves game time on by `ms`. Everything that falls due happens in order, at its own time. */
  advance(ms: number): void {
    const world = this.#world
    world.events.checkIdle('advance')
    world.events.transaction(() => step(world, ms))
  }

  /** Adds a finished unit or building, whose food then counts. A revivable hero is revived. */
  add(id: EntityId, entity: Api.EntityOptions<Resource>): void {
    const world = this.#world
    checkOptions(entity, entityKeys, 'entity')
    const player = findPlayer(world, entity.owner, 'owner')
    const type = findTech(world.tree, entity.type, 'type', 'unit')
    const paid = entity.paid === undefined ? nothing : readCost(entity.paid, 'paid')
    if (paid !== nothing) world.treasury.validate(player.number, paid)
    this.#change(() => addEntity(world, id, player, type, paid))
  }

  /**
   * Takes away an entity that died or was removed, and refunds its queue. Without `revivable` it
   * also forgets a hero who had already fallen, though that still gives `false`.
   */
  remove(id: EntityId, options: Api.RemoveOptions = {}): boolean {
    const entity = findEntity(this.#world, id)
    checkOptions(options, removeKeys)
    const { revivable = false } = options
    checkBoolean(revivable, 'revivable')
    return this.#change(() => removeEntity(this.#world, entity, revivable, 'remove'))
  }

  /** A `share` (0 to 1) of what an entity and its finished upgrades cost; `undefined` if gone. */
  sellValue(id: EntityId, share = 0.5): Cost<Resource> | undefined {
    const entity = findEntity(this.#world, id)
    checkRange(share, 'share', 0, 1)
    return isPresent(entity) ? shareOf(entity.paid, share) : undefined
  }

  /** Removes an entity, and pays and gives its {@link sellValue}. Its queue is refunded too. */
  sell(id: EntityId, share?: number): Cost<Resource> | undefined {
    const proceeds = this.sellValue(id, share)
    if (proceeds) this.#change(() => sellEntity(this.#world, id, proceeds))
    return proceeds
  }

  /** Cancels an entity's queue, then gives it and its food to `owner`. A site goes on building. */
  transfer(id: EntityId, owner: number): boolean {
    const entity = findEntity(this.#world, id)
    const player = findPlayer(this.#world, owner, 'owner')
    return this.#change(() => transferEntity(this.#world, entity, player))
  }

  /** Whether a producer could now train, research, upgrade to or construct a type. */
  check(producer: EntityId, type: string): Verdict<Resource> {
    return this.#judge(readQueued(this.#world, producer, type))
  }

  /** Pays for a unit, research or upgrade, and puts it at the end of a producer's queue. */
  enqueue(producer: EntityId, type: string, options: Api.OrderOptions = {}): OrderResult<Resource> {
    return this.#order(readQueued(this.#world, producer, type, options))
  }

  /** Whether {@link construct} would be accepted, with or without a builder. */
  checkConstruct(
    player: number,
    type: string,
    options: Api.ConstructOptions = {},
  ): Verdict<Resource> {
    return this.#judge(readConstruction(this.#world, player, type, options))
  }

  /** Pays for a building and starts its site, which uses food at once and makes it when done. */
  construct(
    player: number,
    type: string,
    options: Api.ConstructOptions = {},
  ): OrderResult<Resource> {
    return this.#order(readConstruction(this.#world, player, type, options))
  }

  /** Whether {@link revive} would be accepted, and at what price. */
  checkRevive(
    producer: EntityId,
    hero: EntityId,
    options: Api.ReviveOptions = {},
  ): Verdict<Resource> {
    return this.#judge(readRevival(this.#world, producer, hero, options))
  }

  /** Pays for a fallen hero's revival, and puts it at the end of a producer's queue. */
  revive(
    producer: EntityId,
    hero: EntityId,
    options: Api.ReviveOptions = {},
  ): OrderResult<Resource> {
    return this.#order(readRevival(this.#world, producer, hero, options))
  }

  /** Cancels the job in a slot, counted from the head at 0. Gives whether there was one. */
  cancel(producer: EntityId, slot: number): boolean {
    checkWhole(slot, 'slot')
    const job = listJobs(findEntity(this.#world, producer, 'producer')?.queue)[slot]
    return this.#change(() => withdrawJob(this.#world, job, 'cancel'))
  }

  /** Cancels a job, or abandons a site, by its id. Gives whether it was still unfinished. */
  cancelItem(id: EntityId): boolean {
    const job = findEntity(this.#world, id)?.job ?? this.#world.tasks.get(id)
    return this.#change(() => withdrawJob(this.#world, job, 'cancel'))
  }

  /** Stops a producer or site. Its head keeps its progress and food, and it still takes orders. */
  pause(producer: EntityId): boolean {
    return this.#adjust(producer, (queue) => setPace(this.#world, queue, queue.speed, true))
  }

  /** Lets a paused producer or site go on. */
  resume(producer: EntityId): boolean {
    return this.#adjust(producer, (queue) => setPace(this.#world, queue, queue.speed, false))
  }

  /** Sets how fast a producer or site works: 0, or 0.001 to 1,000,000. Progress is kept. */
  setSpeed(producer: EntityId, speed: number): boolean {
    if (!isSpeed(speed)) reject('speed', '0, or a number from 0.001 to 1000000', speed)
    return this.#adjust(producer, (queue) => setPace(this.#world, queue, speed + 0, queue.paused))
  }

  /** Orders each trained unit again as it comes out. A refusal, except for food, ends that. */
  setRepeat(producer: EntityId, repeat: boolean): boolean {
    checkBoolean(repeat, 'repeat')
    return this.#adjust(producer, (queue) => {
      if (queue.repeat === repeat) return
      queue.repeat = repeat
      touch(this.#world, queue.entity)
    })
  }

  /** Sets a unit's or research's price for a player's later orders. `{}` is the catalog's. */
  setPrice(player: number, type: string, price: Price<Resource> = {}): void {
    this.#amend(() => changePrice(this.#world, player, type, price))
  }

  /** The most that a player may have of a unit or group, or the top level of a research. */
  limit(player: number, type: string): number {
    return limitOf(findTally(this.#world, player, type))
  }

  /** Sets a player's limit for later orders: `Infinity` is none, `undefined` the catalog's. */
  setLimit(player: number, type: string, limit: number | undefined): void {
    this.#amend(() => changeLimit(this.#world, player, type, limit))
  }

  /** How many of a unit or group a player has; by default, finished and alive. */
  count(player: number, type: string, counting: Api.Counting = 'live'): number {
    return countOf(this.#world, player, type, counting)
  }

  /** The level that a player has finished; 0 for none. */
  researchLevel(player: number, research: string): number {
    return findTally(this.#world, player, research, 'research').live
  }

  /** Sets a research's level for free, with no `completed` event. */
  setResearchLevel(player: number, research: string, level: number): void {
    this.#amend(() => changeLevel(this.#world, player, research, level))
  }

  /** A player's fallen heroes, in the order in which they fell. */
  revivable(player: number): Api.RevivableHero[] {
    const { fallen } = findPlayer(this.#world, player)
    return [...fallen].map(({ id, type, job }) => ({ id, type: type.name, reviving: !!job }))
  }

  /** A live entity's or a site's queue: the same object until it changes. */
  view(id: EntityId): QueueView | undefined {
    const entity = findEntity(this.#world, id)
    return isPresent(entity) ? viewOf(entity) : undefined
  }

  /** The whole state, as plain data. It holds no constructor options and none of the treasury. */
  snapshot(): ProductionSnapshot {
    checkSettled(this.#world)
    return save(this.#world)
  }

  /**
   * Returns to a snapshot whose types are in this catalog, and emits `change`. Anything else
   * throws, naming the path of the fault, and changes nothing. It never calls the treasury.
   */
  restore(snapshot: unknown): void {
    const { events, keys, treasury } = this.#world
    events.checkIdle('restore')
    this.#world = load(this.#world, snapshot)
    keys.follow(this.#world.entities)
    treasury.forgetUnsentFood()
    events.post('change')
    keys.whileRestoring(() => events.finishRestore('production'))
  }

  #judge({ order, producer, hero }: Request): Verdict<Resource> {
    return judge(this.#world, order, producer, hero) as Verdict<Resource>
  }

  #order(request: Request): OrderResult<Resource> {
    const { order, producer, id, tag } = request
    const verdict = this.#judge(request)
    if (!verdict.ok || !order) return verdict as OrderResult<Resource>
    return this.#change(() =>
      placeOrder(this.#world, order, producer, id, tag),
    ) as OrderResult<Resource>
  }

  #adjust(id: EntityId, adjust: (queue: Queue) => void): boolean {
    const entity = findEntity(this.#world, id, 'producer')
    if (!isPresent(entity)) return false
    this.#change(() => adjust(queueOf(entity)))
    return true
  }

  /** For a change that any producer's command card may show. */
  #amend(change: () => boolean): void {
    this.#change(() => {
      if (change()) this.#world.events.post('change')
    })
  }

  #change<Result>(change: () => Result): Result {
    const world = this.#world
    checkSettled(world)
    world.events.checkWritable()
    world.keys.checkNoRestore()
    return world.events.transaction(() => commit(world, change))
  }
}
