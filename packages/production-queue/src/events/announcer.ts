import type { Dispatcher } from '@rtskit/common/events'
import type { Clock } from '@rtskit/common/time'
import type { Entity, Job, QueueHolder } from '../state/records'
import type { CompletedEvent, JobEvent, ProductionEvents } from './events'

/** The part of an emitter that says whether an event is worth making. */
export interface ListenerCounts {
  listenerCount(name: keyof ProductionEvents): number
}

/** Makes events, and queues them until the change is complete. It skips those that no one hears. */
export class Announcer {
  readonly #events: Dispatcher<ProductionEvents>
  readonly #listeners: ListenerCounts
  readonly #clock: Clock

  constructor(events: Dispatcher<ProductionEvents>, listeners: ListenerCounts, clock: Clock) {
    this.#events = events
    this.#listeners = listeners
    this.#clock = clock
  }

  /** Marks a view as out of date, and queues a `change` event for it. */
  viewChanged(holder: QueueHolder): void {
    holder.isViewStale = true
    if (this.#listeners.listenerCount('change') > 0) this.#events.post('change', holder.id)
  }

  /** Queues a `change` event that may concern any view or command card. */
  anythingChanged(): void {
    this.#events.post('change')
  }

  /** Queues an event about a job. `detail` has the fields that only this event has. */
  announce(name: Exclude<keyof ProductionEvents, 'change'>, job: Job, detail?: object): void {
    if (this.#listeners.listenerCount(name) === 0 || job.tech.isDropped) return
    const event = this.describe(job)
    this.#events.post(name, detail ? Object.assign(event, detail) : event)
  }

  /** Queues a `completed` event. `unit` is given if the job made several. */
  announceCompleted(job: Job, unit?: Entity): void {
    if (this.#listeners.listenerCount('completed') === 0) return
    const event: JobEvent & { job?: unknown } = this.describe(job)
    event.job = job.id
    if (unit) Object.assign(event, { id: unit.id, paid: unit.paid, count: 1 })
    this.#events.post('completed', event as CompletedEvent)
  }

  describe(job: Job): JobEvent {
    return {
      id: job.id,
      kind: job.kind,
      type: job.tech.name,
      owner: job.queue.owner.number,
      producer: job.producerId,
      paid: job.paid,
      count: job.count,
      level: job.level,
      tag: job.tag,
      time: this.#clock.now,
    } as JobEvent
  }
}
