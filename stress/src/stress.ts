import { expectError } from './agree'
import { Dice } from './dice'
import type { Game } from './game'
import { checkInvariants } from './invariants'
import { createGame, play } from './play'

export interface StressReport {
  readonly commands: number
  readonly restores: number
  readonly gameHours: number
  /** How often each event fired. */
  readonly events: Readonly<Record<string, number>>
  /** The final state of every package, as JSON. */
  readonly state: string
}

/** Dialogs are restored last, so every other member has to be put back when they refuse. */
function loadDamaged(game: Game, save: string): void {
  const before = game.save()
  const { timeline } = JSON.parse(save)
  timeline.members.dialogs.version = 99
  expectError('A damaged save', /"dialogs"/, () => game.timeline.restore(timeline))
  if (game.save() !== before) throw new Error('A refused save has changed the game')
}

/** Either rolls back after a detour, or moves to new objects, as loading a saved game does. */
function restored(game: Game, dice: Dice): Game {
  const save = game.save()
  const target = dice.oneIn(4) ? createGame() : game
  for (let detour = dice.below(20); detour > 0; detour--) play(target, dice.below(2 ** 30))
  if (dice.oneIn(4)) loadDamaged(target, save)
  target.load(save)
  if (dice.oneIn(4)) target.restoreEachAlone()
  if (target.save() !== save) throw new Error('A snapshot differs from the one just restored')
  return target
}

/**
 * Gives two games the same random commands. One is saved and restored at random, and the other
 * never. Throws at the first broken invariant, or the first difference between them.
 */
export function stress(seed: number, commands: number): StressReport {
  const dice = new Dice(seed)
  const steady = createGame()
  let shaken = createGame()
  let restores = 0
  for (let index = 1; index <= commands; index++) {
    try {
      const commandSeed = dice.below(2 ** 30)
      play(steady, commandSeed)
      play(shaken, commandSeed)
      if (dice.oneIn(10)) checkInvariants(shaken)
      if (!dice.oneIn(150) && index < commands) continue
      if (shaken.save() !== steady.save()) throw new Error('The restored game has drifted')
      shaken = restored(shaken, dice)
      restores++
    } catch (cause) {
      throw new Error(`Seed ${seed} failed at command ${index}: ${cause}`, { cause })
    }
  }
  const gameHours = steady.timers.now / 3_600_000
  return { commands, restores, gameHours, events: steady.tally, state: steady.save() }
}
