import { checkEntityId, type EntityId, type Json, reject, toMillis } from '@rtskit/common'
import { addCosts, nothing, shareOf } from './cost'
import { feedBlocked, promote, stopHead } from './head'
import { addEarlier, countEntity, countTask, setStatus, tallyOf } from './player'
import {
  createEntity,
  type Entity,
  hasStarted,
  type Job,
  makesUnit,
  type Order,
  type Queue,
  queueOf,
} from './state'
import type { CancelCause } from './types'
import type { OrderResult } from './verdict'
import { clearFood, isTaken, setFood, tell, touch, type World } from './world'

/** Adding 0 turns -0 into 0, as a save does. */
export function readNewId(world: World, id: EntityId, name: string): EntityId {
  checkEntityId(id, name)
  if (isTaken(world, id)) reject(name, 'unused by any entity or job', id)
  return id === 0 ? 0 : id
}

function nextId(world: World): EntityId {
  let id: string
  do id = `job-${++world.lastId}`
  while (isTaken(world, id))
  return id
}

/** Puts a job at the end of a queue, and counts it. */
export function addJob(
  world: World,
  { kind, tech, player, level, cost, time }: Order,
  id: EntityId,
  queue: Queue,
  entity: Entity | undefined,
  producer: EntityId | undefined,
  tag: Json | undefined,
): Job {
  const { instant } = world
  const job = {
    kind,
    tech,
    player,
    level,
    cost,
    time,
    id,
    queue,
    entity,
    producer,
    tag,
    instant,
    next: undefined,
  }
  if (queue.last) queue.last.next = job
  else queue.head = job
  queue.last = job
  queue.length++
  if (entity) {
    entity.job = job
  } else {
    world.tasks.set(id, job)
    countTask(queue.entity, tech, 1)
  }
  return job
}

/** Pays for an order that was judged, and queues it. A revival's id is its hero's. */
export function placeOrder(
  world: World,
  order: Order,
  producer: Entity | undefined,
  givenId: EntityId | undefined,
  tag: Json | undefined,
): OrderResult {
  const { kind, tech, player, cost } = order
  const { treasury, createId, entities } = world
  const owner = player.number
  const time = toMillis(order.time)
  const isNew = kind === 'train' || kind === 'construct'
  let id = givenId
  if (isNew && createId)
    id ??= readNewId(world, createId({ kind, type: tech.name, owner }), 'createId()')
  if (!treasury.charge(owner, cost)) {
    const resource = treasury.shortage(owner, cost) ?? Object.keys(cost)[0] ?? ''
    return { ok: false, reason: 'resource', resource, cost, time }
  }
  id ??= nextId(world)
  let entity = kind === 'revive' ? entities.get(id) : undefined
  if (isNew) {
    entity = createEntity(id, player, tech, kind === 'train' ? 'queued' : 'site', cost)
    entity.key = world.keys.take(id)
    entities.set(id, entity)
    countEntity(entity, 1)
  }
  const queue = queueOf((kind === 'construct' ? entity : producer) as Entity)
  const job = addJob(world, order, id, queue, entity, producer?.id, tag)
  tell(world, 'queued', job)
  // The host may have made food in the treasury itself, which those who waited for it get first.
  if (makesUnit(order)) feedBlocked(world)
  promote(world, queue)
  return { ok: true, id, cost, time }
}

/** The reverse of {@link addJob}. */
function removeJob(world: World, job: Job): void {
  const { queue, entity } = job
  let ahead: Job | undefined
  for (let other = queue.head; other !== job; other = other?.next) ahead = other
  if (ahead) {
    ahead.next = job.next
  } else {
    stopHead(world, queue)
    queue.head = job.next
  }
  if (!job.next) queue.last = ahead
  queue.length--
  if (entity) {
    entity.job = undefined
  } else {
    world.tasks.delete(job.id)
    countTask(queue.entity, job.tech, -1)
  }
}

/** Lets a queue go on after losing a job. Heads that were already blocked get any food first. */
export function moveUp(world: World, queue: Queue): void {
  feedBlocked(world)
  promote(world, queue)
}

export function completeJob(world: World, job: Job): void {
  const { kind, tech, player, entity, level = 0 } = job
  const producer = job.queue.entity
  removeJob(world, job)
  if (entity) {
    setStatus(entity, 'live')
    // The speed of a site is the speed of its builders, not of the finished building.
    if (kind === 'construct') job.queue.speed = 1
    if (tech.foodMade > 0) setFood(world, entity)
  } else if (kind === 'research') {
    // A script may have raised the level meanwhile.
    const tally = tallyOf(player, tech)
    tally.live = Math.max(tally.live, level)
  } else {
    addEarlier(producer, producer.type, tech)
    producer.paid = addCosts(producer.paid, job.cost)
    setFood(world, producer)
  }
  tell(world, 'completed', job)
  if (entity && entity !== producer) touch(world, entity)
}

export function deleteEntity(world: World, entity: Entity): void {
  countEntity(entity, -1)
  world.entities.delete(entity.id)
  world.keys.release(entity.key)
}

/** The one way that a job of any kind ends unfinished. It starts nothing in its place. */
export function cancelJob(world: World, job: Job, cause: CancelCause): void {
  const { kind, entity, queue } = job
  const hasFood = job === queue.head && hasStarted(queue)
  removeJob(world, job)
  if (entity && kind !== 'revive') deleteEntity(world, entity)
  if (entity && hasFood) clearFood(world, entity)
  if (kind === 'upgrade') setFood(world, queue.entity)
  // Work on the building itself is lost with it, and a sold site is paid for by the sale.
  const isLost =
    kind === 'construct' ? cause !== 'cancel' : kind === 'upgrade' && cause === 'remove'
  const owed = isLost ? nothing : shareOf(job.cost, world.rules.refundRates[kind])
  const refund = world.treasury.refund(job.player.number, owed)
  tell(world, 'cancelled', job, { refund, payer: job.player.number, cause })
}

/** Cancels a job, if there is one, and lets its queue go on. */
export function withdrawJob(world: World, job: Job | undefined, cause: CancelCause): boolean {
  if (!job) return false
  cancelJob(world, job, cause)
  moveUp(world, job.queue)
  return true
}
