import { distance, mapTiles, type Point, tileAt, tileCenter, tileSize } from '../../protocol/space'
import { type Grid, nearestTile } from './grid'

/** By tile, how many steps along rows and columns lead to one goal. */
type Distances = Uint16Array

const tileCount = mapTiles * mapTiles
const sides = [-1, 1, -mapTiles, mapTiles]
const unreached = 0xffff
const blocked = 0xfffe

/** Far goals in one square of this many tiles each way share a search. */
const squareTiles = 4
const far = 2 * squareTiles * tileSize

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
    const points = this.#between(start, end)
    if (grid.hasLine(tileCenter(end), goal)) points.push({ x: goal.x, y: goal.y })
    return this.#straighten(from, points).reverse()
  }

  /** A long way leads through the middle of the goal's square, if that is only a short detour. */
  #between(start: number, end: number): Point[] {
    const isFar = distance(tileCenter(start), tileCenter(end)) > far
    const hub = isFar ? nearestTile(middleOfSquare(end), (tile) => this.#grid.isOpen(tile)) : end
    const shared = this.#distancesTo(hub ?? end)
    if ((shared[end] as number) > 2 * squareTiles) return descend(this.#distancesTo(end), start)
    return descend(shared, start).concat(descend(shared, end).reverse().slice(1))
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
    distances[goal] = 0
    waiting[0] = goal
    for (let done = 0, count = 1; done < count; done++) {
      const tile = waiting[done] as number
      const steps = (distances[tile] as number) + 1
      for (let side = 0; side < sides.length; side++) {
        const next = tile + (sides[side] as number)
        if (distances[next] !== unreached) continue
        distances[next] = steps
        waiting[count++] = next
      }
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

function middleOfSquare(tile: number): Point {
  const middle = (index: number): number => index - (index % squareTiles) + squareTiles / 2
  return tileCenter(middle(Math.floor(tile / mapTiles)) * mapTiles + middle(tile % mapTiles))
}

/** Whether the step from a tile leads nearer to the goal. */
function leadsNearer(distances: Distances, tile: number, step: number): boolean {
  return (distances[tile + step] as number) < (distances[tile] as number)
}

/** The step along one axis that leads nearer, or 0. */
function stepAlong(distances: Distances, tile: number, axis: number): number {
  if (leadsNearer(distances, tile, axis)) return axis
  return leadsNearer(distances, tile, -axis) ? -axis : 0
}

/** The centres of the tiles from `start` to the goal. It steps diagonally wherever it can. */
function descend(distances: Distances, start: number): Point[] {
  const points = [tileCenter(start)]
  for (let tile = start; distances[tile] !== 0; ) {
    const east = stepAlong(distances, tile, 1)
    const north = stepAlong(distances, tile, mapTiles)
    tile += leadsNearer(distances, tile, east + north) ? east + north : north
    points.push(tileCenter(tile))
  }
  return points
}
