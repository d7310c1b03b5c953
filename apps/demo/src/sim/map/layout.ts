import { Ground, mapSize, mapTiles, type Point, tileSize } from '../../protocol/space'

// The map is symmetrical, so only its western half is written here. Positions are in tiles.

const at = (x: number, y: number): Point => ({ x: x * tileSize, y: y * tileSize })
const mirror = ({ x, y }: Point): Point => ({ x: mapSize - x, y })
const bothSides = (points: Point[]): Point[] => points.flatMap((point) => [point, mirror(point)])

export interface Base {
  readonly hall: Point
  /** The mine with more gold comes first. */
  readonly mines: readonly Point[]
  /** Where its army waits. */
  readonly post: Point
}

const westernBases: Base[] = [
  { hall: at(20.5, 27.5), mines: [at(15, 28), at(13, 23), at(12, 32)], post: at(28, 32) },
  { hall: at(23.5, 11.5), mines: [at(18, 11), at(15, 15), at(29, 6)], post: at(30, 30) },
]

/** By seat. */
export const bases: readonly Base[] = westernBases.flatMap((base) => [
  base,
  { hall: mirror(base.hall), mines: base.mines.map(mirror), post: mirror(base.post) },
])

export const beacon = at(32, 27)
export const rifts: readonly Point[] = [at(32, 59), ...bothSides([at(13, 58)])]
export const camps: readonly Point[] = bothSides([at(23.5, 47.5), at(6.5, 38.5)])
export const purses: readonly Point[] = bothSides([at(25.5, 33.5), at(22.5, 48.5), at(5, 38.5)])
export const logPiles: readonly Point[] = bothSides([at(26.5, 23.5), at(24.5, 48.5), at(5.5, 37)])

type Patch = [ground: string, x: number, y: number, width: number, height: number]

/** Ellipses, each with a centre and radii. The first one that covers a tile sets its ground. */
const patches: Patch[] = [
  [Ground.rock, 5, 43.5, 9, 2],
  [Ground.rock, 24, 41.5, 5.5, 1.8],
  [Ground.water, 7, 10, 5, 5.5],
  [Ground.water, 32, 17.5, 3, 2],
  [Ground.tree, 20, 20.5, 5, 2.4],
  [Ground.tree, 22, 4, 5.5, 2.4],
  [Ground.tree, 4, 26, 4.5, 7],
  [Ground.tree, 23.5, 38.8, 3.5, 1.3],
  [Ground.tree, 23, 54, 3.5, 3.5],
  [Ground.tree, 4, 51, 3.5, 4],
  [Ground.tree, 13, 4, 4, 2.5],
]

type Leg = [fromX: number, fromY: number, toX: number, toY: number]

const roads: Leg[] = [
  [32, 59, 32, 25],
  [13, 58, 16.3, 42],
  [16.3, 42, 19, 35.5],
  [19, 35.5, 32, 30],
  [32, 27, 21, 27.5],
  [32, 25, 27, 20],
  [27, 20, 24, 12],
]

function isOnRoad(x: number, y: number, [fromX, fromY, toX, toY]: Leg): boolean {
  const dx = toX - fromX
  const dy = toY - fromY
  const along = Math.min(
    1,
    Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)),
  )
  const offX = x - fromX - along * dx
  const offY = y - fromY - along * dy
  return offX * offX + offY * offY < 0.9
}

function groundAt(column: number, row: number): string {
  const fromSide = Math.min(column, mapTiles - 1 - column)
  const x = fromSide + 0.5
  const y = row + 0.5
  // A number from 0 to 1 that makes the edges uneven.
  const noise = (Math.imul(fromSide * 73 + row * 151, 0x9e3779b1) >>> 24) / 255
  const patch = patches.find(([, centerX, centerY, width, height]) => {
    const dx = (x - centerX) / width
    const dy = (y - centerY) / height
    return dx * dx + dy * dy < 0.85 + noise * 0.3
  })
  if (patch) return patch[0]
  const fromEdge = Math.min(fromSide, row, mapTiles - 1 - row)
  if (fromEdge === 0) return Ground.rock
  if (fromEdge < 1.6 + noise) return Ground.tree
  return roads.some((leg) => isOnRoad(x, y, leg)) ? Ground.road : Ground.grass
}

/** One character for each tile, as a match begins. */
export const ground = Array.from({ length: mapTiles * mapTiles }, (_, tile) =>
  groundAt(tile % mapTiles, Math.floor(tile / mapTiles)),
).join('')
