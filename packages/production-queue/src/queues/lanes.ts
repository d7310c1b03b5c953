import { kinds } from '../kinds/all-kinds'
import type { Job, Queue } from '../state/records'
import { isFinished } from './progress'
import { jobAt, linkJob, listJobs, unlinkJob } from './queue'

// A lane is a place in which one job can work. The first jobs of a queue have its lanes.

/** Whether a job has to wait for the level before it. It leaves its lane to the next job. */
export function waitsForEarlier(job: Job): boolean {
  return job.older !== undefined && kinds[job.kind].followsEarlier
}

/** The jobs that are too far back in a queue to have a lane. */
export function jobsPastLanes(queue: Queue): Job[] {
  let { lanes } = queue.holder.type
  return listJobs(queue).filter((job) => waitsForEarlier(job) || lanes-- <= 0)
}

function isOrderAllowed(job: Job): boolean {
  if (jobsPastLanes(job.queue).some(({ progress }) => isFinished(progress))) return false
  if (!kinds[job.kind].followsEarlier) return true
  const levels = listJobs(job.queue).filter(({ tech }) => tech === job.tech)
  return levels.every((level, i) => level.older === levels[i - 1])
}

/**
 * Puts a job in a slot of its queue. It returns `false`, and changes nothing, if there is no such
 * slot, if a level would pass the one before it, or if a finished job would lose its lane.
 */
export function moveJob(job: Job, slot: number): boolean {
  const { queue, next } = job
  if (slot >= queue.length) return false
  unlinkJob(job)
  linkJob(job, jobAt(queue, slot))
  if (isOrderAllowed(job)) return true
  unlinkJob(job)
  linkJob(job, next)
  return false
}
