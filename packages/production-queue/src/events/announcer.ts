import type { Dispatcher } from '@rtskit/common/events'
import type { Clock } from '@rtskit/common/time'
import type { Job, ViewHolder } from '../state/records'
import type { JobEvent, ProductionEvents } from './events'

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
  viewChanged(holder: ViewHolder): void {
    holder.isViewStale = true
    if (this.#listeners.listenerCount('change') > 0) this.#events.post('change', holder.id)
  }

  /** Queues an event about a job. `detail` has the fields that only this event has. */
  announce(name: Exclude<keyof ProductionEvents, 'change'>, job: Job, detail?: object): void {
    if (this.#listeners.listenerCount(name) === 0) return
    const event = this.describe(job)
    this.#events.post(name, detail ? Object.assign(event, detail) : event)
  }

  describe(job: Job): JobEvent {
    return {
      id: job.id,
      kind: job.kind,
      type: job.tech.name,
      owner: job.queue.owner.number,
      producer: job.producerId,
      paid: job.paid,
      level: job.level,
      tag: job.tag,
      time: this.#clock.now,
    } as JobEvent
  }
}
