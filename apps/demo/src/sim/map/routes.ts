import createGraph, { type Graph, type Node } from 'ngraph.graph'
import { aStar, type PathFinder } from 'ngraph.path'
import { distance, Ground, mapTiles, type Point, tileAt, tileCenter } from '../../protocol/space'
import { type Grid, nearestTile } from './grid'
import { ground } from './layout'

/**
 * The two tiles that a diagonal step passes between. For a straight step, these are its two ends.
 */
type Sides = readonly [number, number]

const maxRemembered = 4096

function canEverOpen(tile: number): boolean {
  return ground[tile] !== Ground.rock && ground[tile] !== Ground.water
}

function linkTiles(): Graph<Point, Sides> {
  const graph = createGraph<Point, Sides>()
  const tiles = Array.from(ground, (_, tile) => tile).filter(canEverOpen)
  for (const tile of tiles) graph.addNode(tile, tileCenter(tile))
  for (const tile of tiles) {
    for (const [east, north] of [
      [1, 0],
      [-1, mapTiles],
      [0, mapTiles],
      [1, mapTiles],
    ] as const) {
      const other = tile + east + north
      if (canEverOpen(other)) graph.addLink(tile, other, [tile + east, tile + north])
    }
  }
  return graph
}

/** It never changes, so every match in the process shares it. */
const graph = linkTiles()

function apart(a: Node<Point>, b: Node<Point>): number {
  return distance(a.data, b.data)
}

/** Finds routes around obstacles. A route depends only on the grid, so nothing here is saved. */
export class Routes {
  readonly #grid: Grid
  readonly #finder: PathFinder<Point>
  readonly #remembered = new Map<number, readonly Point[]>()
  #revision = -1

  constructor(grid: Grid) {
    this.#grid = grid
    this.#finder = aStar(graph, {
      distance: apart,
      // A high estimate makes the search visit far fewer tiles. Straightening the route afterwards
      // removes most of the detours.
      heuristic: (a, b) => 1.3 * apart(a, b),
      blocked: (to, _from, { data }) =>
        !(grid.isOpen(to.id as number) && grid.isOpen(data[0]) && grid.isOpen(data[1])),
    })
  }

  /** The points to walk through, in reverse order. The route ends as near to `goal` as possible. */
  find(from: Point, goal: Point): Point[] {
    const grid = this.#grid
    if (grid.hasLine(from, goal)) return [{ x: goal.x, y: goal.y }]
    const start = tileAt(from.x, from.y)
    const region = grid.region(start)
    const end = nearestTile(goal, (tile) => grid.region(tile) === region, from)
    if (region === 0 || end === undefined) return []
    const route = [...this.#between(start, end)]
    if (grid.hasLine(tileCenter(end), goal)) route.unshift({ x: goal.x, y: goal.y })
    while (route.length > 1 && grid.hasLine(from, route.at(-2) as Point)) route.pop()
    return route
  }

  #between(start: number, end: number): readonly Point[] {
    if (this.#revision !== this.#grid.revision || this.#remembered.size >= maxRemembered) {
      this.#revision = this.#grid.revision
      this.#remembered.clear()
    }
    const key = start * ground.length + end
    let route = this.#remembered.get(key)
    if (route === undefined) {
      route = this.#straighten(this.#finder.find(start, end).map((node) => node.data))
      this.#remembered.set(key, route)
    }
    return route
  }

  /** Keeps only the ends and the corners. */
  #straighten(points: Point[]): Point[] {
    const kept: Point[] = []
    points.forEach((point, i) => {
      const last = kept.at(-1)
      const next = points[i + 1]
      if (!last || !next || !this.#grid.hasLine(last, next)) kept.push(point)
    })
    return kept
  }
}
