import { readFileSync } from 'node:fs'
import { cac } from 'cac'
import { stepMs } from '../protocol/space'
import { playReplay } from '../sim/files/replay'
import { hashOf, loadMatch, saveMatch } from '../sim/files/save'
import { playUntil, startMatch } from '../sim/match'
import { nightMs } from '../sim/mission/mission'
import { maxSeats } from '../sim/players'
import { fillSeats } from '../sim/setup'
import type { World } from '../sim/world'
import { content, ruleset } from './game-files'
import { run, wholeOption } from './options'

interface Options {
  readonly seed: unknown
  readonly seats: unknown
  readonly reload?: boolean
  readonly replay?: string | number
}

function play({ seed, seats, reload, replay }: Options): World {
  if (replay !== undefined) return playReplay(content, readFileSync(String(replay), 'utf8'))
  let world = startMatch(content, {
    seed: wholeOption(seed, 'seed', 0, 2 ** 31 - 1),
    seats: fillSeats([], wholeOption(seats, 'seats', 2, maxSeats)),
    ruleset,
  })
  if (reload) {
    playUntil(world, nightMs / stepMs / 2)
    world = loadMatch(content, saveMatch(world))
  }
  playUntil(world)
  return world
}

function summarise(world: World): object {
  const { progress, economy } = world
  return {
    seed: world.setup.seed,
    ...progress.ending,
    seconds: (world.tick * stepMs) / 1000,
    waves: progress.waves,
    defenders: progress.defenders.map(({ player, kills }) => {
      const { gathered, lostToUpkeep, bounty } = economy.statistics(player, 'gold')
      const food = economy.food.of(player).used
      return { player, kills, food, gold: { gathered, lostToUpkeep, bounty } }
    }),
    hash: hashOf(world),
  }
}

const cli = cac('sim')
cli
  .command('', 'Play a whole match with the computer on every side, and print a summary')
  .option('--seed <number>', 'Decides every roll', { default: 1 })
  .option('--seats <number>', 'How many defenders, from 2 to 4', { default: 2 })
  .option('--reload', 'Save and load halfway; the hash stays the same')
  .option('--replay <file>', 'Play a downloaded replay instead, and check its hash')
  .action((options: Options) => console.log(JSON.stringify(summarise(play(options)), null, 2)))

await run(cli)
