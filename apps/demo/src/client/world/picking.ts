import { Box3, MathUtils, Vector3 } from 'three'
import { distance, Ground, mapSize, type Point, tileAt, tileCenter } from '../../protocol/space'
import type { Actor } from './actor'
import type { Camera } from './camera'

/** The heights at which to test whether a pixel is on a tree, from the top down. */
const treeHeights = [70, 45, 20]

export function onMap({ x, y }: Point): Point {
  return { x: MathUtils.clamp(x, 0, mapSize), y: MathUtils.clamp(y, 0, mapSize) }
}

/**
 * The actor under a pixel. Small things are preferred to buildings, which would otherwise hide
 * them.
 */
export function actorAt(actors: Iterable<Actor>, camera: Camera, pixel: Point): Actor | undefined {
  const ray = camera.rayThrough(pixel)
  const bounds = new Box3()
  let best: Actor | undefined
  let bestScore = Number.POSITIVE_INFINITY
  for (const actor of actors) {
    const { x, y, type, height } = actor
    const reach = type.size > 0 ? actor.reach * 0.9 : actor.reach + 5
    bounds.set(
      new Vector3(x - reach, y - reach, 0),
      new Vector3(x + reach, y + reach, height * 0.8),
    )
    if (actor.view.activity === 'inside' || !ray.intersectsBox(bounds)) continue
    const score = distance(camera.toScreen(actor, height * 0.4), pixel) + (type.size > 0 ? 30 : 0)
    if (score >= bestScore) continue
    best = actor
    bestScore = score
  }
  return best
}

export function actorsInBox(actors: Iterable<Actor>, camera: Camera, a: Point, b: Point): Actor[] {
  return [...actors].filter((actor) => {
    const { x, y } = camera.toScreen(actor, actor.height * 0.4)
    const slack = actor.reach * camera.magnification
    const isBetween = (value: number, from: number, to: number): boolean =>
      value >= Math.min(from, to) - slack && value <= Math.max(from, to) + slack
    return actor.view.activity !== 'inside' && isBetween(x, a.x, b.x) && isBetween(y, a.y, b.y)
  })
}

/** The place on the map under a pixel. For a pixel on a tree, this is the foot of the tree. */
export function placeAt(ground: readonly string[], camera: Camera, pixel: Point): Point {
  for (const z of treeHeights) {
    const at = camera.toGround(pixel, z)
    const tile = tileAt(at.x, at.y)
    if (ground[tile] === Ground.tree && distance(at, tileCenter(tile)) < 34) return tileCenter(tile)
  }
  return onMap(camera.toGround(pixel))
}
