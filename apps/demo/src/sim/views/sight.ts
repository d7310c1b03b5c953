import { mapTiles, tileAt, tileSize } from '../../protocol/space'
import type { Entity } from '../entity'

/** What the defenders can see. They share their vision, so they all use the same instance. */
export class Sight {
  /**
   * How many units can see each tile. During an update, it holds the difference from the previous
   * tile.
   */
  readonly #watchers = new Int32Array(mapTiles * mapTiles + 1)

  update(entities: Iterable<Entity>): void {
    const watchers = this.#watchers.fill(0)
    for (const { side, x, y, type } of entities) {
      if (side === 'vale') this.#shine(tileAt(x, y), Math.round(type.sight / tileSize))
    }
    for (let tile = 0, count = 0; tile < watchers.length; tile++) {
      count += watchers[tile] as number
      watchers[tile] = count
    }
  }

  /**
   * The land and its buildings are always visible. Only the Gloom's creatures can be out of sight.
   */
  reveals({ side, type, x, y }: Entity): boolean {
    return side !== 'gloom' || type.speed === 0 || this.#watchers[tileAt(x, y)] !== 0
  }

  /** Marks where each row of a disc begins and ends. */
  #shine(tile: number, reach: number): void {
    const watchers = this.#watchers
    const column = tile % mapTiles
    const row = Math.floor(tile / mapTiles)
    for (let y = Math.max(0, row - reach); y <= Math.min(mapTiles - 1, row + reach); y++) {
      const half = Math.floor(Math.sqrt(reach * reach - (y - row) * (y - row)))
      const first = y * mapTiles + Math.max(0, column - half)
      const past = y * mapTiles + Math.min(mapTiles, column + half + 1)
      watchers[first] = (watchers[first] as number) + 1
      watchers[past] = (watchers[past] as number) - 1
    }
  }
}
