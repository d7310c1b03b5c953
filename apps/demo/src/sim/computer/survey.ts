import type { Entity } from '../entity'
import { type Base, bases } from '../map/layout'
import type { World } from '../world'

/** What a computer defender has. It is looked up once in each of its turns. */
export interface Survey {
  readonly world: World
  readonly player: number
  readonly base: Base
  readonly owned: readonly Entity[]
  /** This includes unfinished ones. */
  all(...types: string[]): Entity[]
}

export function survey(world: World, player: number): Survey {
  const owned = world.ownedBy(player)
  return {
    world,
    player,
    base: bases[world.defenders.findIndex((defender) => defender.player === player)] as Base,
    owned,
    all: (...types) => owned.filter(({ type }) => types.includes(type.id)),
  }
}
