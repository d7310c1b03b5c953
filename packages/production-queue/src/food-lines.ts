import { DeadlineHeap } from '@rtskit/common'
import type { Job, Queue } from './state'
import type { World } from './world'

// A line holds one player's blocked heads that need the same amount of food, by their tickets.

function amountOf({ head }: Queue): number {
  return (head as Job).tech.foodUsed
}

export function joinLine(world: World, queue: Queue): void {
  const { player } = queue.entity
  const line = player.lines.get(amountOf(queue)) ?? new DeadlineHeap()
  line.schedule(queue, queue.ticket, 0)
  player.lines.set(amountOf(queue), line)
  player.starvedAt = undefined
  world.hungry.add(player)
}

export function leaveLine(world: World, queue: Queue): void {
  const { player } = queue.entity
  const line = player.lines.get(amountOf(queue)) as DeadlineHeap<Queue>
  line.remove(queue)
  if (line.size === 0) player.lines.delete(amountOf(queue))
  if (player.lines.size === 0) world.hungry.delete(player)
}

/** The longest-blocked head whose food now fits. It asks once a line, however long that is. */
export function nextToFeed({ hungry, treasury: { food } }: World): Queue | undefined {
  if (hungry.size === 0) return undefined
  let first: Queue | undefined
  for (const player of hungry) {
    let revision = food?.revision?.(player.number)
    if (revision !== undefined && revision === player.starvedAt) continue
    for (const [amount, line] of player.lines) {
      if (food?.shortage(player.number, amount)) continue
      first = line.due(first?.ticket ?? Infinity) ?? first
      revision = undefined
    }
    player.starvedAt = revision
  }
  return first
}
