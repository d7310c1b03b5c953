import { describe, expect, it, vi } from 'vitest'
import { Production } from '../src'
import { CommandCards, errorKey } from '../src/hud'
import { catalog, emptyGame, extended, setUp, throughJson } from './setup'

it("a finished building does not keep its site's speed", () => {
  const { production } = setUp()
  production.construct(0, 'hall', { id: 'site' })
  production.setSpeed('site', 2)
  production.advance(90_000)
  expect(production.view('site')).toMatchObject({ state: 'idle', speed: 1, paused: false })
})

it('setPrice changes only the parts of an upgrade that have no price of their own', () => {
  const { production } = setUp()
  production.setPrice(0, 'keep', { cost: { gold: 900 }, time: 7 })
  expect(production.check('hall', 'keep')).toMatchObject({ cost: { gold: 320 }, time: 7 })
})

it('construct with no builder refuses what is only trained or upgraded to', () => {
  const units = { mason: { builds: ['castle'] } }
  const { production } = setUp(extended({ units }))
  production.add('mason', { owner: 0, type: 'mason' })
  const reasons = ['keep', 'cannon', 'footman', 'castle', 'barracks'].map((type) => {
    const { reason } = production.checkConstruct(0, type)
    expect(production.construct(0, type).reason).toBe(reason)
    return reason
  })
  expect(reasons).toEqual(['not-offered', 'not-offered', 'not-offered', undefined, undefined])
})

describe('a misspelt key', () => {
  it.each([
    ['costs', { units: { imp: { costs: { gold: 1 } } } }],
    ['require', { units: { imp: { require: ['imp'] } } }],
    ['food_used', { units: { imp: { food_used: 1 } } }],
    ['Time', { units: { imp: { upgradesTo: [{ type: 'imp', Time: 1 }] } } }],
    ['counts', { units: { imp: { requires: [{ type: 'imp', counts: 1 }] } } }],
    ['costs', { units: {}, research: { ink: { levels: [{ costs: {} }] } } }],
    ['limits', { units: {}, groups: { all: { types: [], limits: 1 } } }],
    ['researches', { units: {}, researches: {} }],
  ])('%s is refused in a catalog, %#', (key, catalog) => {
    expect(() => emptyGame({ catalog })).toThrow(`unknown key "${key}"`)
  })

  it.each([
    ['rule', () => emptyGame({ rule: {} })],
    ['createID', () => emptyGame({ createID: () => 1 })],
    ['tags', (production) => production.enqueue('hall', 'peasant', { tags: [] })],
    ['Builder', (production) => production.construct(0, 'farm', { Builder: 'hall' })],
    ['levels', (production) => production.revive('altar', 'x', { levels: 3 })],
    ['Revivable', (production) => production.remove('hall', { Revivable: true })],
    ['Paid', (production) => production.add(1, { owner: 0, type: 'farm', Paid: {} })],
    ['costs', (production) => production.setPrice(0, 'farm', { costs: {} })],
    ['level_of', (production) => new CommandCards(production, { level_of: () => 1 })],
  ])('%s is refused in options', (key, call) => {
    expect(() => call(setUp().production)).toThrow(`unknown key "${key}"`)
  })

  it("is not one of the game's own fields", () => {
    const units = { imp: { hp: 5, times: 'often', cost: {}, costs: { upkeep: 1 } } }
    expect(emptyGame({ catalog: { units } }).production.catalog.units).toBe(units)
  })
})

describe('a job of no time', () => {
  it.each([1, 60])('from a listener does not stall its queue, in %i steps', (steps) => {
    const units = { hall: { trains: ['worker', 'flag'] }, worker: { time: 1000 }, flag: {} }
    const { production, add } = emptyGame({ catalog: { units } })
    add(0, 'hall')
    production.on('completed', ({ type }) => {
      production.enqueue('hall', type === 'worker' ? 'flag' : 'worker')
    })
    production.enqueue('hall', 'worker')
    for (let step = 0; step < steps; step++) production.advance(60_000 / steps)
    expect([production.count(0, 'worker'), production.count(0, 'flag')]).toEqual([60, 60])
  })

  it('is not put off when many producers each order one', () => {
    const units = { hall: { trains: ['worker', 'flag'] }, worker: { time: 1000 }, flag: {} }
    const { production } = emptyGame({ catalog: { units } })
    production.on('completed', ({ type, producer }) => {
      if (type === 'worker') production.enqueue(producer, 'flag')
    })
    for (let id = 0; id < 1500; id++) {
      production.add(id, { owner: 0, type: 'hall' })
      production.enqueue(id, 'worker')
    }
    production.advance(1000)
    expect(production.count(0, 'flag')).toBe(1500)
  })
})

