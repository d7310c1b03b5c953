import { Agenda, type Clock } from '@rtskit/common/time'
import type { Announcer } from '../events/announcer'
import { kinds } from '../kinds/all-kinds'
import type { KindParts } from '../kinds/kind'
import type { Job, Progress, Queue } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { FoodWaiting } from './food-waiting'
import { beginProgress, endOf, endProgress, moveSince, recordWork } from './progress'
import { isHalted } from './queue'

interface Parts extends KindParts {
  readonly clock: Clock
  readonly treasury: CheckedTreasury
  readonly foodWaiting: FoodWaiting<Progress>
  readonly announcer: Announcer
}

/** Starts, blocks and stops the jobs at the heads of queues, and knows which is due next. */
export class Scheduler {
  /** The latest ticket that a job has taken. */
  lastTicket = 0
  /** The jobs that are working or trying an exit, by their deadlines. */
  readonly #agenda = new Agenda<Progress>()
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** The earliest deadline of any job, or `Infinity`. */
  get nextDeadline(): number {
    return this.#agenda.nextDeadline
  }

  /** The first job that is due at or before `time`. */
  due(time: number): Progress | undefined {
    return this.#agenda.due(time)
  }

  /** Starts or blocks a job that has just become the head, and announces the queue's change. */
  startHead(queue: Queue): void {
    const job = queue.head
    if (job && !job.progress) this.#startOrBlock(job)
    this.#parts.announcer.viewChanged(queue.holder)
  }

  /** Starts each blocked job whose food now fits, the longest waiting first. */
  startFedJobs(): void {
    const { foodWaiting, announcer } = this.#parts
    if (!foodWaiting.search()) return
    for (let progress = foodWaiting.next(); progress; progress = foodWaiting.next()) {
      this.#stopWaiting(progress)
      this.#start(progress)
      announcer.viewChanged(progress.job.queue.holder)
    }
  }

  /** Ends the progress of a job that is leaving its queue. */
  stop(job: Job): void {
    const { progress } = job
    if (!progress) return
    this.#stopWaiting(progress)
    endProgress(job, progress)
  }

  /** Changes how fast a queue runs. Its head keeps the progress that it has made. */
  setPace(queue: Queue, speed: number, paused: boolean): void {
    if (speed === queue.speed && paused === queue.paused) return
    const progress = queue.head?.progress
    if (progress?.phase === 'working') recordWork(progress, this.#parts.clock.micros)
    queue.speed = speed
    queue.paused = paused
    if (progress) this.schedule(progress)
    this.#parts.announcer.viewChanged(queue.holder)
  }

  /** Holds a finished job whose unit cannot come out, and tries again after `delay`. */
  waitForExit(progress: Progress, delay: number): void {
    const { clock, announcer } = this.#parts
    if (progress.phase === 'working') {
      progress.phase = 'exit-blocked'
      progress.left = 0
      progress.since = clock.micros
      progress.lag = 0
      announcer.viewChanged(progress.job.queue.holder)
    }
    progress.retryAt = clock.micros + delay
    this.schedule(progress)
  }

  /** Makes a job wait for its food or its deadline, whichever its phase needs. */
  beginWaiting(progress: Progress): void {
    const { job, phase } = progress
    if (phase !== 'food-blocked') this.schedule(progress)
    else this.#parts.foodWaiting.add(progress, job.queue.owner.number, job.tech.foodUsed)
  }

  /** Sets or moves a job's deadline. A job in a halted queue has none. */
  schedule(progress: Progress): void {
    const { job, phase, retryAt } = progress
    if (phase === 'food-blocked') return
    if (isHalted(job.queue)) this.unschedule(progress)
    else
      this.#agenda.schedule(
        progress,
        phase === 'working' ? endOf(progress) : retryAt,
        job.tech.index,
      )
  }

  unschedule(progress: Progress): void {
    this.#agenda.remove(progress)
  }

  #stopWaiting(progress: Progress): void {
    const { job, phase } = progress
    if (phase !== 'food-blocked') this.unschedule(progress)
    else this.#parts.foodWaiting.remove(progress, job.queue.owner.number, job.tech.foodUsed)
  }

  #startOrBlock(job: Job): void {
    const { treasury, announcer } = this.#parts
    const { foodUsed } = job.tech
    const needsFood = foodUsed > 0 && kinds[job.kind].sendsUnitOut
    const reason = needsFood && treasury.tryFoodShortage(job.queue.owner.number, foodUsed)
    if (!reason) {
      this.#start(beginProgress(job, 'working'))
      return
    }
    const progress = beginProgress(job, 'food-blocked')
    progress.ticket = ++this.lastTicket
    this.beginWaiting(progress)
    // If the treasury failed, the job waits until it answers, but food may not be lacking.
    if (reason !== 'unknown') announcer.announce('blocked', job, { reason })
  }

  #start(progress: Progress): void {
    const { job } = progress
    kinds[job.kind].start(job, this.#parts)
    progress.phase = 'working'
    progress.ticket = ++this.lastTicket
    moveSince(progress, this.#parts.clock.micros)
    this.schedule(progress)
    this.#parts.announcer.announce('started', job)
  }
}
