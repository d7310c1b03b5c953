import { floorMicros, toMillis } from '@rtskit/common/time'
import { keepIfSame } from '@rtskit/common/views'
import type { Entity, Job, Progress, Queue } from '../state/records'
import { durationOf, endOf, hasStarted } from './progress'
import { isHalted, listJobs } from './queue'
import type { QueueItem, QueueState, QueueView } from './view'

function stateOf(queue: Queue | undefined): QueueState {
  const progress = queue?.head?.progress
  if (!queue || !progress) return 'idle'
  return isHalted(queue) ? 'paused' : progress.phase
}

function itemOf({ id, kind, tech }: Job): QueueItem {
  return Object.freeze({ id, kind, type: tech.name })
}

/** When the job would have begun, if it had always had its present speed. */
function startOf(progress: Progress): number {
  const { queue, price } = progress.job
  return endOf(progress) - floorMicros(durationOf(queue, price.time))
}

function shareDone({ left, job }: Progress): number {
  return left === 0 ? 1 : 1 - left / job.price.time
}

function buildView({ player, type, queue }: Entity): QueueView {
  const state = stateOf(queue)
  const progress = queue?.head?.progress
  const started = hasStarted(progress)
  return Object.freeze({
    owner: player.number,
    type: type.name,
    state,
    items: Object.freeze(listJobs(queue).map(itemOf)),
    startsAt: started ? toMillis(startOf(progress)) : 0,
    endsAt: started ? toMillis(endOf(progress)) : 0,
    heldProgress: started && state !== 'working' ? shareDone(progress) : 0,
    speed: queue?.speed ?? 1,
    paused: queue?.paused ?? false,
    repeat: queue?.repeat ?? false,
  })
}

/** The same object until its content changes. */
export function viewOf(entity: Entity): QueueView {
  if (entity.isViewStale || !entity.view) entity.view = keepIfSame(entity.view, buildView(entity))
  entity.isViewStale = false
  return entity.view
}