describe.each([
  [1000, 3, 10_800],
  [1000 / 3, 1, 10_800],
  [1000, 0.7, 2520],
])('jobs of %d ms at speed %d', (time, speed, count) => {
  it.each(['repeat', 'a listener', 'saves'])('keep exact time for an hour, with %s', (how) => {
    const units = { hall: { trains: ['imp'] }, imp: { time } }
    const { production, add, events } = emptyGame({ catalog: { units } })
    add(0, 'hall')
    production.setSpeed('hall', speed)
    production.on('completed', ({ id }) => production.remove(id))
    if (how === 'a listener') production.on('completed', () => production.enqueue('hall', 'imp'))
    else production.setRepeat('hall', true)
    production.enqueue('hall', 'imp')
    for (let step = 0; step < 500; step++) {
      production.advance(7200)
      if (how === 'saves') production.restore(throughJson(production.snapshot()))
    }
    const completed = events.filter(({ name }) => name === 'completed')
    expect([completed.length, completed.at(-1).time]).toEqual([count, 3_600_000])
  })
})

it('views and cards are frozen all the way down', () => {
  const { production, order } = setUp()
  order('barracks', 'footman', 'a')
  const isFrozen = (value) =>
    typeof value !== 'object' || (Object.isFrozen(value) && Object.values(value).every(isFrozen))
  expect(isFrozen(production.view('barracks'))).toBe(true)
  expect(isFrozen(new CommandCards(production).view('barracks'))).toBe(true)
})

it('errorKey tells a resource named food from supply', () => {
  expect(errorKey({ ok: false, reason: 'resource', resource: 'food' })).toBe('Nofoodresource')
})

it('a call that changes nothing emits nothing', () => {
  const { production, changes, state } = setUp()
  const setAll = () => {
    production.setRepeat('hall', true)
    production.setPrice(0, 'farm', { cost: { gold: 1 } })
    production.setLimit(0, 'farm', 2)
    production.setResearchLevel(0, 'swords', 1)
    production.remove('altar')
  }
  production.on('change', setAll)
  setAll()
  const before = state()
  changes.length = 0
  setAll()
  production.resume('barracks')
  production.transfer('hall', 0)
  expect([changes, state()]).toEqual([[], before])
})

it('listeners that never settle get an error that says so', () => {
  const { production } = setUp()
  production.on('change', () => production.setRepeat('hall', !production.view('hall').repeat))
  expect(() => production.pause('hall')).toThrow('Listeners never settle')
})

describe('players who wait for food', () => {
  const players = 200

  function allWaiting() {
    const ledger = { revision: 0, isShort: false }
    const shortage = vi.fn(() => (ledger.isShort ? 'food' : undefined))
    const change = () => ledger.revision++
    const food = { set: change, clear: change, shortage, totalRevision: () => ledger.revision }
    const treasury = { shortage() {}, charge: () => true, refund() {}, food }
    const production = new Production({ treasury, catalog })
    for (let owner = 0; owner < players; owner++) {
      production.add(owner, { owner, type: 'hall' })
      for (const id of ['a', 'b']) production.enqueue(owner, 'peasant', { id: id + owner })
    }
    ledger.isShort = true
    shortage.mockClear()
    production.advance(15_000)
    return { production, ledger, shortage }
  }

  it("cost nothing in another player's completions, or in a frame", () => {
    const { production, shortage } = allWaiting()
    expect(shortage.mock.calls.length).toBeLessThanOrEqual(3 * players)
    shortage.mockClear()
    production.advance(16)
    expect(shortage).not.toHaveBeenCalled()
  })

  it('all start, longest wait first, for a few questions each', () => {
    const { production, ledger, shortage } = allWaiting()
    const started = []
    production.on('started', ({ owner }) => started.push(owner))
    Object.assign(ledger, { isShort: false, revision: -1 })
    shortage.mockClear()
    production.advance(0)
    expect(started).toEqual([...Array(players).keys()])
    expect(shortage.mock.calls.length).toBeLessThanOrEqual(3 * players)
  })
})
