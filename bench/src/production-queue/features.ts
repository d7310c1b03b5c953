import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { Timeline } from '@rtskit/timeline'
import { compareSteps, counted, isWanted, type Step } from '../harness'

const catalog = {
  units: {
    yard: { trains: ['wall', 'ship', 'boat'] },
    wall: { time: 1, waitsForRelease: true },
    ship: { cost: { wood: 1e6 }, time: 1e9 },
    boat: { cost: { wood: 400 }, time: 600_000 },
  },
}

interface Harbour {
  readonly production: Production<'wood', typeof catalog>
  readonly game: Timeline
}

/** A game that pays as it builds, in which each yard of player 0 has one order. */
function harbour(yards: number, type: 'wall' | 'ship'): Harbour {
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
  return { production, game }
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
