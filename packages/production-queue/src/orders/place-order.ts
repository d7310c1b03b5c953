import { type Json, reject } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import { toMillis } from '@rtskit/common/time'
import { noCost } from '../catalog/price'
import type { EntityTable } from '../entities/entity-table'
import type { Ids } from '../entities/ids'
import type { Announcer } from '../events/announcer'
import type { Jobs } from '../jobs/jobs'
import { kinds } from '../kinds/all-kinds'
import type { NewEntity, ProductionOptions } from '../options/options'
import type { Payments } from '../payment/payments'
import { queueOf } from '../queues/queue'
import type { Scheduler } from '../queues/scheduler'
import type { Entity, Order } from '../state/records'
import type { OrderResult } from './verdict'

interface Parts extends Pick<ProductionOptions, 'createId'> {
  readonly entities: EntityTable
  readonly ids: Ids
  readonly payments: Payments
  readonly jobs: Jobs
  readonly scheduler: Scheduler
  readonly announcer: Announcer
}

/** Pays for an order that has passed its check, and turns it into a job. */
export class OrderPlacer {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** With `mayOwe`, an order that cannot be paid yet is queued, and pays when its turn comes. */
  place(
    order: Order,
    givenId: EntityId | undefined,
    tag: Json | undefined,
    mayOwe = false,
  ): OrderResult {
    const { entities, ids, payments, jobs, scheduler, announcer } = this.#parts
    const { player, tech, producer, shared, count } = order
    const { cost } = order.price
    const { newEntityStatus, hasOwnQueue, sendsUnitOut } = kinds[order.kind]
    const time = toMillis(order.price.time)

    // The host's callback may throw, so it runs before anything is charged.
    const chosenId = order.entity?.id ?? givenId ?? (newEntityStatus && this.#createId(order))
    const moreIds = count > 1 ? this.#createMoreIds(order, chosenId) : undefined
    const payment = payments.charge(order)
    if (payment === 'due' && !mayOwe) {
      const resource = payments.findShortage(order) ?? Object.keys(cost)[0] ?? ''
      return { ok: false, reason: 'resource', resource, cost, time }
    }

    const id = chosenId ?? ids.nextDefault()
    const paid = payment === 'paid' ? cost : noCost
    const entity = newEntityStatus
      ? entities.create(id, player, tech, newEntityStatus, paid)
      : order.entity
    const queue = queueOf(shared ?? ((hasOwnQueue ? entity : producer) as Entity))
    const job = jobs.add(order, id, queue, entity, tag)
    job.payment = payment
    job.paid = paid
    if (moreIds) job.moreUnits = this.#createMoreUnits(order, moreIds)
    announcer.announce('queued', job)
    // The host may have added food in the treasury itself. Jobs that already wait get it first.
    if (sendsUnitOut) scheduler.startFedJobs()
    scheduler.fillLanes(queue)
    return { ok: true, id, cost, time }
  }

  #createId({ kind, tech, player }: Order): EntityId | undefined {
    const { createId, ids } = this.#parts
    if (!createId) return undefined
    const entity = { kind, type: tech.name, owner: player.number } as NewEntity
    return ids.readNew(createId(entity), 'createId()')
  }

  /** The ids of the units after the first. Each is `undefined` if it is to be a default one. */
  #createMoreIds(order: Order, firstId: EntityId | undefined): (EntityId | undefined)[] {
    const taken = new Set([firstId])
    return Array.from({ length: order.count - 1 }, () => {
      const id = this.#createId(order)
      if (id !== undefined && taken.has(id)) reject('createId()', 'a new id for each unit', id)
      taken.add(id)
      return id
    })
  }

  #createMoreUnits({ player, tech }: Order, moreIds: (EntityId | undefined)[]): Entity[] {
    const { entities, ids } = this.#parts
    return moreIds.map((id) =>
      entities.create(id ?? ids.nextDefault(), player, tech, 'queued', noCost),
    )
  }
}
