import type { TextTags } from '@rtskit/texttag'

/** Stands in for a unit of a game. The middle of the view is at 0, 0. */
export type Unit = Record<'id' | 'x' | 'y' | 'z', number>

/** Where the units stand, and how often they are hit. */
export interface Crowd {
  /** The area that the units cover, in pixels. */
  readonly width: number
  readonly height: number
  readonly units: number
  /** This many hits come in each `period` ms. Without a period, they come only once. */
  readonly hits: number
  readonly period?: number
  /** Hits land on random units. By default, the units take turns. */
  readonly atRandom?: boolean
  readonly walks?: boolean
  /** Units near the top are further from the camera. */
  readonly hasDepth?: boolean
}

/** Starts hitting invisible units. Returns a function that plays some ms of game time. */
export function startCrowd(
  tags: TextTags,
  crowd: Crowd,
  hit: (unit: Unit) => void,
): (ms: number) => void {
  const units = Array.from({ length: crowd.units }, (_, id) => ({ id, x: 0, y: 0, z: 0 }))
  const startedAt = tags.now
  let hits = 0
  let owed = 0

  // The units form an even spiral, which turns as time passes.
  const place = (): void => {
    for (const unit of units) {
      const radius = Math.sqrt((unit.id + 0.2) / units.length)
      const angle = unit.id * 2.39996 + (tags.now - startedAt) / 4000
      const down = 0.08 + 0.34 * radius * Math.sin(angle)
      const distance = crowd.hasDepth ? 2 ** (-2.5 * down) : 1
      unit.x = distance * crowd.width * 0.4 * radius * Math.cos(angle)
      unit.y = distance * crowd.height * down
      unit.z = crowd.hasDepth ? distance * 500 : 0
    }
  }
  const hitSome = (count: number): void => {
    for (owed += count; owed > 0; owed--) {
      // Stepping by a prime number keeps neighbours from being hit one after another.
      const turn = crowd.atRandom ? Math.floor(tags.random() * units.length) : hits++ * 7919
      hit(units[turn % units.length] as Unit)
    }
  }
  const play = (ms: number): void => {
    tags.advance(ms)
    if (crowd.walks) place()
    if (crowd.period) hitSome((ms * crowd.hits) / crowd.period)
  }

  place()
  // The view starts full.
  if (crowd.period) for (let step = 0; step < 60; step++) play(crowd.period / 60)
  else hitSome(crowd.hits)
  return play
}
