import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { Timeline } from '@rtskit/timeline'
import { compare, compareSteps, counted, isWanted, type Step } from '../harness'

const catalog = {
  units: {
    yard: { trains: ['wall', 'ship', 'boat'], queueSize: 10 },
    mill: { yields: { wood: 0.01 } },
    wall: { time: 1, waitsForRelease: true },
    ship: { cost: { wood: 1e6 }, time: 1e9 },
    boat: { cost: { wood: 400 }, time: 600_000 },
  },
}

interface Harbour {
  readonly economy: Economy<'wood'>
  readonly production: Production<'wood', typeof catalog>
  readonly game: Timeline
}

/** A game that pays as it builds, in which each yard of player 0 has one order. */
function harbour(yards: number, type: 'wall' | 'ship' | 'boat'): Harbour {
  const economy = new Economy({ players: 2, rules: { resources: ['wood'] } })
  const production = new Production({
    treasury: economy,
    catalog,
    rules: { payment: 'progressive' },
  })
  const game = new Timeline({ economy, production })
  for (let id = 0; id < yards; id++) {
    production.add(id, { owner: 0, type: 'yard' })
    production.enqueue(id, type)
  }
  game.advance(10)
  return { economy, production, game }
}

/** Times a step that should cost the same in a small game and in a large one. */
function compareSmallAndLarge(
  name: string,
  noun: string,
  createStep: (size: number) => Step,
): void {
  if (!isWanted(name)) return
  const sides = [100, 10_000].map((size) => [counted(size, noun), createStep(size)])
  compareSteps(name, 100, Object.fromEntries(sides))
}

export function heldFrames(): void {
  for (const [state, type] of [
    ['ready', 'wall'],
    ['stalled', 'ship'],
  ] as const) {
    compareSmallAndLarge(`a frame with ${state} jobs`, 'jobs', (size) => {
      const { game } = harbour(size, type)
      return () => game.advance(16)
    })
  }
}

export function modifiers(): void {
  compareSmallAndLarge('a modifier that covers one job', 'other jobs', (size) => {
    const { production } = harbour(size, 'ship')
    production.add('own', { owner: 0, type: 'yard' })
    production.enqueue('own', 'boat')
    return (i) => production.modifiers.set('m', { owner: 0, types: ['boat'], speed: 2 + (i % 2) })
  })
}

export function stalls(): void {
  compareSmallAndLarge('a change of income', 'stalled jobs', (size) => {
    const { economy, game } = harbour(size, 'ship')
    return (i) => {
      economy.flow.set('trade', { owner: 0, rates: { wood: 0.001 * (1 + (i % 2)) } })
      game.advance(16)
    }
  })
}

/** The loop that a game would write: every 100 ms, add each flow and pay for the first job. */
function tickVillage(ms: number): number {
  const flows = Array.from({ length: 20 }, () => ({ rate: 0.01 }))
  const jobs = Array.from({ length: 10 }, () => ({ cost: 400, time: 600_000, done: 0 }))
  let wood = 0
  for (let now = 0; now < ms; now += 100) {
    for (const { rate } of flows) wood += rate / 10
    const job = jobs[0]
    if (!job) continue
    const paid = Math.min(wood, (job.cost * 100) / job.time)
    wood -= paid
    job.done += paid / job.cost
    if (job.done >= 1) jobs.shift()
  }
  return wood
}

export function catchingUp(): void {
  const hours = 3_600_000
  const village = (ms: number): { prepare(): void; run(): void } => {
    const { production, game } = harbour(1, 'boat')
    for (let i = 1; i < 10; i++) production.enqueue(0, 'boat')
    for (let i = 0; i < 20; i++) production.add(`mill-${i}`, { owner: 0, type: 'mill' })
    const start = game.snapshot()
    return { prepare: () => game.restore(start), run: () => game.advance(ms) }
  }
  compare({
    name: 'catching up eight hours, 20 yields and 10 jobs',
    contenders: {
      ours: village(8 * hours),
      'ours, a month': village(720 * hours),
      '100 ms ticks': () => tickVillage(8 * hours),
    },
  })
}
