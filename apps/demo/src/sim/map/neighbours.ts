import KDBush from 'kdbush'
import type { Point } from '../../protocol/space'
import type { Entity } from '../entity'

/** Finds entities near a point, by where they stood when the step began. */
export class Neighbours {
  #entities: readonly Entity[] = []
  #index = new KDBush(0).finish()
  #found = new Uint32Array(0)

  update(entities: readonly Entity[]): void {
    this.#entities = entities
    this.#index = new KDBush(entities.length, 16, Int16Array)
    for (const { x, y } of entities) this.#index.add(x, y)
    this.#index.finish()
    if (this.#found.length < entities.length) this.#found = new Uint32Array(entities.length * 2)
  }

  /** Some of the entities may have died since then. `visit` must not start another search. */
  forEach({ x, y }: Point, radius: number, visit: (entity: Entity) => void): void {
    const count = this.#index.withinInto(x, y, radius, this.#found)
    for (let i = 0; i < count; i++) visit(this.#entities[this.#found[i] as number] as Entity)
  }
}
