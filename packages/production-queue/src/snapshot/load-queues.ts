import { isPresent } from '../entities/entity'
import { kinds } from '../kinds/all-kinds'
import { beginProgress, createSpareProgress, hasLane, isFinished } from '../queues/progress'
import { queueOf } from '../queues/queue'
import type { Job, Phase, Queue } from '../state/records'
import type { Loading } from './loading'

/** Makes the queues, with no jobs yet. */
export function loadQueues(loading: Loading): Queue[] {
  const { ids, speeds, paused, repeat } = loading.snapshot.queues
  const { entities } = loading.state
  return ids.map((id, row) => {
    const entity = entities.get(id)
    const holder =
      entity ??
      loading.holder(id) ??
      loading.refuse('queues', 'ids', row, 'an entity or a shared queue')
    if (entity && (entity.queue || !isPresent(entity)))
      loading.refuse('queues', 'ids', row, 'a new producer')
    const queue = queueOf(holder)
    queue.speed = speeds[row] as number
    queue.paused = paused[row] as boolean
    queue.repeat = repeat[row] as boolean
    return queue
  })
}

function fitsJob(phase: Phase, { kind, payment }: Job): boolean {
  if (phase === 'waiting') return true
  if (phase === 'resource-blocked' || payment === 'due')
    return phase === 'resource-blocked' && payment === 'due'
  if (phase === 'working') return true
  return kinds[kind].sendsUnitOut && (phase === 'food-blocked' || payment === 'paid')
}

function loadJobProgress(loading: Loading, row: number, tickets: Set<number>): void {
  const { progress: saved, lastTicket } = loading.snapshot
  const { clock, scheduler } = loading.state
  const job = loading.job('progress', row)
  const phase = saved.phases[row] as Phase
  if (job.progress) loading.refuse('progress', 'jobs', row, 'a new job')
  if (!fitsJob(phase, job) || (phase === 'working' && job.payment === 'progressive'))
    loading.refuse('progress', 'phases', row, 'a phase that fits the job')
  const progress = beginProgress(job)
  progress.phase = phase
  progress.speed = saved.speeds[row] as number
  progress.isHalted = job.queue.paused || progress.speed === 0
  progress.left = saved.left[row] as number
  progress.since = saved.since[row] as number
  progress.lag = saved.lags[row] as number
  progress.retryAt = saved.retryAt[row] as number
  progress.ticket = saved.tickets[row] as number

  const maxLeft = isFinished(progress) ? 0 : job.price.time
  if (progress.left > maxLeft)
    loading.refuse('progress', 'left', row, `at most the job's work, ${maxLeft}`)
  if (progress.since > clock.micros)
    loading.refuse('progress', 'since', row, `a time up to the clock's ${clock.micros}`)
  if (!hasLane(progress)) return
  if (progress.ticket > lastTicket || tickets.size === tickets.add(progress.ticket).size)
    loading.refuse('progress', 'tickets', row, `a new ticket up to lastTicket, ${lastTicket}`)
  // The treasury's own snapshot has the speed of a payment.
  if (phase !== 'working' || job.payment === 'paid') scheduler.beginWaiting(progress)
}

/** Gives jobs their progress, and makes each wait for its deadline, its food or its money. */
export function loadProgress(loading: Loading, queues: readonly Queue[]): void {
  const { snapshot, state } = loading
  const tickets = new Set<number>()
  for (let row = 0; row < snapshot.progress.jobs.length; row++)
    loadJobProgress(loading, row, tickets)
  queues.forEach((queue, row) => {
    if (queue.head && !hasLane(queue.head.progress))
      loading.refuse('queues', 'ids', row, 'a queue whose first job has a lane')
    const lag = snapshot.queues.lags[row] as number
    if (lag > 0) queue.spareProgress = createSpareProgress(state.clock.micros, lag)
  })
}
