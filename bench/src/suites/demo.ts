import { content, ruleset } from '../../../apps/demo/src/node/game-files'
import { type Point, tileCenter } from '../../../apps/demo/src/protocol/space'
import { execute } from '../../../apps/demo/src/sim/commands'
import { groupCommands } from '../../../apps/demo/src/sim/computer/groups'
import { loadMatch, saveMatch } from '../../../apps/demo/src/sim/files/save'
import { ground } from '../../../apps/demo/src/sim/map/layout'
import { playUntil, startMatch, step } from '../../../apps/demo/src/sim/match'
import { gloom } from '../../../apps/demo/src/sim/players'
import { fillSeats } from '../../../apps/demo/src/sim/setup'
import { spawn } from '../../../apps/demo/src/sim/units/lifecycle'
import type { World } from '../../../apps/demo/src/sim/world'
import { compare, formatTime, median, report } from '../harness'

const start = (seed: number, seats = 2): World =>
  startMatch(content, { seed, seats: fillSeats([], seats), ruleset })

function time(work: () => void): number {
  const before = performance.now()
  work()
  return performance.now() - before
}

function openTiles({ grid }: World): number[] {
  return Array.from(ground, (_, tile) => tile).filter((tile) => grid.isOpen(tile))
}

/** Two armies that cross the map and fight. Nobody dies, so their number stays the same. */
function startBattle(units: number): World {
  const world = start(1)
  const open = openTiles(world)
  const sides = [
    { owner: 2, types: ['pike', 'bowm', 'ride'], tiles: open.slice(300), goal: 2800 },
    { owner: gloom, types: ['gloo', 'spit', 'brut'], tiles: open.toReversed(), goal: 1500 },
  ]
  for (const { owner, types, tiles, goal } of sides) {
    const army = tiles
      .slice(0, units / 2)
      .map((tile, i) => spawn(world, types[i % 3] as string, owner, tileCenter(tile)))
    for (const command of groupCommands('attack', army, { x: 2048, y: goal })) {
      execute(world, owner, command)
    }
  }
  world.on('strike', (_attacker, victim) => {
    victim.health = victim.type.maxHealth
  })
  return world
}

/** The worst case for routes: each unit crosses the map to a tile of its own. */
function startScatter(units: number): World {
  const world = start(1)
  const open = openTiles(world)
  for (let i = 0; i < units; i++) {
    const tile = (share: number): Point =>
      tileCenter(open[Math.floor((share % 1) * open.length)] as number)
    const { id } = spawn(world, 'pike', 2, tile(i / units))
    execute(world, 2, { kind: 'order', units: [id], at: tile(i / units + 0.5) })
  }
  return world
}

for (const seats of [2, 4]) {
  const times = [1, 2, 3, 4, 5].map((seed) => time(() => playUntil(start(seed, seats))))
  const figures = `median ${formatTime(median(times))}; slowest ${formatTime(Math.max(...times))}`
  report(`A whole match, ${seats} defenders, five seeds`, figures)
}

for (const units of [100, 1000, 2000]) {
  const world = startBattle(units)
  const times = Array.from({ length: 600 }, () => time(() => step(world))).sort((a, b) => a - b)
  const p99 = times[Math.floor(times.length * 0.99)] as number
  const figures = `median ${formatTime(median(times))}; p99 ${formatTime(p99)}; slowest ${formatTime(Math.max(...times))}`
  report(`A step of a battle, ${units.toLocaleString('en')} units`, figures)
}

for (const [goals, begin] of [
  ['in two armies', startBattle],
  ['each to its own goal', startScatter],
] as const) {
  const times = Array.from({ length: 9 }, () => {
    const world = begin(1000)
    return time(() => step(world))
  })
  const figures = `median ${formatTime(median(times))}; slowest ${formatTime(Math.max(...times))}`
  report(`The step in which 1,000 units seek routes, ${goals}`, figures)
}

const lateMatch = start(1, 4)
playUntil(lateMatch, 5000)
const save = saveMatch(lateMatch)
compare({
  name: `A late match's file, ${Math.round(save.length / 1000)} kB`,
  contenders: { save: () => saveMatch(lateMatch), load: () => loadMatch(content, save) },
})
