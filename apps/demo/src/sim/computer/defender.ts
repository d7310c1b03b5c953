import type { Command } from '../../protocol/commands'
import type { World } from '../world'
import { leadArmy } from './army'
import { assignWork } from './labour'
import { survey } from './survey'
import { growTown } from './town'

/** Gives each human ally the same control that this ally has given to it. */
function* answerInKind(world: World, player: number): Generator<Command> {
  for (const { player: ally, computer } of world.defenders) {
    const granted = world.mayCommand(player, ally)
    if (!computer && granted !== world.mayCommand(ally, player)) {
      yield { kind: 'share', ally, granted }
    }
  }
}

/** A computer defender's commands. It keeps no state, so there is nothing to save. */
export function* playDefender(world: World, player: number): Generator<Command> {
  const holdings = survey(world, player)
  yield* answerInKind(world, player)
  yield* assignWork(holdings)
  yield* growTown(holdings)
  yield* leadArmy(holdings)
}
