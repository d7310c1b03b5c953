import { Dice } from './dice'
import { Game, ListenerError } from './game'
import { type Command, moneyCommands } from './money-commands'
import { panelCommands } from './panel-commands'

const commands = [...moneyCommands, ...panelCommands].flatMap(([weight, command]) =>
  Array<Command>(weight).fill(command),
)

const steps = [0, 0.001, 1000 / 60, 1000 / 60, 100, 250, 1000 / 3, 1500]

/** A game whose listeners give commands of their own. */
export function createGame(): Game {
  return new Game((game) => game.dice.pick(commands)(game))
}

/** Listeners' errors must come out, after the change, and no others. */
function attempt(game: Game, action: () => void): void {
  game.thrown = []
  try {
    action()
  } catch (error) {
    if (error instanceof ListenerError && game.thrown.includes(error)) return
    throw error
  }
  if (game.thrown.length > 0) throw new Error(`A listener's error was lost: ${game.thrown[0]}`)
}

/** Plays one command. What it does depends only on the game's saved state and on `seed`. */
export function play(game: Game, seed: number): void {
  const { production, timers, tags } = game
  const dice = new Dice(seed)
  game.dice = dice
  if (!dice.oneIn(7)) {
    attempt(game, () => dice.pick(commands)(game))
    return
  }
  const ms = dice.pick(steps)
  for (const system of [production, timers, tags]) attempt(game, () => system.advance(ms))
  game.beliefs.ids = game.beliefs.ids.filter((id) => production.view(id))
}
