import type { Bounty } from '@rtskit/economy'
import type { Resource } from './towers'

/** A kind of beetle. */
export interface Breed {
  readonly name: 'weevil' | 'skitter' | 'stag'
  readonly health: number
  /** In world units per second. */
  readonly speed: number
  /** The lives that it takes if it reaches the lantern. */
  readonly bite: number
  readonly bounty: Bounty<Resource>
}

const weevil: Breed = {
  name: 'weevil',
  health: 34,
  speed: 90,
  bite: 1,
  bounty: { amber: { plus: 6, dice: 1, sides: 4 } },
}
const skitter: Breed = {
  name: 'skitter',
  health: 22,
  speed: 160,
  bite: 1,
  bounty: { amber: { plus: 4, dice: 1, sides: 3 } },
}
const stag: Breed = {
  name: 'stag',
  health: 380,
  speed: 70,
  bite: 4,
  bounty: { amber: { plus: 30 }, sparks: { plus: 1 } },
}

/** Milliseconds before each wave. */
export const waveInterval = 15_000

/** `gap` is the milliseconds between one beetle and the next. */
export const waves = [
  { breed: weevil, count: 8, gap: 900 },
  { breed: skitter, count: 14, gap: 450 },
  { breed: stag, count: 2, gap: 3000 },
  { breed: weevil, count: 26, gap: 300 },
  { breed: stag, count: 7, gap: 1000 },
]
