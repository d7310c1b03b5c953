import { Agenda, type Clock } from '@rtskit/common/time'
import type { Announcer } from '../events/announcer'
import { kinds } from '../kinds/all-kinds'
import type { KindParts } from '../kinds/kind'
import { speedOf } from '../modifiers/factors'
import type { MoneyWatch } from '../payment/money-watch'
import type { Payments } from '../payment/payments'
import type { Job, Phase, Progress, Queue } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { FoodWaiting } from './food-waiting'
import { jobsPastLanes, waitsForEarlier } from './lanes'
import {
  beginProgress,
  endOf,
  endProgress,
  hasLane,
  hasStarted,
  isFinished,
  moveSince,
  recordDone,
  recordWork,
} from './progress'

interface Parts extends KindParts {
  readonly clock: Clock
  readonly treasury: CheckedTreasury
  readonly foodWaiting: FoodWaiting<Progress>
  readonly money: MoneyWatch
  readonly payments: Payments
  readonly announcer: Announcer
}

function foodOf({ tech, count }: Job): number {
  return tech.foodUsed * count
}

/** Starts, blocks and stops the jobs that have lanes, and knows which is due next. */
export class Scheduler {
  /** The latest ticket that a job has taken. */
  lastTicket = 0
  /** The jobs that have a deadline: the end of their work, or another try at an exit. */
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

  /** Gives a deadline to each job whose payment is complete. Returns when money next needs a look. */
  checkMoney(): number {
    return this.#parts.money.check(this.#agenda)
  }

  /** Starts or blocks each job whose turn has come, and announces the queue's change. */
  fillLanes(queue: Queue): void {
    let { lanes } = queue.holder.type
    for (let job = queue.head; job && lanes > 0; job = job.next) {
      if (job.previous && waitsForEarlier(job)) continue
      lanes--
      if (!hasLane(job.progress)) this.#enterLane(job.progress ?? beginProgress(job))
    }
    this.#parts.announcer.viewChanged(queue.holder)
  }

