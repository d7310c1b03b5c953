import { type EntityRow, toRow } from '../../protocol/entities'
import { type Entity, levelOf } from '../entity'
import type { World } from '../world'
import { Sight } from './sight'

/** The parts of a frame that are the same for every defender. */
export interface BattlefieldChanges {
  readonly entities: number[]
  readonly gone: number[]
  readonly felled: number[]
}

function rowOf(entity: Entity): EntityRow {
  const { id, type, owner, x, y, order, carrying } = entity
  const activity = entity.activity === 'idle' && order.kind !== 'guard' ? 'wait' : entity.activity
  const health = type.maxHealth > 0 ? Math.ceil((100 * entity.health) / type.maxHealth) : 100
  const level = levelOf(entity)
  return toRow({ id, type: type.index, owner, x, y, health, activity, carrying, level })
}

function isSame(before: EntityRow | undefined, row: EntityRow): boolean {
  if (!before) return false
  for (let i = 0; i < row.length; i++) if (before[i] !== row[i]) return false
  return true
}

/** Remembers what the defenders were last shown, so that only changes are sent. */
export class Battlefield {
  readonly #world: World
  readonly #sight = new Sight()
  readonly #rows = new Map<number, EntityRow>()
  readonly #felled = new Set<number>()
  #gridRevision = -1

  constructor(world: World) {
    this.#world = world
  }

  shows(entity: number): boolean {
    return this.#rows.has(entity)
  }

  /** Everything that has been shown, for a client that has just connected. */
  whole(): BattlefieldChanges {
    return { entities: [...this.#rows.values()].flat(), gone: [], felled: [...this.#felled] }
  }

  /** What has changed since the last call. */
  update(): BattlefieldChanges {
    const { entities } = this.#world
    const changes: BattlefieldChanges = { entities: [], gone: [], felled: this.#newlyFelled() }
    this.#sight.update(entities.values())
    for (const id of this.#rows.keys()) {
      const entity = entities.get(id)
      if (entity && this.#sight.reveals(entity)) continue
      this.#rows.delete(id)
      changes.gone.push(id)
    }
    for (const entity of entities.values()) {
      if (!this.#sight.reveals(entity)) continue
      const row = rowOf(entity)
      if (isSame(this.#rows.get(entity.id), row)) continue
      this.#rows.set(entity.id, row)
      changes.entities.push(...row)
    }
    return changes
  }

  #newlyFelled(): number[] {
    const { grid } = this.#world
    if (grid.revision === this.#gridRevision) return []
    this.#gridRevision = grid.revision
    const tiles = grid.felledTrees().filter((tile) => !this.#felled.has(tile))
    for (const tile of tiles) this.#felled.add(tile)
    return tiles
  }
}
