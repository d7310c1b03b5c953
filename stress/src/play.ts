import { Dice } from './dice'
import { treasuryMethods } from './failing-treasury'
import { repeatFromListener, undoFromListener } from './feedback'
import { Game } from './game'
import { type Command, moneyCommands } from './money-commands'
import { panelCommands } from './panel-commands'
import { attempt } from './planned-errors'
import { productionCommands } from './production-commands'
import { villageCommands } from './village-commands'
import { join, leave } from './visitors'

const commands: readonly (readonly [number, Command])[] = [
  ...moneyCommands,
  ...productionCommands,
  ...villageCommands,
  ...panelCommands,
  [1, join],
  [1, leave],
]
const weighted = commands.flatMap(([weight, command]) => Array<Command>(weight).fill(command))

const steps = [0, 0.001, 1000 / 60, 1000 / 60, 100, 250, 1000 / 3, 1500]

/** A game whose listeners give commands of their own. */
export function createGame(): Game {
  return new Game((game) => game.dice.pick(weighted)(game))
}

/** Plays one command. What it does depends only on the game's saved state and on `seed`. */
export function play(game: Game, seed: number): void {
  const dice = new Dice(seed)
  game.dice = dice
  if (dice.oneIn(7)) step(game, dice.pick(steps))
  else if (dice.oneIn(4000)) game.quietly(() => undoFromListener(game))
  else if (dice.oneIn(50)) game.quietly(() => repeatFromListener(game))
  else withFailures(game, () => dice.pick(weighted)(game))
}

/** Runs an action during which listeners may throw, and sometimes a treasury method too. */
function withFailures(game: Game, action: () => void): void {
  const failing = game.dice.oneIn(5) ? game.dice.pick(treasuryMethods) : undefined
  game.failing = failing
  attempt(game.thrown, action)
  game.failing = undefined
  if (failing !== 'food.set' && failing !== 'food.clear' && failing !== 'refund') return
  // The next step repeats the calls that failed.
  for (const { production } of game.sides) attempt(game.thrown, () => production.advance(0))
}

function step(game: Game, ms: number): void {
  const { sides, timeline, tags } = game
  tags.advance(ms)
  withFailures(game, () => timeline.advance(ms))
  for (const { production, beliefs } of sides) {
    beliefs.ids = beliefs.ids.filter((id) => production.view(id))
  }
}
