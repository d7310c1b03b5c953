import { copyJson, isWhole, type Json, reject } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import { findOrderable, findTech, type Tech, type TechTree } from '../catalog/tech'
import type { EntityTable } from '../entities/entity-table'
import type { Ids } from '../entities/ids'
import { quoteEnqueued } from '../kinds/all-kinds'
import { quoteConstruction } from '../kinds/construct'
import { quoteRevival } from '../kinds/revive'
import { checkOptions } from '../options/check-options'
import { constructKeys, enqueueKeys, reviveKeys } from '../options/known-keys'
import type {
  ConstructOptions,
  EnqueueOptions,
  OrderOptions,
  ReviveOptions,
} from '../options/options'
import type { Players } from '../players/players'
import type { Holders } from '../queues/holders'
import { oldestProducer } from '../queues/shared-queue'
import type { CheckedRules } from '../rules/read-rules'
import type { Entity, Order } from '../state/records'
import { applyTerms, readTerms } from './terms'

interface Parts {
  readonly tree: TechTree
  readonly rules: CheckedRules
  readonly players: Players
  readonly entities: EntityTable
  readonly holders: Holders
  readonly ids: Ids
}

/** A caller's order, with its arguments checked. */
export interface Request {
  /** It is `undefined` if what the caller asks for is not offered. */
  readonly order: Order | undefined
  readonly id: EntityId | undefined
  readonly tag: Json | undefined
}

/** Turns the arguments of `enqueue`, `construct` and `revive` into orders. A bad one throws. */
export class OrderReader {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** For `check`: what the producer would queue or, if it cannot, what it would construct. */
  readCheck(
    producerId: EntityId,
    type: string,
    options?: EnqueueOptions<EntityId, unknown>,
  ): Order | undefined {
    const { tree, rules, entities } = this.#parts
    const entity = entities.find(producerId, 'producer')
    const tech = findOrderable(tree, type)
    const order =
      quoteEnqueued(entity ?? this.#producerIn(producerId, tech), tech, rules.queueAhead) ??
      (entity && quoteConstruction(entity.player, tech, entity))
    if (options === undefined) return order && applyTerms(order, undefined)
    checkOptions(options, enqueueKeys)
    return this.#request(order, options, options.count).order
  }

  readEnqueue(
    producerId: EntityId,
    type: string,
    options: EnqueueOptions<EntityId, unknown>,
  ): Request {
    const { tree, rules, entities } = this.#parts
    const entity = entities.find(producerId, 'producer')
    const tech = findOrderable(tree, type)
    const order = quoteEnqueued(
      entity ?? this.#producerIn(producerId, tech),
      tech,
      rules.queueAhead,
    )
    checkOptions(options, enqueueKeys)
    return this.#request(order, options, options.count)
  }

  readConstruct(
    owner: number,
    type: string,
    options: ConstructOptions<EntityId, unknown>,
  ): Request {
    const { tree, players, entities } = this.#parts
    const player = players.find(owner)
    const tech = findTech(tree, type, 'type', 'unit')
    checkOptions(options, constructKeys)
    if (options.builder === undefined)
      return this.#request(quoteConstruction(player, tech, undefined, !!options.price), options)
    const builder = entities.find(options.builder, 'builder')
    return this.#request(builder && quoteConstruction(player, tech, builder), options)
  }

  readRevive(producerId: EntityId, heroId: EntityId, options: ReviveOptions<unknown>): Request {
    const { rules, entities } = this.#parts
    const producer = entities.find(producerId, 'producer')
    const hero = entities.find(heroId, 'hero')
    checkOptions(options, reviveKeys)
    const { level = 1, tag, price } = options
    if (!isWhole(level) || level < 1) reject('level', 'a whole number from 1', level)
    return this.#request(quoteRevival(producer, hero, level, rules.revivalPrice), { tag, price })
  }

  /** The building that takes an order which is given to a shared queue. */
  #producerIn(queueId: EntityId, tech: Tech): Entity | undefined {
    const shared = this.#parts.holders.findShared(queueId)
    return shared && shared.type === tech.trainedIn ? oldestProducer(shared, tech) : undefined
  }

  #request(
    order: Order | undefined,
    { id, tag, price }: OrderOptions<EntityId, unknown>,
    count?: number,
  ): Request {
    const terms = readTerms(count, price)
    return {
      order: order && applyTerms(order, terms),
      id: id === undefined ? id : this.#parts.ids.readNew(id, 'id'),
      tag: tag === undefined ? tag : copyJson(tag, 'tag'),
    }
  }
}
