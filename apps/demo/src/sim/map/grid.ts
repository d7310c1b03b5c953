import {
  distance,
  Ground,
  isOpenGround,
  mapTiles,
  type Point,
  tileAt,
  tileCenter,
  tileSize,
} from '../../protocol/space'
import { ground } from './layout'

/** How near a unit's centre may come to a blocked tile, in world units. */
export const clearance = 14

const loadsPerTree = 8

/**
 * Which tiles can be walked on. The map's edge is rock, so every open tile has all its neighbours.
 */
export class Grid {
  /** By tile, how many loads have been taken from each tree that workers have used. */
  readonly chopped = new Map<number, number>()
  /** Changes whenever a tile opens or closes. */
  revision = 0
  /** By tile, how many open tiles follow one another to the east, counting itself. */
  readonly #run = Uint8Array.from(ground, (tile) => Number(isOpenGround(tile)))
  readonly #regions = new Uint16Array(ground.length)
  #regionsRevision = -1

  constructor() {
    for (let row = 0; row < mapTiles; row++) this.#countRuns(row)
  }

  isOpen(tile: number): boolean {
    return (this.#run[tile] ?? 0) > 0
  }

  setOpen(tiles: readonly number[], open: boolean): void {
    for (const tile of tiles) {
      this.#run[tile] = Number(open)
      this.#countRuns(Math.floor(tile / mapTiles))
    }
    this.revision++
  }

  hasTree(tile: number): boolean {
    return ground[tile] === Ground.tree && (this.chopped.get(tile) ?? 0) < loadsPerTree
  }

  chop(tile: number, loads = 1): void {
    this.chopped.set(tile, (this.chopped.get(tile) ?? 0) + loads)
    if (!this.hasTree(tile)) this.setOpen([tile], true)
  }

  felledTrees(): number[] {
    return [...this.chopped.keys()].filter((tile) => !this.hasTree(tile))
  }

  /** Whether a unit can stand here. */
  fits(x: number, y: number): boolean {
    return (
      this.isOpen(tileAt(x - clearance, y - clearance)) &&
      this.isOpen(tileAt(x + clearance, y - clearance)) &&
      this.isOpen(tileAt(x - clearance, y + clearance)) &&
      this.isOpen(tileAt(x + clearance, y + clearance))
    )
  }

  /** Whether a unit can walk straight from one point to the other. It checks a row at a time. */
  hasLine(from: Point, to: Point): boolean {
    const south = from.y <= to.y ? from : to
    const north = south === from ? to : from
    const slope = (north.x - south.x) / (north.y - south.y)
    const lastRow = Math.floor((north.y + clearance) / tileSize)
    for (let row = Math.floor((south.y - clearance) / tileSize); row <= lastRow; row++) {
      // Where the unit's centre is when it first touches this row, and when it last does.
      const low = row * tileSize - clearance
      const high = low + tileSize + 2 * clearance
      const enters = low <= south.y ? south.x : south.x + (low - south.y) * slope
      const leaves = high >= north.y ? north.x : south.x + (high - south.y) * slope
      const west = Math.floor((Math.min(enters, leaves) - clearance) / tileSize)
      const east = Math.floor((Math.max(enters, leaves) + clearance) / tileSize)
      if ((this.#run[row * mapTiles + west] ?? 0) <= east - west) return false
    }
    return true
  }

  /** Tiles that a unit can walk between have the same number. A blocked tile has 0. */
  region(tile: number): number {
    if (this.#regionsRevision !== this.revision) this.#findRegions()
    return this.#regions[tile] ?? 0
  }

  /** Whether a unit in this region can stand right beside the tile. */
  touches(tile: number, region: number): boolean {
    return [-1, 1, -mapTiles, mapTiles].some((side) => this.region(tile + side) === region)
  }

  #countRuns(row: number): void {
    for (let tile = (row + 1) * mapTiles - 1, run = 0; tile >= row * mapTiles; tile--) {
      run = this.isOpen(tile) ? run + 1 : 0
      this.#run[tile] = run
    }
  }

  #findRegions(): void {
    this.#regionsRevision = this.revision
    const regions = this.#regions.fill(0)
    const waiting: number[] = []
    for (let start = 0; start < regions.length; start++) {
      for (let tile: number | undefined = start; tile !== undefined; tile = waiting.pop()) {
        if (regions[tile] !== 0 || !this.isOpen(tile)) continue
        regions[tile] = start
        waiting.push(tile - 1, tile + 1, tile - mapTiles, tile + mapTiles)
      }
    }
  }
}

/**
 * Searches outward from `center`, up to `reach` tiles. Of the accepted tiles in the first ring
 * that has any, returns the nearest to `favour`.
 */
export function nearestTile(
  center: Point,
  accepts: (tile: number) => boolean,
  favour = center,
  reach = mapTiles,
): number | undefined {
  const middle = tileAt(center.x, center.y)
  const column = middle % mapTiles
  const row = Math.floor(middle / mapTiles)
  let best: number | undefined
  let bestDistance = Number.POSITIVE_INFINITY
  for (let ring = 0; ring <= reach && best === undefined; ring++) {
    for (let y = Math.max(0, row - ring); y <= Math.min(mapTiles - 1, row + ring); y++) {
      const stride = Math.abs(y - row) === ring ? 1 : 2 * ring
      for (let x = column - ring; x <= column + ring; x += stride) {
        const tile = y * mapTiles + x
        if (x < 0 || x >= mapTiles || !accepts(tile)) continue
        const away = distance(tileCenter(tile), favour)
        if (away >= bestDistance) continue
        best = tile
        bestDistance = away
      }
    }
  }
  return best
}
