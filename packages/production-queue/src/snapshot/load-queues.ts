import { kinds } from '../kinds/all-kinds'
import { beginProgress, createSpareProgress } from '../queues/progress'
import { queueOf } from '../queues/queue'
import type { Job, Phase, Queue } from '../state/records'
import type { Loading } from './loading'

/** Makes the queues, with no jobs yet. */
export function loadQueues(loading: Loading): Queue[] {
  const saved = loading.snapshot.queues
  const now = loading.state.clock.micros
  return saved.since.map((since, row) => {
    const entity = loading.entity('queues', row)
    if (entity.queue || entity.status !== 'live')
      loading.refuse('queues', 'ids', row, 'a new producer')
    if (since > now) loading.refuse('queues', 'since', row, `a time up to the clock's ${now}`)
    const queue = queueOf(entity)
    queue.speed = saved.speeds[row] as number
    queue.paused = saved.paused[row] as boolean
    queue.repeat = saved.repeat[row] as boolean
    queue.spareProgress = createSpareProgress(since, saved.lags[row])
    return queue
  })
}

function fitsHead(phase: Phase | 'idle', head: Job | undefined): boolean {
  if (!head || phase === 'idle') return !head && phase === 'idle'
  return phase === 'working' || kinds[head.kind].sendsUnitOut
}

/** Gives each queue's head its progress, and makes it wait for its deadline or its food. */
export function loadProgress(loading: Loading, queues: readonly Queue[]): void {
  const { queues: saved, lastTicket } = loading.snapshot
  const tickets = new Set<number>()
  queues.forEach(({ head }, row) => {
    const phase = saved.phases[row] as Phase | 'idle'
    if (!fitsHead(phase, head))
      loading.refuse('queues', 'phases', row, 'a phase that fits the head')
    if (!head) return
    const progress = beginProgress(head, phase as Phase)

    progress.ticket = saved.tickets[row] as number
    if (progress.ticket > lastTicket || tickets.has(progress.ticket)) {
      loading.refuse('queues', 'tickets', row, `a new ticket up to lastTicket, ${lastTicket}`)
    }
    tickets.add(progress.ticket)

    if (phase !== 'food-blocked') {
      const maxLeft = phase === 'working' ? head.price.time : 0
      progress.left = saved.left[row] as number
      progress.retryAt = saved.retryAt[row] as number
      if (progress.left > maxLeft)
        loading.refuse('queues', 'left', row, `at most the head's work, ${maxLeft}`)
    }
    loading.state.scheduler.beginWaiting(progress)
  })
}
