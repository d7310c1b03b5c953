import type { Job, Queue, QueueHolder, SharedQueue } from '../state/records'

/** A holder's queue, which is made if it has none yet. */
export function queueOf(holder: QueueHolder, shared?: SharedQueue): Queue {
  holder.queue ??= {
    owner: holder.player,
    holder,
    shared,
    head: undefined,
    last: undefined,
    length: 0,
    speed: 1,
    paused: false,
    repeat: false,
    viewPaces: undefined,
    spareProgress: undefined,
  }
  return holder.queue
}

/** The speed that the host has set, times the speed that a shared queue has from its buildings. */
export function speedOfQueue({ speed, shared }: Queue): number {
  if (!shared) return speed
  const { speeds } = shared.type
  return speed * (speeds[Math.min(Math.max(shared.buildings.size, 1), speeds.length) - 1] as number)
}

/** Puts a job in its queue, before `next` or else at the end. */
export function linkJob(job: Job, next?: Job): void {
  const { queue } = job
  const previous = next ? next.previous : queue.last
  job.previous = previous
  job.next = next
  if (previous) previous.next = job
  else queue.head = job
  if (next) next.previous = job
  else queue.last = job
  queue.length++
}

export function unlinkJob(job: Job): void {
  const { queue, previous, next } = job
  job.previous = job.next = undefined
  if (previous) previous.next = next
  else queue.head = next
  if (next) next.previous = previous
  else queue.last = previous
  queue.length--
}

/** The job in a slot, where the head is 0. It walks from the nearer end. */
export function jobAt(queue: Queue | undefined, slot: number): Job | undefined {
  if (!queue || slot >= queue.length) return undefined
  const isNearHead = slot < queue.length / 2
  let job = isNearHead ? queue.head : queue.last
  for (let steps = isNearHead ? slot : queue.length - 1 - slot; steps > 0; steps--) {
    job = isNearHead ? job?.next : job?.previous
  }
  return job
}

/** Adds a queue's jobs to a list, the head first, and returns the list. */
export function listJobs(queue: Queue | undefined, jobs: Job[] = []): Job[] {
  for (let job = queue?.head; job; job = job.next) jobs.push(job)
  return jobs
}

/** The queues of some of one player's jobs, in an order that a save does not change. */
export function queuesOf(jobs: readonly Job[]): Queue[] {
  return [...new Set(jobs.map((job) => job.queue))].sort(
    (a, b) => a.holder.serial - b.holder.serial,
  )
}
