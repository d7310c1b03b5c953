import { distance, stepMs, tileSize } from '../../protocol/space'
import { type Entity, giveOrder, type Order } from '../entity'
import type { World } from '../world'
import { nearest } from './placement'

/** How long a settler stays in a mine. Only one fits inside. */
export const mineTicks = 10

/** How many workers fit in a rooted or a runed mine. */
export const crewSize = 5

/** How far settlers go for another mine, in world units. */
const detour = tileSize * 12

/** Whether it is a gold mine, or a building on one. */
export function isMine({ type }: Entity): boolean {
  return type.kind === 'mine' || type.onMine
}

/** Where settlers who were sent to a mine dig. While it is built on, they use the nearest other. */
export function openMine(world: World, target: number): Entity | undefined {
  const mine = world.entities.get(target)
  if (!mine?.type.onMine) return mine
  return nearest(
    world.entities.values(),
    mine,
    (other) => other.type.kind === 'mine' && distance(other, mine) < detour,
  )
}

/** The mine in which an order makes a unit work, if any. */
export function mineOf(world: World, order: Order): Entity | undefined {
  if (order.kind === 'mine') return openMine(world, order.target)
  return order.kind === 'crew' ? world.entities.get(order.target) : undefined
}

/** How many of a player's workers keep a mine busy. Any more only wait. */
export function placesAt(world: World, mine: Entity, player: number): number {
  if (mine.type.onMine) return crewSize
  const store = nearest(
    world.stores,
    mine,
    ({ owner, type }) => owner === player && type.accepts.includes('gold'),
  )
  const walk = store ? distance(store, mine) - store.type.radius - mine.type.radius : 0
  const tripTicks = (2 * Math.max(0, walk) * 1000) / world.type('sett').speed / stepMs
  return 1 + Math.ceil(tripTicks / (mineTicks + 1))
}

/** Points orders and rally points at the entity that has taken a mine's place. */
export function replaceMine(world: World, old: Entity, { id }: Entity): void {
  const follow = (order: Order): Order =>
    order.kind === 'mine' && order.target === old.id ? { ...order, target: id } : order
  for (const entity of world.entities.values()) {
    const order = follow(entity.order)
    if (order !== entity.order) giveOrder(entity, order)
    entity.queued = entity.queued.map(follow)
    entity.shelved = entity.shelved.map(follow)
    if (entity.rally?.target === old.id) entity.rally = { ...entity.rally, target: id }
  }
}
