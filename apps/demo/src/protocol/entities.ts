import type { Point } from './space'

/** What a client knows of a kind of unit, building or object. */
export interface TypeView {
  /** Four characters, such as `'farm'`. */
  readonly id: string
  readonly name: string
  readonly description: string
  readonly kind: 'unit' | 'building' | 'mine' | 'pickup'
  /** The width of its footprint in tiles. It is 0 if it does not block the way. */
  readonly size: number
  /** In world units, like `sight` and `range`. */
  readonly radius: number
  readonly sight: number
  readonly range: number
  /** It is 0 if this type cannot be hurt. */
  readonly maxHealth: number
  /** The damage of one normal hit. It is 0 if this type cannot attack. */
  readonly damage: number
  readonly gathers: boolean
  readonly musters: boolean
  readonly rallies: boolean
  /** Whether it is built on a gold mine, not on open ground. */
  readonly onMine: boolean
}

export const activities = ['idle', 'walk', 'attack', 'work', 'inside', 'site', 'wait'] as const

/**
 * `inside` a mine is not drawn. A `site` is a building under construction. To `wait` is to stand
 * still with an order, as in the line for a mine.
 */
type Activity = (typeof activities)[number]

export const loads = ['none', 'gold', 'lumber'] as const

/** One entity as a player sees it. */
export interface EntityView extends Point {
  readonly id: number
  /** An index into the welcome's `types`. */
  readonly type: number
  readonly owner: number
  /** In percent, rounded up. A site's health rises as it is built. */
  readonly health: number
  readonly activity: Activity
  readonly carrying: (typeof loads)[number]
  /** A hero's level; 0 for anything else. */
  readonly level: number
}

/** How many numbers an entity takes in a frame. */
const rowLength = 7

export type EntityRow = [number, number, number, number, number, number, number]

/** Entities are sent as rows of small whole numbers, which take few bytes. */
export function toRow(entity: EntityView): EntityRow {
  const { id, type, owner, x, y, health, activity, carrying, level } = entity
  const state = activities.indexOf(activity) | (loads.indexOf(carrying) << 3) | (level << 5)
  return [id, type, owner, Math.round(x), Math.round(y), health, state]
}

export function* fromRows(rows: readonly number[]): Generator<EntityView> {
  for (let at = 0; at < rows.length; at += rowLength) {
    const [id, type, owner, x, y, health, state] = rows.slice(at, at + rowLength) as EntityRow
    const activity = activities[state & 7] ?? 'idle'
    const carrying = loads[(state >> 3) & 3] ?? 'none'
    yield { id, type, owner, x, y, health, activity, carrying, level: state >> 5 }
  }
}
