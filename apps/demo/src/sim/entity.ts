import * as v from 'valibot'
import { pointSchema, whole } from '../protocol/commands'
import { activities, loads } from '../protocol/entities'
import { distance, type Point, tileSize } from '../protocol/space'
import type { UnitType } from './content'
import { areFoes, type Side, sideOf } from './players'

const amount = v.pipe(v.number(), v.finite(), v.minValue(0))

const orderSchema = v.variant('kind', [
  // No order: a fighter defends this spot and comes back to it.
  v.object({ kind: v.literal('guard'), at: pointSchema }),
  v.object({ kind: v.literal('move'), at: pointSchema }),
  v.object({ kind: v.literal('advance'), at: pointSchema }),
  v.object({ kind: v.literal('attack'), target: whole }),
  v.object({ kind: v.literal('collect'), target: whole }),
  v.object({ kind: v.literal('mine'), target: whole }),
  v.object({ kind: v.literal('crew'), target: whole }),
  v.object({ kind: v.literal('chop'), tile: whole }),
  v.object({ kind: v.literal('glow'), tile: whole }),
  v.object({ kind: v.literal('build'), type: v.string(), at: pointSchema }),
])

export type Order = Readonly<v.InferOutput<typeof orderSchema>>
export type OrderOf<Kind extends Order['kind']> = Extract<Order, { kind: Kind }>

/** An entity as it is saved. Times are ticks, and an id of 0 is none. */
export const entitySchema = v.object({
  id: whole,
  type: v.string(),
  owner: whole,
  x: amount,
  y: amount,
  health: amount,
  activity: v.picklist(activities),
  order: orderSchema,
  /** The work to go back to after building or mustering. */
  interrupted: v.nullable(orderSchema),
  /** Points still to walk through, last first. */
  route: v.array(pointSchema),
  /** The tile that the route was planned to. */
  routeGoal: whole,
  /** How long it has been jostled near the end of its route. */
  jostled: whole,
  foe: whole,
  nextStrike: whole,
  /** Time spent on the present load, or toward a mine's next payment. */
  work: whole,
  carrying: v.picklist(loads),
  /** What is left in a mine, or what a settler carries. */
  stock: whole,
  /** Who holds each place in a mine. */
  crew: v.array(whole),
  rally: v.nullable(v.object({ at: pointSchema, target: v.optional(whole) })),
  experience: whole,
  illusion: v.boolean(),
  /** Whether a trickster has made its doubles. */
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
    interrupted: null,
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

/** Drops whatever the unit was doing. With no order it stays where it is. */
export function giveOrder(unit: Entity, order?: Order | null): void {
  unit.order = order ?? { kind: 'guard', at: positionOf(unit) }
  unit.route = []
  unit.activity = 'idle'
  unit.foe = unit.work = unit.jostled = 0
}

/** Notes a gatherer's work, to go back to. */
export function interrupt(unit: Entity): void {
  if (unit.order.kind === 'mine' || unit.order.kind === 'chop') unit.interrupted = unit.order
}

export function resumeWork(unit: Entity): void {
  giveOrder(unit, unit.interrupted)
  unit.interrupted = null
}

/** The point of a square, `half` wide each way from its centre, that is nearest to `from`. */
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

/** 0 for anything but a hero. Each level takes longer than the last. */
export function levelOf({ type, experience }: Pick<Entity, 'type' | 'experience'>): number {
  return type.hero ? Math.min(maxLevel, 1 + Math.floor(Math.sqrt(experience / 400))) : 0
}

/** Whether a kill counts, toward the board and a hero's level. Friends and illusions do not. */
export function isTrueFoe(killer: Entity, victim: Entity): boolean {
  return areFoes(killer.side, victim.side) && !victim.illusion
}

export function canBeHurt(entity: Entity): boolean {
  return entity.type.maxHealth > 0 && entity.activity !== 'inside'
}
