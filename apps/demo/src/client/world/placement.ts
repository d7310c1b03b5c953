import type { TypeView } from '../../protocol/entities'
import type { Mirror } from '../../protocol/mirror'
import {
  distance,
  footprint,
  isOpenGround,
  type Point,
  snapBuilding,
  tileSize,
} from '../../protocol/space'

export interface Placement {
  readonly at: Point
  /** Each tile under the building, and whether it looks free. */
  readonly tiles: readonly { readonly tile: number; readonly free: boolean }[]
}

/**
 * Where a building would stand, as far as the player can see. The match makes the final decision.
 */
export function previewPlacement(mirror: Mirror, type: TypeView, near: Point): Placement {
  const entities = [...mirror.entities.values()]
  const mine = entities.find(
    (entity) => mirror.typeOf(entity).kind === 'mine' && distance(entity, near) < 2 * tileSize,
  )
  const at = snapBuilding((type.onMine && mine) || near, type.size)
  const taken = new Set(entities.flatMap((entity) => footprint(entity, mirror.typeOf(entity).size)))
  const planned = (mirror.hud.sites ?? []).flatMap((site) =>
    footprint(site.at, mirror.typeNamed(site.type).size),
  )
  const isFree = (tile: number): boolean =>
    !planned.includes(tile) &&
    (type.onMine ? mine !== undefined : isOpenGround(mirror.ground[tile]) && !taken.has(tile))
  return { at, tiles: footprint(at, type.size).map((tile) => ({ tile, free: isFree(tile) })) }
}
