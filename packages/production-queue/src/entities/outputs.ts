import type { EntityId } from '@rtskit/common/host'
import type { Output } from '../catalog/definitions'
import type { Tech } from '../catalog/tech'
import { modifiedRates } from '../modifiers/factors'
import type { Entity, Player, Tally } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { SharedTreasury } from '../treasury/shared-treasury'

/** The key of a research, unless another production on the treasury has taken it. */
export function researchKey(player: number, name: string): string {
  return `research:${player}:${name}`
}

/** Tells the treasury what each live entity, and each research, yields and stores. */
export class Outputs {
  readonly #treasury: CheckedTreasury
  readonly #sharing: SharedTreasury

  constructor(treasury: CheckedTreasury, sharing: SharedTreasury) {
    this.#treasury = treasury
    this.#sharing = sharing
  }

  /** Call it after a change to an entity's status, owner, type or modifiers. */
  update(entity: Entity, oldType = entity.type): void {
    if (entity.type.outputs.length > 0 || oldType.outputs.length > 0) this.rewrite(entity)
  }

  /** Like `update`, for an entity that may have had outputs under another catalog. */
  rewrite(entity: Entity): void {
    const { key, status, type, player } = entity
    // The host may have a flow or a store of its own that has the entity's id.
    const id = `unit:${JSON.stringify(key)}`
    this.#send(id, status === 'live' ? type.outputs[0] : undefined, type, player, entity)
  }

  updateResearch(player: Player, tally: Tally): void {
    const { tech, live } = tally
    const output = tech.outputs[live - 1]
    if (output) tally.key ??= this.#sharing.takeKey(researchKey(player.number, tech.name))
    if (tally.key === undefined) return
    this.#send(tally.key, output, tech, player)
    if (output) return
    this.#sharing.releaseKey(tally.key)
    tally.key = undefined
  }

  #send(id: EntityId, output: Output | undefined, tech: Tech, player: Player, unit?: Entity): void {
    const { yields, stores } = output ?? {}
    const owner = player.number
    this.#treasury.storage.send(id, stores && { owner, stores })
    this.#treasury.flow.send(
      id,
      yields && { owner, rates: modifiedRates(yields, tech, player, unit) },
    )
  }
}
