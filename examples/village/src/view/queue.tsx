import { type EntityId, progressAt, type QueueItem, type QueueView } from '@rtskit/production-queue'
import type { ReactNode } from 'react'
import { levelsOf, nameOf } from '../game/catalog'
import { queueSize } from '../game/village'
import { formatDuration } from './format'
import './queue.css'

interface Props {
  readonly queue: QueueView
  readonly now: number
  onCancel(job: EntityId): void
}

const slots = Array.from({ length: queueSize }, (_, slot) => slot)

/** Whether a job gets less money than it could use, and so takes longer than the sheet says. */
function isSlowed({ state, type, level = 1, startsAt, endsAt }: QueueItem): boolean {
  const usualTime = levelsOf(type)[level - 1]?.time ?? 0
  return state === 'resource-blocked' || endsAt - startsAt > usualTime + 1
}

function statusOf(job: QueueItem, now: number): string {
  if (job.state === 'waiting') return 'Waiting'
  if (job.state === 'resource-blocked') return 'No supplies'
  return `${formatDuration(job.endsAt - now)}${isSlowed(job) ? ', slowed' : ' left'}`
}

/** Every slot of the queue. Empty ones are shown too, so that nothing moves as it fills. */
export function Queue({ queue, now, onCancel }: Props): ReactNode {
  return (
    <section className="queue" aria-label="Queue">
      <h2>
        Queue <small>Two builders pay as they work. Cancel for a refund.</small>
      </h2>
      <ol>
        {slots.map((slot) => {
          const job = queue.items[slot]
          if (!job) return <li key={slot} className="free" aria-label="Free slot" />
          const name = `${nameOf(job.type)} ${job.level}`
          return (
            <li key={slot} className={isSlowed(job) ? 'slowed' : undefined}>
              <b>{name}</b>
              <small>{statusOf(job, now)}</small>
              <progress value={progressAt(queue, now, slot)} aria-label={name} />
              <button type="button" aria-label={`Cancel ${name}`} onClick={() => onCancel(job.id)}>
                ×
              </button>
            </li>
          )
        })}
      </ol>
    </section>
  )
}
