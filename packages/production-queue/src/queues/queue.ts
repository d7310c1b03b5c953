import { isInRange } from '@rtskit/common/checks'
import type { Entity, Job, Queue } from '../state/records'

/** The limits keep every deadline finite. */
export const validSpeed = '0, or a number from 0.001 to 1000000'

export function isSpeed(value: unknown): boolean {
  return value === 0 || isInRange(value, 0.001, 1e6)
}

/** Whether its jobs make no progress, because it is paused or at speed 0. */
export function isHalted(queue: Queue): boolean {
  return queue.paused || queue.speed === 0
}

/** An entity's queue, which is made if it has none yet. */
export function queueOf(entity: Entity): Queue {
  entity.queue ??= {
    owner: entity.player,
    holder: entity,
    head: undefined,
    last: undefined,
    length: 0,
    speed: 1,
    paused: false,
    repeat: false,
    spareProgress: undefined,
  }
  return entity.queue
}

export function appendJob(job: Job): void {
  const { queue } = job
  job.previous = queue.last
  if (queue.last) queue.last.next = job
  else queue.head = job
  queue.last = job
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
