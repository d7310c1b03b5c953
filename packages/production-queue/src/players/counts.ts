import { checkOneOf } from '@rtskit/common/checks'
import { findRequired, findTech, type Tech, type TechTree } from '../catalog/tech'
import { sharedQueueOf } from '../queues/shared-queue'
import { link, unlink } from '../state/linked-list'
import type { Entity, Job, Player, Tally } from '../state/records'

/**
 * What {@link Production.count} counts. `'live'` is the finished ones. `'requirement'` adds those
 * that have upgraded from the type. `'limit'` is the live, the queued and the revivable.
 */
export type Counting = 'live' | 'requirement' | 'limit'

export function tallyOf({ tallies }: Player, tech: Tech): Tally {
  const { index } = tech
  tallies[index] ??= {
    tech,
    live: 0,
    upgradedFrom: 0,
    towardLimit: 0,
    limit: undefined,
    price: undefined,
    entities: { newest: undefined },
    jobs: { newest: undefined },
    key: undefined,
  }
  return tallies[index]
}

export function countOf(tree: TechTree, player: Player, type: string, counting: Counting): number {
  checkOneOf(counting, ['live', 'requirement', 'limit'], 'counting')
  const tech = (counting === 'requirement' ? findRequired : findTech)(tree, type, 'type')
  const { live, upgradedFrom, towardLimit } = tallyOf(player, tech)
  if (counting === 'limit') return tech.kind === 'research' ? live + towardLimit : towardLimit
  return counting === 'live' ? live : live + upgradedFrom
}

/** Adds an entity to its player's tallies, or takes it out. Take it out before any change to it. */
export function countEntity(entity: Entity, sign: 1 | -1): void {
  const { player, type, status, earlierTypes } = entity
  for (const counted of type.countsToward) {
    const tally = tallyOf(player, counted)
    tally.towardLimit += sign
    if (status === 'live') tally.live += sign
  }
  if (status === 'fallen') {
    if (sign > 0) player.fallen.add(entity)
    else player.fallen.delete(entity)
  }
  if (status !== 'live') return
  if (type.sharedQueues.length > 0) countInSharedQueues(entity, sign)
  if (earlierTypes) countEarlierTypes(entity, earlierTypes, sign)
}

function countInSharedQueues(entity: Entity, sign: 1 | -1): void {
  for (const queueType of entity.type.sharedQueues) {
    const { buildings } = sharedQueueOf(entity.player, queueType)
    if (sign > 0) buildings.add(entity)
    else buildings.delete(entity)
  }
}

function countEarlierTypes(
  { player, type }: Entity,
  earlierTypes: readonly Tech[],
  sign: 1 | -1,
): void {
  for (const counted of new Set(earlierTypes.flatMap((earlier) => earlier.countsToward))) {
    if (!type.countsToward.includes(counted)) tallyOf(player, counted).upgradedFrom += sign
  }
}

/** Adds an entity to its player's list for its type, or takes it out. */
export function listEntity(entity: Entity, sign: 1 | -1): void {
  const { entities } = tallyOf(entity.player, entity.type)
  if (sign > 0) link(entities, entity)
  else unlink(entities, entity)
}

/** Adds a job to its owner's list for its type, or takes it out. */
export function listJob(job: Job, sign: 1 | -1): void {
  const { jobs } = tallyOf(job.queue.owner, job.tech)
  if (sign > 0) link(jobs, job)
  else unlink(jobs, job)
}
