import type { Resource } from '../../protocol/messages'
import { type Point, tileAt, tileCenter } from '../../protocol/space'
import { type Entity, giveOrder, type OrderOf, positionOf } from '../entity'
import { nearestTile } from '../map/grid'
import type { World } from '../world'
import { kill } from './lifecycle'
import { mineTicks, openMine } from './mines'
import { approach, type Progress } from './movement'
import { nearest } from './placement'

const load = 10
const chopTicks = 45
const glowTicks = 80
const glowLumber = 5

/** Takes a load from a mine, which collapses when it is empty. Returns the gold taken. */
export function extract(world: World, mine: Entity): number {
  const taken = Math.min(load, mine.stock)
  mine.stock -= taken
  if (mine.stock === 0) {
    world.notify('A gold mine has run dry.', mine)
    kill(world, mine)
  }
  return taken
}

/** Turns what a worker carries into income, which is when its label appears. */
export function handIn(world: World, worker: Entity): void {
  const { carrying, stock } = worker
  if (carrying === 'none') return
  worker.carrying = 'none'
  worker.stock = 0
  world.economy.creditIncome(worker.owner, carrying, stock, positionOf(worker))
}

function pickUp(worker: Entity, resource: Resource, amount: number): void {
  worker.carrying = resource
  worker.stock = amount
  worker.work = 0
}

function carryTo(world: World, worker: Entity, store: Entity | undefined): Progress {
  const progress = store ? approach(world, worker, store, store.type.size) : 'stuck'
  if (progress === 'arrived') handIn(world, worker)
  return progress
}

/** Carries a load toward the nearest drop-off. Returns `false` if the worker has none. */
function deliver(world: World, worker: Entity): boolean {
  const { carrying, owner } = worker
  if (carrying === 'none') return false
  const store = nearest(
    world.stores,
    worker,
    (entity) => entity.owner === owner && entity.type.accepts.includes(carrying),
  )
  if (carryTo(world, worker, store) === 'stuck') giveOrder(worker)
  return true
}

export function stepDelivering(world: World, worker: Entity, { target }: OrderOf<'deliver'>): void {
  if (carryTo(world, worker, world.entities.get(target)) !== 'walking') giveOrder(worker)
}

export function stepMining(world: World, worker: Entity, { target }: OrderOf<'mine'>): void {
  if (deliver(world, worker)) return
  const mine = openMine(world, target)
  // With no other mine near, it waits in case the site on its own mine is cancelled.
  if (!mine && world.entities.get(target)?.activity === 'site') return
  const progress = mine && (worker.work > 0 ? 'arrived' : approach(world, worker, mine, 2))
  if (!mine || progress === 'stuck') giveOrder(worker)
  if (!mine || progress !== 'arrived') return
  const inside = world.entities.get(mine.crew[0] ?? 0)
  if (inside && inside !== worker && inside.activity === 'inside') return
  mine.crew[0] = worker.id
  if (worker.work++ < mineTicks) worker.activity = 'inside'
  else pickUp(worker, 'gold', extract(world, mine))
}

/** The tree nearest to a point that the worker can walk up to. */
export function findTree(world: World, worker: Entity, near: Point): number | undefined {
  const { grid } = world
  const region = grid.region(tileAt(worker.x, worker.y))
  const canReach = (tile: number): boolean => grid.hasTree(tile) && grid.touches(tile, region)
  return nearestTile(near, canReach, worker, 12)
}

/**
 * Walks to the order's tree, or to another if that one is gone. Returns `true` once it is there.
 */
function reachTree(world: World, worker: Entity, order: OrderOf<'chop' | 'glow'>): boolean {
  const center = tileCenter(order.tile)
  const progress = world.grid.hasTree(order.tile) ? approach(world, worker, center, 1) : 'stuck'
  if (progress === 'stuck') {
    const tile = findTree(world, worker, center)
    giveOrder(worker, tile === undefined || tile === order.tile ? null : { ...order, tile })
  }
  if (progress === 'arrived') worker.activity = 'work'
  return progress === 'arrived'
}

export function stepChopping(world: World, worker: Entity, order: OrderOf<'chop'>): void {
  if (deliver(world, worker) || !reachTree(world, worker, order)) return
  if (++worker.work < chopTicks) return
  world.grid.chop(order.tile)
  pickUp(worker, 'lumber', load)
}

/** A glowmoth's lumber is credited where it sits, and the tree is unharmed. */
export function stepGlowing(world: World, moth: Entity, order: OrderOf<'glow'>): void {
  if (!reachTree(world, moth, order) || ++moth.work < glowTicks) return
  moth.work = 0
  world.economy.creditIncome(moth.owner, 'lumber', glowLumber, positionOf(moth))
}
