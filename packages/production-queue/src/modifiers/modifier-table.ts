import type { EntityId } from '@rtskit/common/host'
import { DeadlineHeap, type Scheduled } from '@rtskit/common/time'
import type { CheckedEffect } from '../catalog/tech'
import type { ModifierScope, Player, QueueHolder, Tally } from '../state/records'

/** An effect on one player or, with `holder`, on one of their producers. */
export interface PlacedEffect extends CheckedEffect {
  readonly player: Player
  readonly holder: QueueHolder | undefined
}

/** A modifier that the host has set. */
export interface CheckedModifier extends PlacedEffect, Scheduled {
  readonly id: EntityId
  /** Its `types` as they were given, so that a save can follow a group that has changed. */
  readonly typeNames: readonly string[] | undefined
  /** In µs, or `Infinity`. */
  readonly endsAt: number
}

function setInScope(scope: ModifierScope, effect: CheckedEffect, isInForce: boolean): void {
  scope.modifiers ??= new Set()
  if (isInForce) scope.modifiers.add(effect)
  else scope.modifiers.delete(effect)
  if (scope.modifiers.size === 0) scope.modifiers = undefined
}

/** Puts in force the effects of a research up to its level. Returns those that began or ended. */
export function updateEffects(player: Player, { tech, live }: Tally): CheckedEffect[] {
  return tech.effects.flatMap((effects, level) =>
    effects.filter((effect) => {
      const wasInForce = player.modifiers?.has(effect) ?? false
      setInScope(player, effect, level < live)
      return wasInForce !== level < live
    }),
  )
}

/** The host's modifiers, by id and by the time at which they end. It changes no job. */
export class ModifierTable {
  /** In the order in which they were set. A save keeps that order. */
  readonly #byId = new Map<EntityId, CheckedModifier>()
  readonly #ending = new DeadlineHeap<CheckedModifier>()
  #lastSerial = 0

  get nextDeadline(): number {
    return this.#ending.nextDeadline
  }

  due(time: number): CheckedModifier | undefined {
    return this.#ending.due(time)
  }

  get(id: EntityId): CheckedModifier | undefined {
    return this.#byId.get(id)
  }

  values(): CheckedModifier[] {
    return [...this.#byId.values()]
  }

  /** Its id must not be in use. */
  add(modifier: CheckedModifier): void {
    this.#byId.set(modifier.id, modifier)
    setInScope(modifier.holder ?? modifier.player, modifier, true)
    if (modifier.endsAt < Infinity)
      this.#ending.schedule(modifier, modifier.endsAt, ++this.#lastSerial)
  }

  delete(modifier: CheckedModifier): void {
    this.#byId.delete(modifier.id)
    setInScope(modifier.holder ?? modifier.player, modifier, false)
    this.#ending.remove(modifier)
  }

  /** Deletes the modifiers that are set on a player or a producer. */
  deleteAll({ modifiers }: ModifierScope): void {
    if (!modifiers) return
    for (const effect of modifiers) if ('id' in effect) this.delete(effect as CheckedModifier)
  }
}
