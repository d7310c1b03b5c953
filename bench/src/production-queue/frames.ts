import { Production } from '@rtskit/production-queue'
import { compare, report, retainedBytes } from '../harness'
import { frame, players, richEconomy, richWallet, troop } from './content'
import { type Game, order, ours, populate, race, sized } from './games'

const sizes = [100, 1000, 100_000]
const longestJob = 60_000
/** A step so short that no job finishes, however many steps are timed. */
const moment = 1e-4

function repeatFrames(game: Game, frames: number, ms: number): () => void {
  return () => {
    for (let i = 0; i < frames; i++) game.advance(ms)
  }
}

/** Makes every queue wait for food: removes the halls, and cancels the jobs that had started. */
function starve(game: Game, producers: number): void {
  for (let owner = 0; owner < players; owner++) game.remove(`hall-${owner}`)
  for (let id = 0; id < producers; id++) game.cancel(id, 0)
}

/** Each finished unit is removed and ordered again, so that the load stays the same. */
function churn(game: Game): void {
  game.on('completed', ({ id, type, producer }) => {
    game.remove(id)
    order(game, producer as number, type)
  })
}

/** Spreads the producers' deadlines evenly, by starting a few of them in each of many frames. */
function stagger(game: Game, producers: number): void {
  const frames = Math.min(producers, 900)
  for (let start = 0; start < frames; start++) {
    for (let id = start; id < producers; id += frames) order(game, id, troop(id % 7))
    game.advance(15_000 / frames + 0.001)
  }
}

export function quietFrames(): void {
  for (const blocked of [false, true]) {
    const name = `frame with nothing due, ${blocked ? 'food-blocked' : 'busy'}`
    const waiting: Game[] = []
    for (const size of sizes) {
      const frames = size > 1000 ? 5 : 1000
      race(sized(name, size), frames, richEconomy, (game) => {
        populate(game, size, 2)
        if (blocked) starve(game, size)
        if (game instanceof Production) waiting.push(game)
        return repeatFrames(game, frames, moment)
      })
    }
    // Without the baseline, every size can run enough frames to hide the cost of reading the clock.
    const operations = 10_000
    const contenders = Object.fromEntries(
      waiting.map((game, i) => [
        `${sizes[i]?.toLocaleString('en')} producers`,
        repeatFrames(game, operations, moment),
      ]),
    )
    compare({ name: `${name}, by size`, operations, contenders })
  }
}

export function steadyFrames(): void {
  for (const [label, treasury] of [
    ['Economy', richEconomy],
    ['bare wallet', richWallet],
  ] as const) {
    for (const size of sizes) {
      const frames = size > 1000 ? 20 : 2000
      race(sized(`frame with steady completions, ${label}`, size), frames, treasury, (game) => {
        churn(populate(game, size, 0))
        stagger(game, size)
        // Run until the slowest units have finished too.
        for (let time = 0; time < longestJob; time += 100) game.advance(100)
        return repeatFrames(game, frames, frame)
      })
    }
  }
}

export function crowdedFrames(): void {
  for (const size of [100, 1000, 20_000]) {
    race(sized('completion when all are due in one frame', size), size, richEconomy, (game) => {
      churn(populate(game, size, 0))
      for (let id = 0; id < size; id++) order(game, id, 'hgry')
      return repeatFrames(game, 1, longestJob)
    })
  }
}

export function memory(): void {
  const size = 100_000
  const each = (build: () => unknown): string => `${Math.round(retainedBytes(build) / size)} B`
  const moneyOnly = { shortage: () => undefined, charge: () => true, refund: () => {} }
  const alone = each(() => populate(ours(moneyOnly), size, 1))
  const withEconomy = each(() => populate(ours(richEconomy()), size, 1))
  report(sized('memory for each busy producer', size), `${alone}; with its Economy ${withEconomy}`)
}
