import { floorMicros } from '@rtskit/common/time'
import type { Job, Progress, SpareProgress } from '../state/records'

// The arithmetic of a job's progress. Every time is in microseconds.

export function createSpareProgress(since = 0, lag = 0): SpareProgress {
  return {
    heapIndex: -1,
    dueAt: 0,
    lane: 0,
    before: undefined,
    after: undefined,
    job: undefined,
    phase: 'waiting',
    speed: 1,
    isHalted: false,
    left: 0,
    since,
    lag,
    retryAt: 0,
    ticket: 0,
  }
}

/** Gives a job its progress, with no work done. */
export function beginProgress(job: Job): Progress {
  const progress = (job.queue.spareProgress ?? createSpareProgress()) as Progress
  job.queue.spareProgress = undefined
  progress.job = job
  progress.phase = 'waiting'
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

/** Whether a job is one of those that may work, even if it is blocked or finished. */
export function hasLane(progress: Progress | undefined): boolean {
  return progress !== undefined && progress.phase !== 'waiting'
}

/** Whether a job's work is done, and its units have yet to come out. */
export function isFinished(progress: Progress | undefined): boolean {
  return progress?.phase === 'ready' || progress?.phase === 'exit-blocked'
}

/** Whether a job has a lane and holds its food. */
export function hasStarted(progress: Progress | undefined): boolean {
  return progress?.phase === 'working' || isFinished(progress)
}

/** How long some work takes. A job at speed 0 reports its times as if it were at speed 1. */
export function durationOf({ speed }: Progress, work: number): number {
  return work / (speed || 1)
}

/** When the work ends if nothing changes, rounded down. */
export function endOf(progress: Progress): number {
  return progress.since + floorMicros(progress.lag + durationOf(progress, progress.left))
}

/** Moves `since` to the present. A lag counts only in the microsecond in which it arose. */
export function moveSince(progress: Progress, now: number): void {
  if (now !== progress.since) progress.lag = 0
  progress.since = now
}

/** Takes the work done so far off `left`. Call it before the job's speed changes. */
export function recordWork(progress: Progress, now: number): void {
  const elapsed = progress.isHalted ? 0 : Math.max(now - progress.since - progress.lag, 0)
  progress.left = Math.max(progress.left - elapsed * progress.speed, 0)
  moveSince(progress, now)
}

/** For a job that ends now. What rounding took off its end becomes the lag of the next job. */
export function recordEnd(progress: Progress, now: number): void {
  const { since, lag, left } = progress
  progress.lag = Math.max(lag + durationOf(progress, left) - (now - since), 0)
  progress.since = now
}

/** Records that no work is left. */
export function recordDone(progress: Progress, now: number): void {
  progress.left = progress.lag = 0
  progress.since = now
}
