import { DeadlineHeap } from '@rtskit/common'
import type { FoodLine, Job, Queue } from './state'
import type { World } from './world'

function lineOf(world: World, { entity: { player }, head }: Queue): FoodLine {
  const amount = (head as Job).tech.foodUsed
  let line = player.lines.get(amount)
  if (!line) {
    line = { player, amount, queues: new DeadlineHeap(), revision: undefined }
    player.lines.set(amount, line)
  }
  world.lines.add(line)
  return line
}

export function joinLine(world: World, queue: Queue): void {
  lineOf(world, queue).queues.schedule(queue, queue.ticket, 0)
}

export function leaveLine(world: World, queue: Queue): void {
  const line = lineOf(world, queue)
  line.queues.remove(queue)
  if (line.queues.size > 0) return
  world.lines.delete(line)
  line.revision = undefined
}

/** The longest-blocked head whose food now fits. It asks once a line, however long that is. */
export function nextToFeed({ lines, treasury: { food } }: World): Queue | undefined {
  if (lines.size === 0) return undefined
  let first: Queue | undefined
  for (const line of lines) {
    const { number } = line.player
    const revision = food?.revision?.(number)
    if (revision !== undefined && revision === line.revision) continue
    if (food?.shortage(number, line.amount)) line.revision = revision
    else first = line.queues.due(first?.ticket ?? Infinity) ?? first
  }
  return first
}
