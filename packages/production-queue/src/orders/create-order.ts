import type { CheckedPrice } from '../catalog/price'
import type { Tech } from '../catalog/tech'
import type { JobKind } from '../kinds/kind-names'
import type { Entity, Order, Player } from '../state/records'

/** An order for one thing, in its producer's own queue, with no terms or modifiers applied. */
export function createOrder(
  kind: JobKind,
  player: Player,
  tech: Tech,
  producer: Entity | undefined,
  price: CheckedPrice,
  level?: number,
  entity?: Entity,
): Order {
  return {
    kind,
    tech,
    player,
    price,
    count: 1,
    terms: undefined,
    shared: undefined,
    level,
    producer,
    entity,
  }
}
