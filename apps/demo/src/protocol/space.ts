/** World units along a tile's side. x runs east, y north and z up. */
export const tileSize = 64

/** Tiles along each side of the square map. */
export const mapTiles = 64

export const mapSize = mapTiles * tileSize

/** The game time that one step of the simulation covers. */
export const stepMs = 100

export interface Point {
  readonly x: number
  readonly y: number
}

/** What a tile is made of. Units can walk and buildings can stand only on grass and road. */
export const Ground = { grass: '.', road: ':', tree: 'T', rock: '#', water: '~' } as const

export function isOpenGround(ground: string | undefined): boolean {
  return ground === Ground.grass || ground === Ground.road
}

/** Tiles are numbered row by row from the south-west. A point off the map gets the nearest tile. */
export function tileAt(x: number, y: number): number {
  return tileIndex(y) * mapTiles + tileIndex(x)
}

function tileIndex(coordinate: number): number {
  return Math.min(mapTiles - 1, Math.max(0, Math.floor(coordinate / tileSize)))
}

export function tileCenter(tile: number): Point {
  return {
    x: ((tile % mapTiles) + 0.5) * tileSize,
    y: (Math.floor(tile / mapTiles) + 0.5) * tileSize,
  }
}

/** The nearest centre at which a building `size` tiles wide sits on whole tiles of the map. */
export function snapBuilding({ x, y }: Point, size: number): Point {
  const snap = (coordinate: number): number => {
    const corner = Math.round(coordinate / tileSize - size / 2)
    return (Math.min(mapTiles - size, Math.max(0, corner)) + size / 2) * tileSize
  }
  return { x: snap(x), y: snap(y) }
}

/** The tiles under a building. Its centre must already be aligned to the tiles. */
export function footprint({ x, y }: Point, size: number): number[] {
  const toCorner = ((size - 1) * tileSize) / 2
  const first = tileAt(x - toCorner, y - toCorner)
  return Array.from(
    { length: size * size },
    (_, i) => first + (i % size) + Math.floor(i / size) * mapTiles,
  )
}

/** It avoids `Math.hypot`, whose last digit differs between JavaScript engines. */
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x
  const dy = a.y - b.y
  return Math.sqrt(dx * dx + dy * dy)
}
