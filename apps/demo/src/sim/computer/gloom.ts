import type { Command } from '../../protocol/commands'
import type { Entity } from '../entity'
import { beacon } from '../map/layout'
import { gloom, keeper } from '../players'
import { nearest } from '../units/placement'
import type { World } from '../world'
import { groupCommands } from './groups'

/** Each type, the first wave that has it, and its weight in the random choice. */
const roster = [
  { type: 'gloo', from: 0, weight: 5 },
  { type: 'spit', from: 1, weight: 3 },
  { type: 'trix', from: 2, weight: 1 },
  { type: 'brut', from: 3, weight: 1 },
]

function* breed(world: World, rifts: readonly Entity[]): Generator<Command> {
  const draw = roster.flatMap(({ type, from, weight }) =>
    from <= world.progress.waves ? Array<string>(weight).fill(type) : [],
  )
  for (const rift of rifts) {
    const type = draw[Math.floor(world.random() * draw.length)]
    if (type && world.production.check(rift.id, type).ok) {
      yield { kind: 'produce', producer: rift.id, type }
    }
  }
}

/** A third of each wave attacks the farms and halls, and the rest go to the Beacon. */
function* raid(world: World, raiders: readonly Entity[]): Generator<Command> {
  const parties = new Map<Entity | undefined, Entity[]>()
  for (const raider of raiders) {
    const prey = nearest(world.entities.values(), raider, ({ type, side, owner }) =>
      raider.id % 3 === 0 ? side === 'vale' && type.kind === 'building' : owner === keeper,
    )
    parties.set(prey, [...(parties.get(prey) ?? []), raider])
  }
  for (const [prey, party] of parties) yield* groupCommands('attack', party, prey ?? beacon)
}

/** The enemy. It spends each wave's gold at its rifts, and sends out the units of that wave. */
export function* playGloom(world: World): Generator<Command> {
  const owned = world.ownedBy(gloom)
  const isReady = ({ id, type, order, foe, illusion }: Entity): boolean =>
    type.speed > 0 &&
    order.kind === 'guard' &&
    !foe &&
    (illusion || id < world.progress.calledBelow)
  yield* raid(world, owned.filter(isReady))
  yield* breed(
    world,
    owned.filter(({ type }) => type.kind === 'building'),
  )
}
