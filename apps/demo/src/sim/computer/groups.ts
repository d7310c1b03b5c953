import { type Command, maxGroupSize } from '../../protocol/commands'
import type { Point } from '../../protocol/space'
import { type Entity, positionOf } from '../entity'

/** Sends any number of units to a place, in groups of the size that a command allows. */
export function* groupCommands(
  kind: 'order' | 'attack',
  units: readonly Entity[],
  at: Point,
): Generator<Command> {
  for (let first = 0; first < units.length; first += maxGroupSize) {
    const ids = units.slice(first, first + maxGroupSize).map(({ id }) => id)
    yield { kind, units: ids, at: positionOf(at) }
  }
}

/** A right click on a target. */
export function sendTo(unit: Entity, target: Entity): Command {
  return { kind: 'order', units: [unit.id], at: positionOf(target), target: target.id }
}
