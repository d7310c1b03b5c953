import { floorMicros } from '@rtskit/common/time'
import type { Job, Phase, Progress, Queue, SpareProgress } from '../state/records'
import { isHalted } from './queue'

// The arithmetic of a job's progress. Every time is in microseconds.

export function createSpareProgress(since = 0, lag = 0): SpareProgress {
  return {
    heapIndex: -1,
    dueAt: 0,
    lane: 0,
    before: undefined,
    after: undefined,
    job: undefined,
    phase: 'working',
    left: 0,
    since,
    lag,
    retryAt: 0,
    ticket: 0,
  }
}

/** Gives a job its progress, with no work done. */
export function beginProgress(job: Job, phase: Phase): Progress {
  const progress = (job.queue.spareProgress ?? createSpareProgress()) as Progress
  job.queue.spareProgress = undefined
  progress.job = job
  progress.phase = phase
  progress.left = job.price.time
  job.progress = progress
  return progress
}

/** Takes a job's progress away, and leaves it for the job after it. */
export function endProgress(job: Job, progress: SpareProgress): void {
  job.progress = undefined
  progress.job = undefined
  job.queue.spareProgress = progress
}

/** Whether a job has got its food and begun its work. */
export function hasStarted(progress: Progress | undefined): progress is Progress {
  return progress !== undefined && progress.phase !== 'food-blocked'
}

/** How long some work takes. A queue at speed 0 reports its times as if it were at speed 1. */
export function durationOf({ speed }: Queue, work: number): number {
  return work / (speed || 1)
}

/** When the work ends if nothing changes, rounded down. */
export function endOf({ job, since, lag, left }: Progress): number {
  return since + floorMicros(lag + durationOf(job.queue, left))
}

/** Moves `since` to the present. A lag counts only in the microsecond in which it arose. */
export function moveSince(progress: Progress, now: number): void {
  if (now !== progress.since) progress.lag = 0
  progress.since = now
}

/** Takes the work done so far off `left`. Call it before the pace of the queue changes. */
export function recordWork(progress: Progress, now: number): void {
  const { queue } = progress.job
  const elapsed = isHalted(queue) ? 0 : Math.max(now - progress.since - progress.lag, 0)
  progress.left = Math.max(progress.left - elapsed * queue.speed, 0)
  moveSince(progress, now)
}

/** For a job that ends now. What rounding took off its end becomes the lag of the next job. */
export function recordEnd(progress: Progress, now: number): void {
  const { job, since, lag, left } = progress
  progress.lag = Math.max(lag + durationOf(job.queue, left) - (now - since), 0)
  progress.since = now
}
