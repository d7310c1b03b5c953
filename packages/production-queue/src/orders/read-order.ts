import { copyJson, isWhole, type Json, reject } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import { findOrderable, findTech, type TechTree } from '../catalog/tech'
import type { EntityTable } from '../entities/entity-table'
import type { Ids } from '../entities/ids'
import { quoteEnqueued } from '../kinds/all-kinds'
import { quoteConstruction } from '../kinds/construct'
import { quoteRevival } from '../kinds/revive'
import { checkOptions } from '../options/check-options'
import { constructKeys, orderKeys, reviveKeys } from '../options/known-keys'
import type { ConstructOptions, OrderOptions, ReviveOptions } from '../options/options'
import type { Players } from '../players/players'
import type { CheckedRules } from '../rules/read-rules'
import type { Order } from '../state/records'

interface Parts {
  readonly tree: TechTree
  readonly rules: CheckedRules
  readonly players: Players
  readonly entities: EntityTable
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
  readCheck(producerId: EntityId, type: string): Order | undefined {
    const { tree, entities } = this.#parts
    const producer = entities.find(producerId, 'producer')
    const tech = findOrderable(tree, type)
    return (
      producer &&
      (quoteEnqueued(producer, tech) ?? quoteConstruction(producer.player, tech, producer))
    )
  }

  readEnqueue(
    producerId: EntityId,
    type: string,
    options: OrderOptions<EntityId, unknown>,
  ): Request {
    const { tree, entities } = this.#parts
    const order = quoteEnqueued(entities.find(producerId, 'producer'), findOrderable(tree, type))
    checkOptions(options, orderKeys)
    return this.#request(order, options)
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
      return this.#request(quoteConstruction(player, tech), options)
    const builder = entities.find(options.builder, 'builder')
    return this.#request(builder && quoteConstruction(player, tech, builder), options)
  }

  readRevive(producerId: EntityId, heroId: EntityId, options: ReviveOptions<unknown>): Request {
    const { rules, entities } = this.#parts
    const producer = entities.find(producerId, 'producer')
    const hero = entities.find(heroId, 'hero')
    checkOptions(options, reviveKeys)
    const { level = 1, tag } = options
    if (!isWhole(level) || level < 1) reject('level', 'a whole number from 1', level)
    return this.#request(quoteRevival(producer, hero, level, rules.revivalPrice), { tag })
  }

  #request(order: Order | undefined, { id, tag }: OrderOptions<EntityId, unknown>): Request {
    return {
      order,
      id: id === undefined ? id : this.#parts.ids.readNew(id, 'id'),
      tag: tag === undefined ? tag : copyJson(tag, 'tag'),
    }
  }
}
