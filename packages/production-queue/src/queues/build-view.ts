import { floorMicros, toMillis } from '@rtskit/common/time'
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

/** Returns `previous` if it lists the same jobs, because freezing new items is slow. */
function itemsOf(
  queue: Queue | undefined,
  previous: readonly QueueItem[] | undefined,
): readonly QueueItem[] {
  let isSame = previous?.length === (queue?.length ?? 0)
  for (let job = queue?.head, slot = 0; isSame && job; job = job.next, slot++) {
    const item = previous?.[slot] as QueueItem
    isSame = item.id === job.id && item.kind === job.kind && item.type === job.tech.name
  }
  return isSame && previous ? previous : Object.freeze(listJobs(queue).map(itemOf))
}

function hasSameFields(view: QueueView, other: QueueView): boolean {
  for (const key in view) {
    if (view[key as keyof QueueView] !== other[key as keyof QueueView]) return false
  }
  return true
}

/** When the job would have begun, if it had always had its present speed. */
function startOf(progress: Progress): number {
  const { queue, price } = progress.job
  return endOf(progress) - floorMicros(durationOf(queue, price.time))
}

function shareDone({ left, job }: Progress): number {
  return left === 0 ? 1 : 1 - left / job.price.time
}

function buildView({ player, type, queue, view }: Entity): QueueView {
  const state = stateOf(queue)
  const progress = queue?.head?.progress
  const started = hasStarted(progress)
  return {
    owner: player.number,
    type: type.name,
    state,
    items: itemsOf(queue, view?.items),
    startsAt: started ? toMillis(startOf(progress)) : 0,
    endsAt: started ? toMillis(endOf(progress)) : 0,
    heldProgress: started && state !== 'working' ? shareDone(progress) : 0,
    speed: queue?.speed ?? 1,
    paused: queue?.paused ?? false,
    repeat: queue?.repeat ?? false,
  }
}

/** The same object until its content changes. */
export function viewOf(entity: Entity): QueueView {
  if (entity.view && !entity.isViewStale) return entity.view
  const view = buildView(entity)
  if (!entity.view || !hasSameFields(view, entity.view)) entity.view = Object.freeze(view)
  entity.isViewStale = false
  return entity.view
}
