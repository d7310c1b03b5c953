import type { Point } from './space'

/** What a client knows of a kind of unit, building or object. */
export interface TypeView {
  /** Four characters, such as `'farm'`. */
  readonly id: string
  readonly name: string
  readonly description: string
  readonly kind: 'unit' | 'building' | 'mine' | 'pickup'
  /** Tiles along a side of its footprint; 0 for what does not block the way. */
  readonly size: number
  /** World units, as are `sight` and `range`. */
  readonly radius: number
  readonly sight: number
  readonly range: number
  /** 0 for what cannot be hurt. */
  readonly maxHealth: number
  /** Of one plain hit; 0 for what cannot attack. */
  readonly damage: number
  readonly gathers: boolean
  readonly musters: boolean
  readonly rallies: boolean
  /** Is placed on a gold mine rather than on open ground. */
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
  /** Percent, rounded up. A site's health rises as it is built. */
  readonly health: number
  readonly activity: Activity
  readonly carrying: (typeof loads)[number]
  /** A hero's level; 0 for anything else. */
  readonly level: number
}

/** How many numbers an entity takes in a frame. */
const rowLength = 7

export type EntityRow = [number, number, number, number, number, number, number]

/** Entities travel as rows of small whole numbers, which pack tightly. */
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
