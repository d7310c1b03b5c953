import { expect, test } from 'vitest'
import { treasuryMethods } from '../src/failing-treasury'
import { createGame, play } from '../src/play'
import { stress } from '../src/stress'

test.each([1, 2])('random commands keep every invariant, seed %i', (seed) => {
  const { events, restores } = stress(seed, 12_000)
  const jobs = ['train', 'research', 'upgrade', 'construct', 'revive']
  expect(Object.keys(events)).toEqual(
    expect.arrayContaining([
      ...jobs.flatMap((kind) => [`${kind} completed`, `${kind} cancelled`]),
      ...['train blocked', 'income', 'bounty', 'tribute', 'expired'],
      ...['full', 'empty', 'blocked', 'ready', 'completed'].map((event) => `village ${event}`),
      ...treasuryMethods.map((method) => `${method} failed`),
      ...['listener settled', 'listener stopped', 'visitor left'],
    ]),
  )
  expect(restores).toBeGreaterThan(50)
})

test('each package refuses every other’s snapshot, and stays as it was', () => {
  const game = createGame()
  for (let seed = 0; seed < 2000; seed++) play(game, seed)
  const before = game.save()
  const systems = [game.economy, game.sides[0].production, game.timers, game.dialogs, game.boards]
  for (const system of systems) {
    for (const other of systems.filter((candidate) => candidate !== system)) {
      expect(() => system.restore(other.snapshot())).toThrow(/kind/)
    }
    expect(() => system.restore({ ...system.snapshot(), version: 3 })).toThrow(/version/)
  }
  expect(game.save()).toBe(before)
})
