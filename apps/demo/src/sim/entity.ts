import * as v from 'valibot'
import { pointSchema, whole } from '../protocol/commands'
import { activities, loads } from '../protocol/entities'
import { distance, type Point, tileSize } from '../protocol/space'
import type { UnitType } from './content'
import { areFoes, type Side, sideOf } from './players'

const amount = v.pipe(v.number(), v.finite(), v.minValue(0))

export const orderSchema = v.variant('kind', [
  // With no order, a fighter defends this spot and comes back to it.
  v.object({ kind: v.literal('guard'), at: pointSchema }),
  v.object({ kind: v.literal('move'), at: pointSchema }),
  v.object({ kind: v.literal('advance'), at: pointSchema }),
  v.object({ kind: v.literal('attack'), target: whole }),
  v.object({ kind: v.literal('collect'), target: whole }),
  v.object({ kind: v.literal('deliver'), target: whole }),
  v.object({ kind: v.literal('mine'), target: whole }),
  v.object({ kind: v.literal('crew'), target: whole }),
  v.object({ kind: v.literal('chop'), tile: whole }),
  v.object({ kind: v.literal('glow'), tile: whole }),
  v.object({ kind: v.literal('build'), type: v.string(), at: pointSchema }),
])

export type Order = Readonly<v.InferOutput<typeof orderSchema>>
export type OrderOf<Kind extends Order['kind']> = Extract<Order, { kind: Kind }>

/** An entity as it is saved. Times are in ticks, and an id of 0 means no entity. */
export const entitySchema = v.object({
  id: whole,
  type: v.string(),
  owner: whole,
  x: amount,
  y: amount,
  health: amount,
  activity: v.picklist(activities),
  order: orderSchema,
  /** The orders that wait behind it. */
  queued: v.array(orderSchema),
  /** What a levy goes back to when the muster ends. */
  shelved: v.array(orderSchema),
  /** The points still to walk through, in reverse order. */
  route: v.array(pointSchema),
  /** The tile that the route was planned to. */
  routeGoal: whole,
  /** How long other units have been in its way near the end of its route. */
  jostled: whole,
  foe: whole,
  nextStrike: whole,
  /** The time spent on the current load, or since a mine's last payment. */
  work: whole,
  carrying: v.picklist(loads),
  /** What is left in a mine, or what a settler carries. */
  stock: whole,
  /** The unit in each work place of a mine. */
  crew: v.array(whole),
  rally: v.nullable(v.object({ at: pointSchema, target: v.optional(whole) })),
  experience: whole,
  illusion: v.boolean(),
  /** Whether a trickster has made its illusions. */
  conjured: v.boolean(),
})

type SavedEntity = v.InferOutput<typeof entitySchema>

export interface Entity extends Omit<SavedEntity, 'type'> {
  type: UnitType
  readonly side: Side
}

export function createEntity(id: number, type: UnitType, owner: number, { x, y }: Point): Entity {
  return {
    id,
    type,
    owner,
    side: sideOf(owner),
    x,
    y,
    health: type.maxHealth,
    activity: 'idle',
    order: { kind: 'guard', at: { x, y } },
    queued: [],
    shelved: [],
    route: [],
    routeGoal: 0,
    jostled: 0,
    foe: 0,
    nextStrike: 0,
    work: 0,
    carrying: 'none',
    stock: 0,
    crew: [],
    rally: null,
    experience: 0,
    illusion: false,
    conjured: false,
  }
}

export function positionOf({ x, y }: Point): Point {
  return { x, y }
}

/** Stops whatever the unit was doing. With no new order, it waits for the next one. */
export function giveOrder(unit: Entity, order?: Order | null): void {
  unit.order = order ?? { kind: 'guard', at: positionOf(unit) }
  unit.route = []
  unit.activity = 'idle'
  unit.foe = unit.work = unit.jostled = 0
}

/** The point of a square that is nearest to `from`. `half` is half of the square's width. */
export function nearestInSquare(from: Point, center: Point, half: number): Point {
  return {
    x: Math.min(center.x + half, Math.max(center.x - half, from.x)),
    y: Math.min(center.y + half, Math.max(center.y - half, from.y)),
  }
}

/** The space between a unit's edge and that of a footprint `size` tiles wide. */
export function gapToSquare(unit: Entity, center: Point, size: number): number {
  return distance(unit, nearestInSquare(unit, center, (size * tileSize) / 2)) - unit.type.radius
}

/** The space between two entities' edges. */
export function gap(unit: Entity, other: Entity): number {
  if (other.type.size > 0) return gapToSquare(unit, other, other.type.size)
  return distance(unit, other) - unit.type.radius - other.type.radius
}

const maxLevel = 10

/** It is 0 for anything but a hero. Each level takes longer to reach than the one before. */
export function levelOf({ type, experience }: Pick<Entity, 'type' | 'experience'>): number {
  return type.hero ? Math.min(maxLevel, 1 + Math.floor(Math.sqrt(experience / 400))) : 0
}

/** Whether a kill counts for the leaderboard and a hero's level. Friends and illusions do not. */
export function isTrueFoe(killer: Entity, victim: Entity): boolean {
  return areFoes(killer.side, victim.side) && !victim.illusion
}

export function canBeHurt(entity: Entity): boolean {
  return entity.type.maxHealth > 0 && entity.activity !== 'inside'
}
