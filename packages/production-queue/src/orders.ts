import { copyJson, type EntityId, isWhole, type Json, reject } from '@rtskit/common'
import { findTech } from './catalog/tech'
import { checkOptions } from './check-options'
import { readNewId } from './jobs'
import { draft, draftBuilt, draftQueued, draftRevival } from './judge'
import { constructKeys, orderKeys, reviveKeys } from './option-keys'
import type { Entity, Order } from './state'
import type { ConstructOptions, OrderOptions, ReviveOptions } from './types'
import { findEntity, findPlayer, type World } from './world'

/** A caller's order with its arguments checked. It has no `order` if that is not offered. */
export interface Request {
  readonly order: Order | undefined
  readonly producer: Entity | undefined
  readonly hero: Entity | undefined
  readonly id: EntityId | undefined
  readonly tag: Json | undefined
}

function request(
  world: World,
  order: Order | undefined,
  producer: Entity | undefined,
  options: OrderOptions,
  hero?: Entity,
): Request {
  const { id, tag } = options
  return {
    order,
    producer,
    hero,
    id: id === undefined ? hero?.id : readNewId(world, id, 'id'),
    tag: tag === undefined ? tag : copyJson(tag, 'tag'),
  }
}

/** With no options it is only a question, which may also be about construction. */
export function readQueued(
  world: World,
  id: EntityId,
  type: string,
  options?: OrderOptions,
): Request {
  const producer = findEntity(world, id, 'producer')
  const tech = findTech(world.tree, type, 'type', 'unit or research')
  const order = draftQueued(producer, tech)
  if (options === undefined)
    return request(world, order ?? draftBuilt(producer, tech), producer, {})
  checkOptions(options, orderKeys)
  return request(world, order, producer, options)
}

export function readConstruction(
  world: World,
  owner: number,
  type: string,
  options: ConstructOptions,
): Request {
  const player = findPlayer(world, owner)
  const tech = findTech(world.tree, type, 'type', 'unit')
  checkOptions(options, constructKeys)
  if (options.builder === undefined) {
    const order = tech.placeable ? draft('construct', tech, player) : undefined
    return request(world, order, undefined, options)
  }
  const builder = findEntity(world, options.builder, 'builder')
  const order = builder?.player === player ? draftBuilt(builder, tech) : undefined
  return request(world, order, builder, options)
}

export function readRevival(
  world: World,
  id: EntityId,
  heroId: EntityId,
  options: ReviveOptions,
): Request {
  const altar = findEntity(world, id, 'producer')
  const hero = findEntity(world, heroId, 'hero')
  checkOptions(options, reviveKeys)
  const { level = 1, tag } = options
  if (!isWhole(level) || level < 1) reject('level', 'a whole number from 1', level)
  return request(world, draftRevival(world, altar, hero, level), altar, { tag }, hero)
}
