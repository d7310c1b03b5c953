import { joinLine, leaveLine, nextToFeed } from './food-lines'
import { durationOf, isHalted, type Job, makesUnit, type Queue } from './state'
import { describe, setFood, touch, type World } from './world'

/** Puts a queue among the deadlines if its head is under way, and otherwise takes it out. */
export function schedule({ deadlines }: World, queue: Queue): void {
  const { phase, since, left, retryAt, ticket } = queue
  if (phase === 'food-blocked') return
  if (phase === 'idle' || isHalted(queue)) deadlines.remove(queue)
  else
    deadlines.schedule(
      queue,
      phase === 'working' ? since + durationOf(queue, left) : retryAt,
      ticket,
    )
}

/** Reserves the head's food and sets it going. */
function start(world: World, queue: Queue): void {
  const job = queue.jobs[0] as Job
  const { foodUsed } = job.tech
  const producer = queue.entity
  if (job.entity) setFood(world, job.entity, foodUsed, 0)
  else if (foodUsed > producer.type.foodUsed) setFood(world, producer, foodUsed)
  queue.phase = 'working'
  queue.left = job.time
  queue.since = world.clock.micros
  queue.ticket = ++world.lastTicket
  schedule(world, queue)
  world.events.post('started', describe(world, job))
}

/** Starts every blocked head that food now allows. */
export function feedBlocked(world: World): void {
  for (let queue = nextToFeed(world); queue; queue = nextToFeed(world)) {
    leaveLine(world, queue)
    start(world, queue)
    touch(world, queue.entity)
  }
}

/** Starts or blocks a job that has just become the head, and tells of the queue's change. */
export function promote(world: World, queue: Queue): void {
  const job = queue.jobs[0]
  if (job && queue.phase === 'idle') {
    const { foodUsed } = job.tech
    const waits = makesUnit(job) && foodUsed > 0
    const reason = waits && world.treasury.food?.shortage(job.player.number, foodUsed)
    if (reason) {
      queue.phase = 'food-blocked'
      queue.ticket = ++world.lastTicket
      joinLine(world, queue)
      world.events.post('blocked', { ...describe(world, job), reason })
    } else {
      start(world, queue)
    }
  }
  touch(world, queue.entity)
}

/** Takes the head off its queue, and starts nothing. */
export function dropHead(world: World, queue: Queue): void {
  if (queue.phase === 'food-blocked') leaveLine(world, queue)
  else world.deadlines.remove(queue)
  queue.phase = 'idle'
  queue.jobs.shift()
}

/** Changes how fast a queue runs. Its head keeps the progress that it has made. */
export function setPace(world: World, queue: Queue, speed: number, paused: boolean): void {
  if (speed === queue.speed && paused === queue.paused) return
  if (queue.phase === 'working') {
    const now = world.clock.micros
    if (!isHalted(queue)) queue.left = Math.max(queue.left - (now - queue.since) * queue.speed, 0)
    queue.since = now
  }
  queue.speed = speed
  queue.paused = paused
  schedule(world, queue)
  touch(world, queue.entity)
}
