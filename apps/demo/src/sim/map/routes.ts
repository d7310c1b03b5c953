import { mapTiles, type Point, tileAt, tileCenter } from '../../protocol/space'
import { type Grid, nearestTile } from './grid'

/** By tile, how many steps along rows and columns lead to one goal. */
type Distances = Uint16Array

const tileCount = mapTiles * mapTiles
const unreached = 0xffff
const blocked = 0xfffe

/** How many goals keep their distances. Each takes 8 kB. */
const maxRemembered = 256

/**
 * Finds routes around obstacles. One search from a goal serves every unit that goes there. A route
 * depends only on the grid, so nothing here is saved.
 */
export class Routes {
  readonly #grid: Grid
  readonly #remembered = new Map<number, Distances>()
  /** What each search starts from. */
  readonly #blank: Distances = new Uint16Array(tileCount)
  readonly #waiting = new Uint16Array(tileCount)
  #revision = -1

  constructor(grid: Grid) {
    this.#grid = grid
  }

  /** The points to walk through, in reverse order. The route ends as near to `goal` as possible. */
  find(from: Point, goal: Point): Point[] {
    const grid = this.#grid
    if (grid.hasLine(from, goal)) return [{ x: goal.x, y: goal.y }]
    const start = tileAt(from.x, from.y)
    const region = grid.region(start)
    const end = nearestTile(goal, (tile) => grid.region(tile) === region, from)
    if (region === 0 || end === undefined) return []
    const points = descend(this.#distancesTo(end), start)
    if (grid.hasLine(tileCenter(end), goal)) points.push({ x: goal.x, y: goal.y })
    return this.#straighten(from, points).reverse()
  }

  #distancesTo(goal: number): Distances {
    if (this.#revision !== this.#grid.revision) {
      this.#revision = this.#grid.revision
      this.#remembered.clear()
      for (let tile = 0; tile < tileCount; tile++) {
        this.#blank[tile] = this.#grid.isOpen(tile) ? unreached : blocked
      }
    }
    let distances = this.#remembered.get(goal)
    if (!distances) {
      if (this.#remembered.size >= maxRemembered) this.#remembered.clear()
      distances = this.#search(goal)
      this.#remembered.set(goal, distances)
    }
    return distances
  }

  /** A breadth-first search of the goal's whole region. */
  #search(goal: number): Distances {
    const distances = this.#blank.slice()
    const waiting = this.#waiting
    let count = 0
    const reach = (tile: number, steps: number): void => {
      if (distances[tile] !== unreached) return
      distances[tile] = steps
      waiting[count++] = tile
    }
    reach(goal, 0)
    for (let done = 0; done < count; done++) {
      const tile = waiting[done] as number
      const steps = (distances[tile] as number) + 1
      reach(tile - 1, steps)
      reach(tile + 1, steps)
      reach(tile - mapTiles, steps)
      reach(tile + mapTiles, steps)
    }
    return distances
  }

  /** Keeps only the corners and the end. Each corner is found by halving. */
  #straighten(from: Point, points: readonly Point[]): Point[] {
    const kept: Point[] = []
    for (let seen = 0; seen < points.length; seen++) {
      const corner = kept.at(-1) ?? from
      let hidden = points.length
      for (let probe = hidden - 1; probe > seen; probe = (seen + hidden) >> 1) {
        if (this.#grid.hasLine(corner, points[probe] as Point)) seen = probe
        else hidden = probe
      }
      kept.push(points[seen] as Point)
    }
    return kept
  }
}

/** The centres of the tiles from `start` to the goal. It steps diagonally wherever it can. */
function descend(distances: Distances, start: number): Point[] {
  const points = [tileCenter(start)]
  const stepsFrom = (tile: number): number => distances[tile] as number
  /** The way along one axis that leads nearer, or 0. */
  const slope = (tile: number, axis: number): number =>
    stepsFrom(tile + axis) < stepsFrom(tile)
      ? axis
      : stepsFrom(tile - axis) < stepsFrom(tile)
        ? -axis
        : 0
  for (let tile = start; stepsFrom(tile) > 0; ) {
    const east = slope(tile, 1)
    const north = slope(tile, mapTiles)
    tile += stepsFrom(tile + east + north) < stepsFrom(tile) ? east + north : north
    points.push(tileCenter(tile))
  }
  return points
}
