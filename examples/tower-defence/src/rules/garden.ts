/** A place in the garden, in world units with y down. */
export interface Point {
  readonly x: number
  readonly y: number
}

/** The size of the world. */
export const garden = { width: 1200, height: 560 }

/** Where the trail ends. */
export const lantern: Point = { x: 1100, y: 300 }

/** Where the trail begins, out of sight. */
export const entrance: Point = { x: -40, y: 140 }

/** The corners of the beetles' trail. */
export const trail: readonly Point[] = [
  entrance,
  { x: 280, y: 140 },
  { x: 280, y: 440 },
  { x: 560, y: 440 },
  { x: 560, y: 140 },
  { x: 840, y: 140 },
  { x: 840, y: 300 },
  lantern,
]

/** Where towers can grow. A plot's index is its tower's id in production. */
export const plots: readonly Point[] = [
  { x: 190, y: 230 },
  { x: 370, y: 350 },
  { x: 470, y: 250 },
  { x: 650, y: 230 },
  { x: 650, y: 400 },
  { x: 750, y: 250 },
  { x: 930, y: 210 },
  { x: 950, y: 390 },
]

/** The length of a straight line. */
export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y)
}

/** The place and heading after walking this far, or `undefined` at the lantern. */
export function alongTrail(walked: number): (Point & { heading: number }) | undefined {
  let from = entrance
  let left = walked
  for (const to of trail.slice(1)) {
    if (left < distance(from, to)) {
      const heading = Math.atan2(to.y - from.y, to.x - from.x)
      return { x: from.x + Math.cos(heading) * left, y: from.y + Math.sin(heading) * left, heading }
    }
    left -= distance(from, to)
    from = to
  }
  return undefined
}
