import { wrongResult } from './checked-treasury'
import { feedBlocked, schedule } from './head'
import { completeJob, moveUp, placeOrder } from './jobs'
import { draftQueued, judge } from './judge'
import { tallyOf } from './player'
import { type Job, makesUnit, type Order, type Queue } from './state'
import { attempt, describe, touch, type World } from './world'

/** How many jobs can be both ordered and finished in one moment, before the rest are put off. */
const maxInstantJobs = 1000

/** How many of a free unit that takes under a millisecond a player can get by repeat. */
const maxFreeRepeats = 1000

function applyChange<Result>(world: World, change: () => Result): Result {
  world.changing = true
  try {
    world.treasury.resendFood()
    const result = change()
    feedBlocked(world)
    return result
  } finally {
    world.changing = false
  }
}

/** Makes one change whole, with the heads that it unblocks, before the treasury tells anyone. */
export function commit<Result>(world: World, change: () => Result): Result {
  let result: Result | undefined
  world.treasury.batch(() => {
    result = applyChange(world, change)
  })
  return result as Result
}

/** Neither money nor time would stop a repeat of this order before it filled the memory. */
function isEndless({ cost, time, player, tech }: Order, { speed }: Queue): boolean {
  if (time >= 1000 * speed || tallyOf(player, tech).held < maxFreeRepeats) return false
  return !Object.values(cost).some(Boolean)
}

/** Orders a trained unit again. It may wait for food; any other refusal gives `false`. */
function reorder(world: World, { queue, tech, tag }: Job): boolean {
  const order = draftQueued(queue.entity, tech)
  if (!order || isEndless(order, queue)) return false
  const verdict = judge(world, order, queue.entity)
  const allowed = verdict.ok || verdict.reason === 'food' || verdict.reason === 'ceiling'
  return allowed && placeOrder(world, order, queue.entity, undefined, tag).ok
}

function hasRoom(world: World, job: Job): boolean {
  const { canExit } = world
  const answer: unknown = canExit?.(describe(world, job))
  if (answer instanceof Promise) throw wrongResult('canExit', 'true or false', answer)
  return Boolean(answer)
}

/** The head's time is up: it completes, or waits for its exit. */
function finishHead(world: World, queue: Queue, job: Job): void {
  const { canExit, clock } = world
  if (canExit && makesUnit(job) && !attempt(world, () => hasRoom(world, job))) {
    if (queue.phase === 'working') {
      queue.phase = 'exit-blocked'
      queue.left = 0
      queue.since = clock.micros
      queue.lag = 0
      touch(world, queue.entity)
    }
    queue.retryAt = clock.micros + world.rules.exitRetry
    schedule(world, queue)
    return
  }
  // What rounding took from this job's end is added to the next job's.
  const lag = queue.lag + queue.left / queue.speed - (clock.micros - queue.since)
  queue.since = clock.micros
  queue.lag = Math.max(lag, 0)
  completeJob(world, job)
  moveUp(world, queue)
  if (queue.repeat && job.kind === 'train') {
    queue.repeat = attempt(world, () => reorder(world, job)) === true
    touch(world, queue.entity)
  }
}

function commitAndTell(world: World, change: () => void): void {
  let isDone = false
  const run = (): void => {
    isDone = true
    applyChange(world, change)
  }
  attempt(world, () => world.treasury.batch(run))
  // Time must go on, even if the treasury fails to run the change.
  if (!isDone) attempt(world, run)
  world.events.deliver()
}

/** The listeners of the jobs that start may make more food, so it goes on until none starts. */
function feedAndTell(world: World): void {
  while (world.foodWaiting.search()) {
    const { lastTicket } = world
    commitAndTell(world, () => {})
    if (world.lastTicket === lastTicket) return
  }
}

/** Runs everything that falls due in the next `ms`, each at its own time. */
export function step(world: World, ms: number): void {
  const { clock, agenda } = world
  const end = clock.beginStep(ms)
  let postponed: Queue[] | undefined
  let instantJobsLeft = maxInstantJobs
  world.instant++
  world.treasury.resendFood()
  for (;;) {
    // The host, or a listener, may have changed food in the treasury itself.
    feedAndTell(world)
    const queue = agenda.due(end)
    if (!queue) break
    if (queue.dueAt > clock.micros) {
      clock.micros = queue.dueAt
      world.instant++
      instantJobsLeft = maxInstantJobs
    }
    const job = queue.head as Job
    const isInstant = job.instant === world.instant
    if (isInstant && instantJobsLeft === 0) {
      // It waits for the next step. Otherwise a listener that always orders another would hang this.
      agenda.remove(queue)
      postponed ??= []
      postponed.push(queue)
    } else {
      // Each other job allows one more, so that any number of producers can each order one.
      instantJobsLeft += isInstant ? -1 : 1
      commitAndTell(world, () => finishHead(world, queue, job))
    }
  }
  clock.micros = end
  if (postponed) for (const queue of postponed) schedule(world, queue)
}
