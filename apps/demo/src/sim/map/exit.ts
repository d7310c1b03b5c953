import { distance, footprint, type Point, tileCenter, tileSize } from '../../protocol/space'
import type { Entity } from '../entity'
import type { Grid } from './grid'

/** An open tile that touches the building, on the side of its rally point. */
export function findExit(grid: Grid, building: Entity): Point | undefined {
  const toward = building.rally?.at ?? { x: building.x, y: building.y - tileSize * 4 }
  let exit: Point | undefined
  for (const tile of footprint(building, building.type.size + 2)) {
    const center = tileCenter(tile)
    if (!grid.isOpen(tile)) continue
    if (!exit || distance(center, toward) < distance(exit, toward)) exit = center
  }
  return exit
}
