import { reject, withoutNegativeZero } from '@rtskit/common/checks'
import { checkEntityId, type EntityId } from '@rtskit/common/host'
import type { TechTree } from '../catalog/tech'
import { parseQueueId } from '../queues/queue-ids'
import type { Job } from '../state/records'
import { defaultId, isLikeDefaultId } from './default-ids'
import type { EntityTable } from './entity-table'

/** Entities and jobs share one set of ids. A job that makes an entity has that entity's id. */
export class Ids {
  readonly #entities: EntityTable
  readonly #queues: TechTree['queues']
  readonly #jobsWithoutEntity = new Map<EntityId, Job>()
  #lastNumber = 0
  /** Whether the host may have used an id that a later default one would clash with. */
  #mayClash = false

  constructor(entities: EntityTable, { queues }: TechTree) {
    this.#queues = queues
    this.#entities = entities
  }

  /** The number in the latest default id. */
  get lastNumber(): number {
    return this.#lastNumber
  }

  /** For a restore. The snapshot may hold any id. */
  load(lastNumber: number): void {
    this.#lastNumber = lastNumber
    this.#mayClash = true
  }

  isTaken(id: EntityId): boolean {
    return this.#entities.get(id) !== undefined || this.#jobsWithoutEntity.has(id)
  }

  /** Checks an id that the host has chosen for a new entity or job. */
  readNew(id: EntityId, name: string): EntityId {
    checkEntityId(id, name)
    if (this.isTaken(id)) reject(name, 'unused by any entity or job', id)
    if (this.#queues.size > 0 && this.#queues.has(parseQueueId(id)?.name as string))
      reject(name, 'unused by any shared queue', id)
    if (isLikeDefaultId(id)) this.#mayClash = true
    return typeof id === 'number' ? withoutNegativeZero(id) : id
  }

  nextDefault(): EntityId {
    let id: string
    do id = defaultId(++this.#lastNumber)
    while (this.#mayClash && this.isTaken(id))
    return id
  }

  /** For a caller's argument. It throws if that is not an id. */
  findJob(id: EntityId): Job | undefined {
    return this.#entities.find(id)?.job ?? this.#jobsWithoutEntity.get(id)
  }

  addJob(job: Job): void {
    if (job.entity) job.entity.job = job
    else this.#jobsWithoutEntity.set(job.id, job)
  }

  removeJob(job: Job): void {
    if (job.entity) job.entity.job = undefined
    else this.#jobsWithoutEntity.delete(job.id)
  }
}
