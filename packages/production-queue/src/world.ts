import {
  Agenda,
  Clock,
  checkEntityId,
  checkWhole,
  type Dispatcher,
  type EntityId,
} from '@rtskit/common'
import type { Rules } from './catalog/rules'
import type { TechTree } from './catalog/tech'
import type { CheckedTreasury } from './checked-treasury'
import { FoodWaiting } from './food-waiting'
import { type Player, playerAt } from './player'
import type { Entity, Job, Queue } from './state'
import type { FoodEntry } from './treasury'
import type { TreasuryKeys } from './treasury-keys'
import type { JobEvent, ProductionEvents, ProductionOptions } from './types'

/** What a production is made with, and keeps through a restore. */
export interface Setup extends Pick<ProductionOptions, 'createId' | 'canExit'> {
  readonly treasury: CheckedTreasury
  readonly keys: TreasuryKeys
  readonly tree: TechTree
  readonly rules: Rules
  readonly events: Dispatcher<ProductionEvents>
  /** An event that it has no listener for is never made. */
  readonly emitter: { listenerCount(name: keyof ProductionEvents): number }
}

/** All the state. A restore builds a new world, so a bad snapshot cannot harm the old one. */
export interface World extends Setup {
  readonly clock: Clock
  readonly players: Map<number, Player>
  readonly entities: Map<EntityId, Entity>
  /** Research and upgrades: the jobs that make no entity. They share the entities' ids. */
  readonly tasks: Map<EntityId, Job>
  /** Queues whose heads are working or trying an exit. */
  readonly agenda: Agenda<Queue>
  readonly foodWaiting: FoodWaiting<Queue>
  lastId: number
  lastTicket: number
  /** Rises with each step, and each time that the clock moves within one. */
  instant: number
  /** Whether a change is half made, so that no other may begin. */
  changing: boolean
}

export function createWorld(setup: Setup): World {
  const { treasury, keys, createId, canExit, tree, rules, events, emitter } = setup
  return {
    treasury,
    keys,
    createId,
    canExit,
    tree,
    rules,
    events,
    emitter,
    clock: new Clock(),
    players: new Map(),
    entities: new Map(),
    tasks: new Map(),
    agenda: new Agenda(),
    foodWaiting: new FoodWaiting(treasury),
    lastId: 0,
    lastTicket: 0,
    instant: 0,
    changing: false,
  }
}

/** Only the treasury knows which players there are, so it gets to refuse each new one. */
export function findPlayer({ players, treasury }: World, number: number, name = 'player'): Player {
  const player = players.get(number)
  if (player) return player
  checkWhole(number, name)
  treasury.validate(number)
  return playerAt(players, number)
}

export function findEntity(world: World, id: EntityId, name = 'id'): Entity | undefined {
  checkEntityId(id, name)
  return world.entities.get(id)
}

export function isTaken({ entities, tasks }: World, id: EntityId): boolean {
  return entities.has(id) || tasks.has(id)
}

/** Queues the news that an entity's view may have changed. */
export function touch(world: World, entity: Entity): void {
  entity.stale = true
  if (world.emitter.listenerCount('change') > 0) world.events.post('change', entity.id)
}

/** Queues an event about a job. `detail` is what that event has beyond a {@link JobEvent}. */
export function tell(
  world: World,
  name: Exclude<keyof ProductionEvents, 'change'>,
  job: Job,
  detail?: object,
): void {
  if (world.emitter.listenerCount(name) === 0) return
  const event = describe(world, job)
  world.events.post(name, detail ? Object.assign(event, detail) : event)
}

export function describe({ clock }: World, job: Job): JobEvent {
  const { id, kind, producer, level, tag } = job
  const owner = job.queue.entity.player.number
  return {
    id,
    kind,
    type: job.tech.name,
    owner,
    producer,
    paid: job.cost,
    level,
    tag,
    time: clock.now,
  }
}

/** Runs the host's code part-way through a change. Its error waits until the change is whole. */
export function attempt<Result>(world: World, call: () => Result): Result | undefined {
  try {
    return call()
  } catch (error) {
    world.events.fail(error)
    return undefined
  }
}

function sendFood({ foodWaiting, treasury }: World, entity: Entity, entry?: FoodEntry): void {
  const wasUpToDate = foodWaiting.isUpToDate()
  treasury.sendFood(entity.key, entry)
  if (wasUpToDate) foodWaiting.noteChange(entity.player.number)
}

export function setFood(
  world: World,
  entity: Entity,
  used = entity.type.foodUsed,
  made = entity.type.foodMade,
): void {
  sendFood(world, entity, { owner: entity.player.number, used, made })
}

export function clearFood(world: World, entity: Entity): void {
  sendFood(world, entity)
}

export function checkSettled(world: World): void {
  if (world.changing) {
    throw new Error('production can only be read from createId, canExit or a treasury method')
  }
}
