import type { EntityId } from '@rtskit/common/host'
import type { Tech } from '../catalog/tech'
import { setStatus } from '../entities/entity'
import { kinds } from '../kinds/all-kinds'
import type { Kind } from '../kinds/kind'
import type { JobKind } from '../kinds/kind-names'
import { createOrder } from '../orders/create-order'
import type { Entity, Queue } from '../state/records'
import { format } from './format'
import type { Loading } from './loading'

function canTake(queue: Queue | undefined, kind: Kind): queue is Queue {
  if (!queue?.head) return queue !== undefined
  return !kind.isExclusive && !kinds[queue.head.kind].isExclusive
}

function isBeingMade(entity: Entity | undefined, kind: Kind, tech: Tech, queue: Queue): boolean {
  if (!entity || entity.job || entity.type !== tech || entity.player !== queue.owner) return false
  return kind.canBeMaking?.(entity) ?? false
}

function checkLevel(loading: Loading, row: number, level: number, maxLevel: number): void {
  if (maxLevel === 0 ? level === 0 : level >= 1 && level <= maxLevel) return
  const range = maxLevel === 0 ? '0' : maxLevel < Infinity ? `from 1 to ${maxLevel}` : '1 or more'
  loading.refuse('jobs', 'levels', row, `a level that fits the job (${range})`)
}

function loadJob(loading: Loading, id: EntityId, row: number, sharedId?: EntityId): void {
  const { entities, ids, jobs } = loading.state
  const saved = loading.snapshot.jobs
  const kindName = saved.kinds[row] as JobKind
  const kind = kinds[kindName]
  const tech = loading.tech('jobs', row, saved.types[row], kind.techKind)
  const player = loading.payer(saved.payers[row] as number)
  const producerId = saved.producers[row] ?? undefined
  const producer = producerId === undefined ? undefined : entities.get(producerId)
  const entity = entities.get(id)

  const shared = sharedId === undefined ? sharedId : loading.holder(sharedId)?.queue?.shared
  const queue = (kind.hasOwnQueue ? entity : sharedId === undefined ? producer : shared)?.queue
  if (!canTake(queue, kind) || (shared && (!kind.repeats || producer?.player !== queue.owner))) {
    loading.refuse('jobs', kind.hasOwnQueue ? 'ids' : 'producers', row, 'a queue that can take it')
  }
  // A change of owner cancels every job, except one that has its own queue.
  if (player !== queue.owner && !kind.hasOwnQueue)
    loading.refuse('jobs', 'payers', row, `${queue.owner.number}`)
  const isIdValid = kind.canBeMaking ? isBeingMade(entity, kind, tech, queue) : !ids.isTaken(id)
  if (!isIdValid) loading.refuse('jobs', 'ids', row, 'an id that fits the job')

  const price = loading.jobPrice(row)
  const level = saved.levels[row] as number
  const order = createOrder(kindName, player, tech, producer, price, level || undefined, entity)
  if (kind.isDuplicate(order, true))
    loading.refuse('jobs', 'types', row, 'a type that is not queued already')
  checkLevel(loading, row, level, loading.mayHaveLostLevels(tech) ? Infinity : kind.maxLevel(tech))

  if (entity && kind.newEntityStatus) setStatus(entity, kind.newEntityStatus)
  const tags = saved.tags[row]
  const tag = tags ? format.copyJson(tags[0], () => `jobs.tags.${row}.0`) : undefined
  const job = jobs.add(order, id, queue, entity, tag)
  // A builder may be gone.
  job.producerId = producerId
  loading.jobs.push(job)
}

/** Puts each job in its queue. The entities and queues must be loaded first. */
export function loadJobs(loading: Loading): void {
  const { jobs, shared } = loading.snapshot
  const sharedIds = new Map(shared.jobs.map((job, row) => [job, shared.ids[row]]))
  jobs.ids.forEach((id, row) => {
    loadJob(loading, id, row, sharedIds.size > 0 ? sharedIds.get(row) : undefined)
  })
}
