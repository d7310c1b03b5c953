import type { CancelledEvent, Catalog, JobEvent } from '@rtskit/production-queue'
import type { Resource } from '../../protocol/messages'
import { nameOf } from '../content'
import { createEntity, type Entity, giveOrder } from '../entity'
import { findExit } from '../map/exit'
import { refusalText } from '../refusals'
import type { World } from '../world'
import { place } from './lifecycle'
import { contextOrder } from './orders'

type Job = JobEvent<Resource, Catalog<Resource>, number>

function stepOut(
  world: World,
  { id, type, owner }: Job & { kind: 'train' | 'revive' },
  building: Entity,
): void {
  const exit = findExit(world.grid, building) ?? building
  const unit = place(world, createEntity(id, world.type(type), owner, exit))
  const { progress } = world
  unit.experience = progress.fallen.find((hero) => hero.id === id)?.experience ?? 0
  progress.fallen = progress.fallen.filter((hero) => hero.id !== id)
  if (!building.rally) return
  const { at, target = 0 } = building.rally
  const order = contextOrder(world, unit, at, world.entities.get(target))
  const marches = order.kind === 'move' && !unit.type.gathers
  giveOrder(unit, marches ? { kind: 'advance', at } : order)
}

function deliver(world: World, job: Job): void {
  const building = world.entities.get(job.kind === 'construct' ? job.id : job.producer)
  if (!building) return
  if (job.kind === 'train' || job.kind === 'revive') {
    stepOut(world, job, building)
    return
  }
  if (job.kind === 'construct') building.activity = 'idle'
  if (job.kind === 'upgrade') {
    const type = world.type(job.type)
    building.health += type.maxHealth - building.type.maxHealth
    building.type = type
  }
  world.notify(`${nameOf(world.content, job.type)} finished.`, null, job.owner)
}

/** Says what a cancelled job has cost, unless all of its price came back. */
function reportLoss(world: World, job: CancelledEvent<Resource, Catalog<Resource>, number>): void {
  const losses = Object.entries(job.paid).flatMap(([resource, paid]) => {
    const lost = paid - (job.refund[resource as Resource] ?? 0)
    return lost > 0 ? `${lost} ${resource}` : []
  })
  if (job.cause !== 'cancel' || losses.length === 0) return
  const name = nameOf(world.content, job.type)
  world.notify(`${name} cancelled. ${losses.join(' and ')} did not come back.`, null, job.owner)
}

/** Turns production's events into units, buildings and messages. */
export function followProduction(world: World): void {
  world.production.on('completed', (job) => deliver(world, job))
  world.production.on('cancelled', (job) => reportLoss(world, job))
  world.production.on('blocked', (job) => {
    world.emit('tell', { kind: 'error', text: refusalText(world, job) }, job.owner)
  })
}
