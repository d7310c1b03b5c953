import { Economy, frozenThrone } from '@rtskit/economy'
import { Leaderboards } from '@rtskit/leaderboard'
import { Production } from '@rtskit/production-queue'
import { Timeline } from '@rtskit/timeline'
import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { createGame, play } from '../../../stress/src/play'
import { compare, compareSteps, formatNumber, isWanted, report, usedBytes } from '../harness'

const players = 8
const unitTypes = ['worker', 'archer', 'knight']
const catalog = {
  units: {
    hall: { foodMade: 100, trains: unitTypes },
    worker: { cost: { gold: 5 }, time: 15_000, foodUsed: 1 },
    archer: { cost: { gold: 9, lumber: 2 }, time: 21_000, foodUsed: 2 },
    knight: { cost: { gold: 14, lumber: 6 }, time: 33_000, foodUsed: 4 },
  },
}

interface Match {
  readonly game: Timeline
  /** Steps each member by itself, as a game without a timeline does. */
  stepEach(ms: number): void
}

/** A match with string ids, three orders in each queue, and a timer for every tenth unit. */
function createMatch(units: number, queues: number): Match {
  const economy = new Economy({
    players,
    rules: { ...frozenThrone, foodCeiling: 0, resourceCap: 1e9 },
  })
  const production = new Production<string>({ treasury: economy, catalog })
  const timers = new Timers()
  const dialogs = new TimerDialogs({ timers })
  const boards = new Leaderboards()
  const board = boards.create({ label: 'Kills' })
  for (let player = 0; player < players; player++) {
    economy.grant(player, 'gold', 1e6)
    economy.grant(player, 'lumber', 1e6)
    board.add({ player, value: player * 3 })
    boards.assign(player, board)
    dialogs.create(timers.create()).display(true, player)
  }
  for (let i = 0; i < units; i++) {
    production.add(`unit-${i}`, { owner: i % players, type: unitTypes[i % 3] as string })
    if (i % 10 === 0) timers.create({ tag: `unit-${i}` }).start(20_000 + i)
  }
  for (let i = 0; i < queues; i++) production.add(`hall-${i}`, { owner: i % players, type: 'hall' })
  for (let i = 0; i < queues; i++) {
    for (const type of unitTypes) {
      if (!production.enqueue(`hall-${i}`, type).ok) throw new Error(`hall-${i} refused a ${type}`)
    }
    production.advance(10_000 / queues)
  }
  return {
    game: new Timeline({ economy, production, timers, dialogs, boards }),
    stepEach(ms): void {
      production.advance(ms)
      timers.advance(ms)
    },
  }
}

function measureDay(): void {
  if (!isWanted('Heap over a day')) return
  const game = createGame()
  let commands = 0
  const heaps = [2, 12, 24].map((hours) => {
    while (game.timers.now < hours * 3_600_000) play(game, commands++)
    return `${formatNumber(usedBytes() / 1e6)} MB at ${hours} h`
  })
  report(`Heap over a day of ${formatNumber(commands)} random commands`, heaps.join('; '))
}

// This runs first, while the heap holds nothing else.
measureDay()

const [stepped, steppedApart] = [createMatch(2000, 200), createMatch(2000, 200)]
compareSteps('A frame with nothing due', 1000, {
  timeline: () => stepped.game.advance(0.0001),
  'each member by itself': () => steppedApart.stepEach(0.0001),
})

for (const scale of [1, 10, 100]) {
  const { game } = createMatch(2000 * scale, 200 * scale)
  const saved = game.snapshot()
  const size = `8 players, ${formatNumber(2000 * scale)} units, ${formatNumber(200 * scale)} queues`
  compare({
    name: `Everything, ${size}`,
    contenders: {
      snapshot: () => game.snapshot(),
      restore: () => game.restore(saved),
      'structuredClone of the snapshot': () => structuredClone(saved),
    },
  })
}
