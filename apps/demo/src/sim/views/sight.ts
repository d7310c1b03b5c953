import { mapTiles, tileAt, tileSize } from '../../protocol/space'
import type { Entity } from '../entity'

/** What the defenders can see. They share their vision, so one of these serves them all. */
export class Sight {
  readonly #lit = new Uint8Array(mapTiles * mapTiles)
  /** The longest sight, in tiles, already shone from each tile. */
  readonly #shone = new Uint8Array(mapTiles * mapTiles)

  update(entities: Iterable<Entity>): void {
    this.#lit.fill(0)
    this.#shone.fill(0)
    for (const { side, x, y, type } of entities) {
      if (side === 'vale') this.#shine(tileAt(x, y), Math.round(type.sight / tileSize))
    }
  }

  /** The land and what stands on it are known. Only the Gloom's creatures hide in the dark. */
  reveals({ side, type, x, y }: Entity): boolean {
    return side !== 'gloom' || type.speed === 0 || this.#lit[tileAt(x, y)] === 1
  }

  #shine(tile: number, reach: number): void {
    if ((this.#shone[tile] as number) >= reach) return
    this.#shone[tile] = reach
    const column = tile % mapTiles
    const row = Math.floor(tile / mapTiles)
    for (let y = Math.max(0, row - reach); y <= Math.min(mapTiles - 1, row + reach); y++) {
      const half = Math.floor(Math.sqrt(reach * reach - (y - row) * (y - row)))
      const west = Math.max(0, column - half)
      const east = Math.min(mapTiles - 1, column + half)
      for (let x = west; x <= east; x++) this.#lit[y * mapTiles + x] = 1
    }
  }
}
