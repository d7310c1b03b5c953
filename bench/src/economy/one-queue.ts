import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { Timeline } from '@rtskit/timeline'
import { compare } from '../harness'

// The village that suits ticks best: one resource, and one queue in which only one job works.

const hour = 3_600_000
const mills = 20
/** Wood each second. */
const millRate = 0.01
const boats = 10
const boat = { cost: { wood: 400 }, time: 600_000 }

function createVillage(): Timeline {
  const economy = new Economy({ players: 1, rules: { resources: ['wood'] } })
  const yard = { trains: ['boat'], queueSize: boats }
  const production = new Production({
    treasury: economy,
    rules: { payment: 'progressive' },
    catalog: { units: { yard, boat, mill: { yields: { wood: millRate } } } },
  })
  production.add('yard', { owner: 0, type: 'yard' })
  for (let i = 0; i < boats; i++) production.enqueue('yard', 'boat')
  for (let i = 0; i < mills; i++) production.add(i, { owner: 0, type: 'mill' })
  return new Timeline({ economy, production })
}

function tickVillage(ms: number): number {
  const flows = Array.from({ length: mills }, () => ({ rate: millRate }))
  const jobs = Array.from({ length: boats }, () => ({ cost: boat.cost.wood, done: 0 }))
  let wood = 0
  for (let now = 0; now < ms; now += 100) {
    for (const { rate } of flows) wood += rate * 0.1
    const job = jobs[0]
    if (!job) continue
    const paid = Math.min(wood, (job.cost * 100) / boat.time)
    wood -= paid
    job.done += paid / job.cost
    if (job.done >= 1) jobs.shift()
  }
  return wood
}

export function timeOneQueue(): void {
  let game = createVillage()
  compare({
    name: 'flows: catching up, 20 flows of one resource and 10 stalled jobs in one queue',
    contenders: {
      'eight hours': {
        prepare(): void {
          game = createVillage()
        },
        run: () => game.advance(8 * hour),
      },
      'eight hours in ticks': () => tickVillage(8 * hour),
    },
  })
}
