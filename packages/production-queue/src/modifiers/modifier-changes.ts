import { reject, withoutNegativeZero } from '@rtskit/common/checks'
import { checkEntityId, type EntityId } from '@rtskit/common/host'
import { type Clock, toMicros } from '@rtskit/common/time'
import { sameData } from '@rtskit/common/views'
import { readEffect, resourcesIn } from '../catalog/effects'
import type { TechTree } from '../catalog/tech'
import type { Outputs } from '../entities/outputs'
import type { Announcer } from '../events/announcer'
import { checkOptions } from '../options/check-options'
import { modifierKeys } from '../options/known-keys'
import type { Modifier } from '../options/options'
import type { Players } from '../players/players'
import type { Holders } from '../queues/holders'
import { queuesOf } from '../queues/queue'
import type { Scheduler } from '../queues/scheduler'
import { sharedQueueOf } from '../queues/shared-queue'
import { listItems } from '../state/linked-list'
import type { Entity, Player, Queue, Tally } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import {
  type CheckedModifier,
  type ModifierTable,
  type PlacedEffect,
  updateEffects,
} from './modifier-table'

interface Parts {
  readonly tree: TechTree
  readonly clock: Clock
  readonly treasury: CheckedTreasury
  readonly players: Players
  readonly holders: Holders
  readonly modifiers: ModifierTable
  readonly outputs: Outputs
  readonly scheduler: Scheduler
  readonly announcer: Announcer
}

function talliesCoveredBy({ player, types }: PlacedEffect): Tally[] {
  if (!types) return Object.values(player.tallies)
  return [...types].flatMap(({ index }) => player.tallies[index] ?? [])
}

function queuesCoveredBy(effect: PlacedEffect): Queue[] {
  const { player, holder } = effect
  if (!holder) return queuesOf(talliesCoveredBy(effect).flatMap(({ jobs }) => listItems(jobs)))
  const shared = holder.type.sharedQueues.map((type) => sharedQueueOf(player, type))
  return [holder, ...shared].flatMap(({ queue }) => queue ?? [])
}

function isSame(first: CheckedModifier, second: CheckedModifier): boolean {
  const [a, b] = [first, second].map((modifier) => {
    const { player, holder, typeNames, speed, cost, yields, endsAt } = modifier
    return [player.number, holder?.id, typeNames, speed, cost, yields, endsAt]
  })
  return sameData(a, b)
}

/** Begins and ends modifiers and effects, and updates only the jobs and units that they cover. */
export class ModifierChanges {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** Checks a caller's modifier. A bad one throws. */
  read(id: EntityId, given: Modifier): CheckedModifier {
    const { tree, clock, treasury, players, holders } = this.#parts
    checkEntityId(id, 'id')
    checkOptions(given, modifierKeys, 'modifier')
    const { owner, producer, duration, types } = given
    const player = players.findOwner(owner)
    const effect = readEffect(tree, given, 'modifier')
    treasury.validate(owner, resourcesIn(effect))
    const holder = producer === undefined ? producer : holders.find(producer, 'modifier.producer')
    if (producer !== undefined && holder?.player !== player)
      reject('modifier.producer', `an entity or shared queue of player ${owner}`, producer)
    return {
      heapIndex: -1,
      id: typeof id === 'number' ? withoutNegativeZero(id) : id,
      player,
      holder,
      typeNames: types && [...types],
      endsAt:
        duration === undefined ? Infinity : clock.micros + toMicros(duration, 'modifier.duration'),
      ...effect,
    }
  }

  set(modifier: CheckedModifier): void {
    const { modifiers } = this.#parts
    const old = modifiers.get(modifier.id)
    if (old && isSame(old, modifier)) return
    if (old) modifiers.delete(old)
    modifiers.add(modifier)
    if (old) this.#update(old)
    this.#update(modifier)
  }

  /** Returns `true` if there was such a modifier. */
  clear(id: EntityId): boolean {
    const { modifiers } = this.#parts
    const modifier = modifiers.get(id)
    if (!modifier) return false
    modifiers.delete(modifier)
    this.#update(modifier)
    return true
  }

  /** Call it when the level of a research has changed. */
  followResearch(player: Player, tally: Tally): void {
    for (const effect of updateEffects(player, tally))
      this.#update({ ...effect, player, holder: undefined })
  }

  /** Brings up to date what an effect covers, after it has begun or ended. */
  #update(effect: PlacedEffect): void {
    const { scheduler, announcer } = this.#parts
    if (effect.speed !== 1) {
      for (const queue of queuesCoveredBy(effect))
        if (scheduler.updateSpeeds(queue)) announcer.viewChanged(queue.holder)
    }
    if (effect.yields !== 1) this.#updateYields(effect)
    if (effect.cost !== 1) announcer.anythingChanged()
  }

  #updateYields(effect: PlacedEffect): void {
    const { outputs } = this.#parts
    const { player, holder } = effect
    if (holder) {
      if (!holder.queue?.shared) outputs.update(holder as Entity)
      return
    }
    for (const tally of talliesCoveredBy(effect)) {
      if (tally.tech.outputs.length === 0) continue
      if (tally.tech.kind === 'research') outputs.updateResearch(player, tally)
      const live = listItems(tally.entities).filter(({ status }) => status === 'live')
      for (const entity of live.sort((a, b) => a.serial - b.serial)) outputs.update(entity)
    }
  }
}
