import type { Json } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import { toMillis } from '@rtskit/common/time'
import type { EntityTable } from '../entities/entity-table'
import type { Ids } from '../entities/ids'
import type { Announcer } from '../events/announcer'
import type { Jobs } from '../jobs/jobs'
import { kinds } from '../kinds/all-kinds'
import type { NewEntity, ProductionOptions } from '../options/options'
import type { UpFrontPayment } from '../payment/up-front'
import { queueOf } from '../queues/queue'
import type { Scheduler } from '../queues/scheduler'
import type { Entity, Order } from '../state/records'
import type { OrderResult } from './verdict'

interface Parts extends Pick<ProductionOptions, 'createId'> {
  readonly entities: EntityTable
  readonly ids: Ids
  readonly payment: UpFrontPayment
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

  place(order: Order, givenId: EntityId | undefined, tag: Json | undefined): OrderResult {
    const { entities, ids, payment, jobs, scheduler, announcer } = this.#parts
    const {
      player,
      tech,
      producer,
      price: { cost },
    } = order
    const { newEntityStatus, hasOwnQueue, sendsUnitOut } = kinds[order.kind]
    const time = toMillis(order.price.time)

    // The host's callback may throw, so it runs before anything is charged.
    const chosenId = order.entity?.id ?? givenId ?? (newEntityStatus && this.#createId(order))
    const paid = payment.charge(order)
    if (!paid) {
      const resource = payment.findShortage(order) ?? Object.keys(cost)[0] ?? ''
      return { ok: false, reason: 'resource', resource, cost, time }
    }

    const id = chosenId ?? ids.nextDefault()
    const entity = newEntityStatus
      ? entities.create(id, player, tech, newEntityStatus, paid)
      : order.entity
    const queue = queueOf((hasOwnQueue ? entity : producer) as Entity)
    const job = jobs.add(order, { id, queue, entity, producerId: producer?.id, paid, tag })
    announcer.announce('queued', job)
    // The host may have added food in the treasury itself. Jobs that already wait get it first.
    if (sendsUnitOut) scheduler.startFedJobs()
    scheduler.startHead(queue)
    return { ok: true, id, cost, time }
  }

  #createId({ kind, tech, player }: Order): EntityId | undefined {
    const { createId, ids } = this.#parts
    if (!createId) return undefined
    const entity = { kind, type: tech.name, owner: player.number } as NewEntity
    return ids.readNew(createId(entity), 'createId()')
  }
}
