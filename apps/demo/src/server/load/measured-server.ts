// The server's side of the load test. It runs in a process of its own, so that its CPU time is
// the rooms' alone.
import { content, ruleset } from '../../node/game-files'
import { stepMs } from '../../protocol/space'
import { loadMatch, saveMatch } from '../../sim/files/save'
import { playUntil, startMatch } from '../../sim/match'
import { nightMs } from '../../sim/mission/mission'
import { maxSeats } from '../../sim/players'
import { fillSeats } from '../../sim/setup'
import type { World } from '../../sim/world'
import { startServer } from '../server'

interface ServerFigures {
  /** CPU time of all the process's threads, as a share of the time that passed. */
  readonly cores: number
  /** The slowest room's game time, as a share of the time that passed. */
  readonly slowestPace: number
  readonly stepMs: { readonly median: number; readonly p99: number }
  readonly entitiesPerRoom: number
  readonly memoryMb: number
}

/** What this process tells its parent. Each message has one of these keys. */
export interface ServerReports {
  readonly url: string
  readonly figures: ServerFigures
}

const [rooms, seconds] = process.argv.slice(2).map(Number) as [number, number]

/** Moments spread over a whole match, in which the computer builds and fights for every seat. */
function spreadSaves(): string[] {
  const world = startMatch(content, { seed: 1, seats: fillSeats([], maxSeats), ruleset })
  const lastTick = (nightMs - (seconds + 30) * 1000) / stepMs
  return Array.from({ length: rooms }, (_, room) => {
    playUntil(world, (lastTick * (room + 1)) / rooms)
    return saveMatch(world)
  })
}

const worlds = spreadSaves().map((save) => loadMatch(content, save))
const waiting = [...worlds]
let times: number[] = []

const { url } = await startServer({
  host: '127.0.0.1',
  port: 0,
  settings: {
    speed: 1,
    maxRooms: rooms,
    maxRoomsPerAddress: rooms,
    startMatch: () => waiting.shift() as World,
    onStep: (ms) => times.push(ms),
  },
})

async function measure(): Promise<ServerFigures> {
  times = []
  const ticks = worlds.map(({ tick }) => tick)
  const cpuBefore = process.cpuUsage()
  const start = performance.now()
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000))
  const elapsed = performance.now() - start
  const { user, system } = process.cpuUsage(cpuBefore)
  times.sort((a, b) => a - b)
  const quantile = (share: number): number => times[Math.floor(times.length * share)] as number
  const played = worlds.map(({ tick }, room) => (tick - (ticks[room] as number)) * stepMs)
  return {
    cores: (user + system) / 1000 / elapsed,
    slowestPace: Math.min(...played) / elapsed,
    stepMs: { median: quantile(0.5), p99: quantile(0.99) },
    entitiesPerRoom: worlds.reduce((sum, { entities }) => sum + entities.size, 0) / rooms,
    memoryMb: process.memoryUsage.rss() / 2 ** 20,
  }
}

process.on('message', async () => process.send?.({ figures: await measure() }))
process.on('disconnect', () => process.exit())
process.send?.({ url })
