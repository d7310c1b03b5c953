import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { Timeline } from '@rtskit/timeline'
import {
  type Contender,
  compare,
  compareSteps,
  counted,
  formatNumber,
  isWanted,
  report,
  retainedBytes,
  type Step,
} from '../harness'
import { type TickedFlow, type TickedJob, TickingVillage } from './ticking-village'

type Payment = 'up-front' | 'progressive'

const hour = 3_600_000
const resources = ['wood', 'clay', 'iron', 'crop']
const cost = { wood: 40, clay: 50, iron: 30, crop: 20 }
const start = 500
const capacity = 2000
const fields = Array.from({ length: 20 }, (_, i) => ({ resource: i % 4, perHour: 30 + i }))
/** Ten jobs work side by side, and end one after another in the eight hours. */
const jobTimes = Array.from({ length: 10 }, (_, i) => (i + 1) * 0.75 * hour)

const everyResource = (amount: number): Record<string, number> =>
  Object.fromEntries(resources.map((name) => [name, amount]))

function createVillage(payment: Payment): Timeline {
  const rules = { resources, ratePeriod: hour, storage: everyResource(capacity) }
  const economy = new Economy({ players: 1, rules })
  const units = { yard: { trains: ['mill'] }, mill: { cost, yields: { wood: 5 } } }
  const production = new Production({ treasury: economy, rules: { payment }, catalog: { units } })
  economy.refund(0, everyResource(start))
  for (const [id, { resource, perHour }] of fields.entries()) {
    economy.flow.set(id, { owner: 0, rates: { [resources[resource] as string]: perHour } })
  }
  for (const [i, time] of jobTimes.entries()) {
    production.add(`yard-${i}`, { type: 'yard', owner: 0 })
    production.enqueue(`yard-${i}`, 'mill', { price: { time } })
  }
  return new Timeline({ economy, production })
}

function tickedJob(amounts: number[], time: number): TickedJob[] {
  return [{ cost: amounts, time, yields: { resource: 0, rate: 5 / hour }, progress: 0 }]
}

function createTickingVillage(payment: Payment): TickingVillage {
  const flows = fields.map(({ resource, perHour }) => ({ resource, rate: perHour / hour }))
  const lanes = jobTimes.map((time) =>
    tickedJob(payment === 'up-front' ? [] : Object.values(cost), time),
  )
  return new TickingVillage(Object.values(everyResource(start)), capacity, flows, lanes)
}

function catchingUp(create: () => { advance(ms: number): void }, ms: number): Contender {
  let game = create()
  return {
    prepare(): void {
      game = create()
    },
    run: () => game.advance(ms),
  }
}

export function timeCatchUp(payment: Payment): void {
  const ours = (): Timeline => createVillage(payment)
  compare({
    name: `flows: catching up, 20 flows and 10 ${payment} jobs`,
    contenders: {
      'eight hours': catchingUp(ours, 8 * hour),
      'a month': catchingUp(ours, 720 * hour),
      'eight hours in ticks': catchingUp(() => createTickingVillage(payment), 8 * hour),
    },
  })
}

/** Each player has a flow of each resource, and is far from the capacity. */
function createWorld(players: number, names: readonly string[]): Economy {
  const rules = { resources: names, ratePeriod: hour, storage: { wood: 1e9 } }
  const economy = new Economy({ players, rules })
  for (let owner = 0; owner < players; owner++) {
    const rates = Object.fromEntries(names.map((name) => [name, 10 + (owner % 50)]))
    economy.flow.set(owner, { owner, rates })
  }
  return economy
}

export function timeIdleFrames(): void {
  const name = 'flows: a frame with nothing due'
  if (!isWanted(name)) return
  const frame = (players: number): Step => {
    const economy = createWorld(players, resources.slice(0, 2))
    const production = new Production({ treasury: economy, catalog: { units: {} } })
    const game = new Timeline({ economy, production })
    return () => game.advance(100)
  }
  const flows = (): TickedFlow[] => [0, 1].map((resource) => ({ resource, rate: 30 / hour }))
  const ticked = Array.from({ length: 100 }, () => new TickingVillage([0, 0], 1e9, flows(), []))
  compareSteps(name, 1000, {
    '100 players': frame(100),
    '100,000 players': frame(100_000),
    '100 players in ticks': () => {
      for (const village of ticked) village.advance(100)
    },
  })
}

export function timeStalls(): void {
  const name = 'flows: a change of income, and a frame'
  if (!isWanted(name)) return
  const ours = (jobs: number): Step => {
    const economy = new Economy({ players: 1, rules: { resources } })
    const units = { yard: { trains: ['tank'] }, tank: { cost: { wood: 1e9 }, time: 60_000 } }
    const rules = { payment: 'progressive' } as const
    const production = new Production({ treasury: economy, rules, catalog: { units } })
    for (let id = 0; id < jobs; id++) {
      production.add(id, { type: 'yard', owner: 0 })
      production.enqueue(id, 'tank')
    }
    const game = new Timeline({ economy, production })
    return (i) => {
      economy.flow.set('mill', { owner: 0, rates: { wood: 10 + (i % 7) } })
      game.advance(100)
    }
  }
  const lanes = Array.from({ length: 10_000 }, () => tickedJob([1e9], 60_000))
  const ticked = new TickingVillage([0], Infinity, [], lanes)
  compareSteps(name, 50, {
    '100 stalled jobs': ours(100),
    '10,000 stalled jobs': ours(10_000),
    '10,000 in ticks': (i) => {
      ticked.flows[0] = { resource: 0, rate: (10 + (i % 7)) / 1000 }
      ticked.advance(100)
    },
  })
}

export function measurePlayers(count: number): void {
  const players = 100_000
  const name = `flows: memory, ${counted(players, 'players')} with ${count} flowing`
  if (!isWanted(name)) return
  const bytes = retainedBytes(() => {
    const economy = createWorld(players, resources.slice(0, count))
    economy.advance(hour / 7)
    // A read makes a player's exact fractions, so this is the most that a player holds.
    for (let player = 0; player < players; player++) economy.balance(player, 'wood')
    return economy
  })
  report(name, `${formatNumber(bytes / players)} bytes each`)
}
