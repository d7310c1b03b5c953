import { describe, expect, it, vi } from 'vitest'
import { Production } from '../src'
import { catalog, emptyGame, throughJson } from './setup'

const fail = () => {
  throw new Error('offline')
}

/** A hall that trains `a`, `b` and `c`, on an economy whose methods can be replaced. */
function withSpies() {
  const game = emptyGame()
  const spy = (owner, names) =>
    Object.fromEntries(names.map((name) => [name, vi.fn((...args) => owner[name](...args))]))
  const food = spy(game.economy.food, ['set', 'clear', 'shortage', 'revision'])
  const treasury = { ...spy(game.economy, ['shortage', 'charge', 'refund', 'batch']), food }
  const production = new Production({ treasury, catalog })
  production.add('hall', { owner: 0, type: 'hall' })
  for (const id of ['a', 'b', 'c']) production.enqueue('hall', 'peasant', { id })
  return { ...game, treasury, production }
}

describe('a failure part-way through a step', () => {
  it.each([
    ['food.shortage', fail, 'threw: offline'],
    ['food.shortage', () => 'full', 'must return "food", "ceiling" or undefined, got "full"'],
    ['food.set', fail, 'threw: offline'],
    ['batch', fail, 'threw: offline'],
    ['batch', () => {}, 'must call its callback'],
  ])('of %s is named, and the step finishes, %#', (path, behaviour, message) => {
    const { treasury, production, food } = withSpies()
    path
      .split('.')
      .reduce((owner, key) => owner[key], treasury)
      .mockImplementationOnce(behaviour)
    expect(() => production.advance(31_000)).toThrow(`treasury.${path} ${message}`)
    production.restore(throughJson(production.snapshot()))
    expect([production.count(0, 'peasant'), food()]).toEqual([2, '3/12'])
    expect(production.view('hall')).toMatchObject({ state: 'working', endsAt: 45_000 })
  })

  it('of food.shortage holds the head until it answers again', () => {
    const { treasury, production } = withSpies()
    treasury.food.shortage.mockImplementation(fail)
    expect(() => production.advance(31_000)).toThrow('treasury.food.shortage')
    expect(() => emptyGame().production.restore(production.snapshot())).not.toThrow()
    treasury.food.shortage.mockReset()
    production.advance(30_000)
    expect(production.count(0, 'peasant')).toBe(3)
  })

  it('of every batch cannot hang the step', () => {
    const { treasury, production } = withSpies()
    treasury.batch.mockImplementation(fail)
    expect(() => production.advance(45_000)).toThrow('treasury.batch')
    expect(production.count(0, 'peasant')).toBe(3)
  })

  it('of a canExit that is async is named, and lets nothing out', () => {
    const { production, add, order } = emptyGame({ canExit: async () => false })
    add(0, 'hall')
    order('hall', 'peasant', 'a')
    expect(() => production.advance(15_000)).toThrow('canExit must return true or false')
    expect(production.count(0, 'peasant')).toBe(0)
  })
})

describe('a failure in an order', () => {
  it.each([
    ['charge', async () => true, 'must return true or false, got a promise'],
    ['charge', () => {}, 'must return true or false, got undefined'],
    ['charge', fail, 'threw: offline'],
    ['shortage', async () => {}, 'must return the name of a resource'],
    ['shortage', fail, 'threw: offline'],
    ['batch', fail, 'threw: offline'],
    ['batch', (change) => Promise.resolve().then(change), 'must call its callback'],
  ])('of %s is named, and changes nothing, %#', async (method, behaviour, message) => {
    const { treasury, production, spent } = withSpies()
    const before = production.snapshot()
    treasury[method].mockImplementationOnce(behaviour)
    expect(() => production.enqueue('hall', 'peasant')).toThrow(`treasury.${method} ${message}`)
    await Promise.resolve()
    expect([production.snapshot(), spent()]).toEqual([before, [225, 0]])
  })

  it.each([null, false])('is not a shortage of %s', (none) => {
    const { treasury, production } = withSpies()
    treasury.shortage.mockReturnValue(none)
    treasury.food.shortage.mockReturnValue(none)
    expect(production.enqueue('hall', 'peasant').ok).toBe(true)
  })
})

it('a refund that throws is not reported as paid', () => {
  const { treasury, production } = withSpies()
  const refunds = []
  production.on('cancelled', ({ refund }) => refunds.push(refund))
  treasury.refund.mockImplementationOnce(fail)
  expect(() => production.remove('hall')).toThrow('treasury.refund threw: offline')
  expect(refunds).toEqual([{}, { gold: 75 }, { gold: 75 }])
})

it('food that could not be cleared is cleared by the next call', () => {
  const { treasury, production, food } = withSpies()
  production.advance(45_000)
  treasury.food.clear.mockImplementationOnce(fail)
  expect(() => production.remove('a')).toThrow('treasury.food.clear')
  production.advance(0)
  expect(food()).toBe('2/12')
})

it('food that could not be set or cleared is still sent after a save', () => {
  const { treasury, production, food } = withSpies()
  for (const method of ['set', 'clear']) treasury.food[method].mockImplementation(fail)
  expect(() => production.cancelItem('a')).toThrow('treasury.food.clear')
  expect(() => production.add('farm', { owner: 0, type: 'farm' })).toThrow('treasury.food.set')
  production.restore(throughJson(production.snapshot()))
  for (const method of ['set', 'clear']) treasury.food[method].mockReset()
  production.advance(0)
  expect(food()).toBe('1/18')
})

it("the treasury's refusal of an argument names the method, and keeps its class", () => {
  const add = () => withSpies().production.add('farm', { owner: 99, type: 'farm' })
  expect(add).toThrow('treasury.shortage threw: player must be')
  expect(add).toThrow(RangeError)
})
