import { endOf, isHalted, type Job, makesUnit, moveSince, type Queue } from './state'
import { setFood, tell, touch, type World } from './world'

/** Puts a queue on the agenda if its head is under way, and otherwise takes it off. */
export function schedule({ agenda }: World, queue: Queue): void {
  const { head, phase, retryAt } = queue
  if (phase === 'food-blocked') return
  const dueAt = phase === 'working' ? endOf(queue) : retryAt
  if (head && !isHalted(queue)) agenda.schedule(queue, dueAt, head.tech.index)
  else agenda.remove(queue)
}

/** Reserves the head's food and sets it going. */
function start(world: World, queue: Queue): void {
  const job = queue.head as Job
  const { foodUsed } = job.tech
  const producer = queue.entity
  if (job.entity) setFood(world, job.entity, foodUsed, 0)
  else if (foodUsed > producer.type.foodUsed) setFood(world, producer, foodUsed)
  queue.phase = 'working'
  queue.left = job.time
  moveSince(queue, world.clock.micros)
  queue.ticket = ++world.lastTicket
  schedule(world, queue)
  tell(world, 'started', job)
}

export function joinLine({ foodWaiting }: World, queue: Queue): void {
  foodWaiting.add(queue, queue.entity.player.number, (queue.head as Job).tech.foodUsed)
}

function leaveLine({ foodWaiting }: World, queue: Queue): void {
  foodWaiting.remove(queue, queue.entity.player.number, (queue.head as Job).tech.foodUsed)
}

/** Starts every blocked head that food now allows. */
export function feedBlocked(world: World): void {
  const { foodWaiting } = world
  if (!foodWaiting.search()) return
  for (let queue = foodWaiting.next(); queue; queue = foodWaiting.next()) {
    leaveLine(world, queue)
    start(world, queue)
    touch(world, queue.entity)
  }
}

/** Starts or blocks a job that has just become the head, and tells of the queue's change. */
export function promote(world: World, queue: Queue): void {
  const job = queue.head
  if (job && queue.phase === 'idle') {
    const { foodUsed } = job.tech
    const waits = makesUnit(job) && foodUsed > 0
    const reason = waits && world.treasury.tryFoodShortage(job.player.number, foodUsed)
    if (reason) {
      queue.phase = 'food-blocked'
      queue.ticket = ++world.lastTicket
      joinLine(world, queue)
      if (reason !== 'unknown') tell(world, 'blocked', job, { reason })
    } else {
      start(world, queue)
    }
  }
  touch(world, queue.entity)
}

/** Ends the head's wait for its deadline or its food. */
export function stopHead(world: World, queue: Queue): void {
  if (queue.phase === 'food-blocked') leaveLine(world, queue)
  else world.agenda.remove(queue)
  queue.phase = 'idle'
}

/** Changes how fast a queue runs. Its head keeps the progress that it has made. */
export function setPace(world: World, queue: Queue, speed: number, paused: boolean): void {
  if (speed === queue.speed && paused === queue.paused) return
  if (queue.phase === 'working') {
    const now = world.clock.micros
    const elapsed = Math.max(now - queue.since - queue.lag, 0)
    if (!isHalted(queue)) queue.left = Math.max(queue.left - elapsed * queue.speed, 0)
    moveSince(queue, now)
  }
  queue.speed = speed
  queue.paused = paused
  schedule(world, queue)
  touch(world, queue.entity)
}
