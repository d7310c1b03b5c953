import { nextToFeed } from './food-lines'
import { feedBlocked, schedule } from './head'
import { completeJob, moveUp, placeOrder } from './jobs'
import { draftQueued, judge } from './judge'
import { type Job, makesUnit, type Queue } from './state'
import { attempt, describe, touch, type World } from './world'

/** Makes one change whole, with the heads that it unblocks, before the treasury tells anyone. */
export function commit<Result>(world: World, change: () => Result): Result {
  let result: Result | undefined
  const run = (): void => {
    world.changing = true
    try {
      result = change()
      feedBlocked(world)
    } finally {
      world.changing = false
    }
  }
  if (world.treasury.batch) world.treasury.batch(run)
  else run()
  return result as Result
}

/** Orders a trained unit again. It may wait for food; any other refusal gives `false`. */
function reorder(world: World, { queue: { entity }, tech, tag }: Job): boolean {
  const order = draftQueued(entity, tech)
  const verdict = judge(world, order, entity)
  const allowed = verdict.ok || verdict.reason === 'food' || verdict.reason === 'ceiling'
  return !!order && allowed && placeOrder(world, order, entity, undefined, tag).ok
}

/** The head's time is up: it completes, or waits for its exit. */
function finishHead(world: World, queue: Queue, job: Job): void {
  const { canExit, clock } = world
  if (canExit && makesUnit(job) && !attempt(world, () => canExit(describe(world, job)))) {
    if (queue.phase === 'working') {
      queue.phase = 'exit-blocked'
      queue.left = 0
      queue.since = clock.micros
      touch(world, queue.entity)
    }
    queue.retryAt = clock.micros + world.rules.exitRetry
    schedule(world, queue)
    return
  }
  completeJob(world, job)
  moveUp(world, queue)
  if (queue.repeat && job.kind === 'train') {
    queue.repeat = attempt(world, () => reorder(world, job)) === true
    touch(world, queue.entity)
  }
}

function commitAndTell(world: World, change: () => void): void {
  attempt(world, () => commit(world, change))
  world.events.deliver()
}

/** Runs everything that falls due in the next `ms`, each at its own time. */
export function step(world: World, ms: number): void {
  const { clock, agenda } = world
  const end = clock.beginStep(ms)
  let postponed: Queue[] | undefined
  world.instant++
  for (;;) {
    // The host, or a listener, may have changed food in the treasury itself.
    while (nextToFeed(world)) commitAndTell(world, () => {})
    const queue = agenda.due(end)
    if (!queue) break
    if (queue.dueAt > clock.micros) {
      clock.micros = queue.dueAt
      world.instant++
    }
    const job = queue.head as Job
    if (job.instant === world.instant) {
      // A job of no time waits for the next step, or ordering it again and again would hang this.
      agenda.remove(queue)
      postponed ??= []
      postponed.push(queue)
    } else {
      commitAndTell(world, () => finishHead(world, queue, job))
    }
  }
  clock.micros = end
  if (postponed) for (const queue of postponed) schedule(world, queue)
}