  /** Takes the lanes from the jobs that are now too far back. Finished ones keep theirs. */
  freeLanes(queue: Queue): void {
    for (const job of jobsPastLanes(queue)) {
      const { progress } = job
      if (!progress || !hasLane(progress) || isFinished(progress)) continue
      this.#recordWork(progress)
      this.#stopWaiting(progress)
      if (hasStarted(progress)) kinds[job.kind].stop(job, this.#parts)
      progress.phase = 'waiting'
      this.#parts.payments.drawAt(job, 0)
    }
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

  /** Charges each repeat that can now be paid, and announces any change in the pace of payments. */
  startPaidJobs(): void {
    if (!this.#parts.money.isIdle) this.#followMoney()
  }

  /** Makes the calls that the treasury failed to take earlier. */
  retryFailedCalls(): void {
    this.#parts.treasury.resend()
    this.#parts.payments.restartLost()
  }

  /** Ends the progress of a job that is leaving its queue. */
  stop(job: Job): void {
    const { progress } = job
    if (!progress) return
    this.#stopWaiting(progress)
    endProgress(job, progress)
  }

  /** Changes how fast a queue runs. Its jobs keep the progress that they have made. */
  setPace(queue: Queue, speed: number, paused: boolean): void {
    if (speed === queue.speed && paused === queue.paused) return
    queue.speed = speed
    queue.paused = paused
    this.updateSpeeds(queue)
    this.#parts.announcer.viewChanged(queue.holder)
  }

  /** Works out the speeds of a queue's jobs again. Returns `true` if any has changed. */
  updateSpeeds(queue: Queue): boolean {
    let hasChanged = false
    let { lanes } = queue.holder.type
    for (let job = queue.head; job && lanes > 0; job = job.next) {
      const { progress } = job
      if (!progress || !hasLane(progress)) continue
      lanes--
      const speed = speedOf(job)
      const isHalted = queue.paused || speed === 0
      if (speed === progress.speed && isHalted === progress.isHalted) continue
      hasChanged = true
      this.#recordWork(progress)
      if (progress.phase === 'resource-blocked') this.#stopWaiting(progress)
      progress.speed = speed
      progress.isHalted = isHalted
      if (progress.phase !== 'food-blocked') this.beginWaiting(progress)
    }
    return hasChanged
  }

  /** Holds a job whose work is done, but whose units cannot come out yet. */
  hold(progress: Progress, phase: 'ready' | 'exit-blocked', retryAt = 0): void {
    const { clock, announcer } = this.#parts
    if (progress.phase !== phase) {
      progress.phase = phase
      recordDone(progress, clock.micros)
      announcer.viewChanged(progress.job.queue.holder)
    }
    progress.retryAt = retryAt
    this.beginWaiting(progress)
  }

  /** Makes a job wait for its food, its money or its deadline, whichever its phase needs. */
  beginWaiting(progress: Progress): void {
    const { job, phase, isHalted } = progress
    const { foodWaiting, money, payments } = this.#parts
    if (phase === 'food-blocked') {
      foodWaiting.add(progress, job.queue.owner.number, foodOf(job))
    } else if (phase === 'resource-blocked') {
      // A paused queue spends nothing.
      if (!isHalted) money.addWaiter(progress)
    } else if (job.payment !== 'paid') {
      this.unschedule(progress)
      payments.drawAt(job, isHalted ? 0 : progress.speed)
    } else if (isHalted || phase === 'ready') {
      this.unschedule(progress)
    } else {
      const dueAt = phase === 'working' ? endOf(progress) : progress.retryAt
      this.#agenda.schedule(progress, dueAt, job.tech.index)
    }
  }

  unschedule(progress: Progress): void {
    this.#agenda.remove(progress)
  }

  #followMoney(): void {
    const { clock, money, payments, announcer } = this.#parts
    while (this.checkMoney() <= clock.micros) {
      if (money.takePaceChange()) announcer.anythingChanged()
      const progress = money.nextPaid((job) => payments.chargeDue(job))
      if (!progress) continue
      this.#stopWaiting(progress)
      this.#startOrBlock(progress)
      announcer.viewChanged(progress.job.queue.holder)
    }
  }

  #stopWaiting(progress: Progress): void {
    const { job, phase } = progress
    const { foodWaiting, money } = this.#parts
    if (phase === 'food-blocked') foodWaiting.remove(progress, job.queue.owner.number, foodOf(job))
    else if (phase !== 'resource-blocked') this.unschedule(progress)
    else if (!progress.isHalted) money.removeWaiter(progress)
  }

  /** The treasury keeps the progress of a job that pays as it works. */
  #recordWork(progress: Progress): void {
    if (progress.phase === 'working' && progress.job.payment === 'paid')
      recordWork(progress, this.#parts.clock.micros)
  }

  #enterLane(progress: Progress): void {
    const { job } = progress
    const { payments, announcer } = this.#parts
    progress.speed = speedOf(job)
    progress.isHalted = job.queue.paused || progress.speed === 0
    if (job.payment !== 'due' || (!progress.isHalted && payments.chargeDue(job))) {
      this.#startOrBlock(progress)
      return
    }
    this.#block(progress, 'resource-blocked')
    const resource = payments.findLacking(job)
    if (resource !== undefined) announcer.announce('blocked', job, { reason: 'resource', resource })
  }

  #startOrBlock(progress: Progress): void {
    const { job } = progress
    const { treasury, announcer } = this.#parts
    const food = foodOf(job)
    const needsFood = food > 0 && kinds[job.kind].sendsUnitOut
    const reason = needsFood && treasury.tryFoodShortage(job.queue.owner.number, food)
    if (!reason) {
      this.#start(progress)
      return
    }
    this.#block(progress, 'food-blocked')
    // If the treasury failed, the job waits until it answers, but food may not be lacking.
    if (reason !== 'unknown') announcer.announce('blocked', job, { reason })
  }

  #block(progress: Progress, phase: Phase): void {
    progress.phase = phase
    progress.ticket = ++this.lastTicket
    this.beginWaiting(progress)
  }

  #start(progress: Progress): void {
    const { job } = progress
    kinds[job.kind].start(job, this.#parts)
    progress.phase = 'working'
    progress.ticket = ++this.lastTicket
    moveSince(progress, this.#parts.clock.micros)
    this.beginWaiting(progress)
    this.#parts.announcer.announce('started', job)
  }
}
