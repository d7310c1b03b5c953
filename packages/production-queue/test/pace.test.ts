import { describe, expect, it } from 'vitest'
import { progressAt } from '../src'
import { emptyGame, setUp, throughJson } from './setup'

/** The barracks is a quarter of the way through footman `a`, which began at 1,000 ms. */
function underWay(options) {
  const game = setUp(options)
  game.production.advance(1000)
  game.order('barracks', 'footman', 'a')
  game.production.advance(5000)
  game.heard()
  const view = () => game.production.view('barracks')
  return { ...game, view, progress: () => progressAt(throughJson(view()), game.production.now) }
}

describe('pausing', () => {
  it("keeps the head's progress and food, and still takes orders", () => {
    const { production, order, view, progress, food, heard } = underWay()
    expect(production.pause('barracks')).toBe(true)
    production.advance(50_000)
    production.pause('barracks')
    order('barracks', 'footman', 'b')
    expect([view().state, progress(), food()]).toEqual(['paused', 0.25, '2/12'])
    expect(production.resume('barracks')).toBe(true)
    expect([view().state, view().heldProgress, progress()]).toEqual(['working', 0, 0.25])
    production.advance(15_000)
    expect(heard()).toEqual(['queued b 56000', 'completed a 71000', 'started b 71000'])
  })

  it('holds for an idle producer, and for a site', () => {
    const { production, order } = setUp()
    production.construct(0, 'farm', { id: 'farm' })
    for (const id of ['farm', 'barracks']) production.pause(id)
    expect(production.view('barracks')).toMatchObject({ state: 'idle', paused: true })
    order('barracks', 'sheep', 'a')
    production.advance(60_000)
    expect([production.count(0, 'farm'), production.count(0, 'sheep')]).toEqual([0, 0])
  })

  it('announces nothing when it changes nothing', () => {
    const { production, changes } = setUp()
    production.resume('hall')
    production.setSpeed('hall', 1)
    expect(changes).toEqual([])
  })
})

describe('speed', () => {
  it.each([
    [3, 11_000],
    [0.5, 36_000],
    [0.001, 15_006_000],
    [1e6, 6000.015],
  ])('of %d keeps the progress made, and ends the head at %d', (speed, end) => {
    const { production, view, progress, heard } = underWay()
    production.setSpeed('barracks', speed)
    expect([view().speed, view().endsAt]).toEqual([speed, end])
    expect(progress()).toBeCloseTo(0.25, 6)
    production.advance(2e7)
    expect(heard()).toEqual([`completed a ${end}`])
  })

  it('can change many times within a job, and lasts into the next', () => {
    const { production, order, heard } = underWay()
    order('barracks', 'footman', 'b')
    for (const speed of [2, 0, 4]) {
      production.setSpeed('barracks', speed)
      production.advance(1000)
    }
    production.setSpeed('barracks', 2)
    production.advance(20_000)
    expect(heard().slice(1)).toEqual(['completed a 13500', 'started b 13500', 'completed b 23500'])
  })

  it('of 0 shows as paused, and is apart from pausing', () => {
    const { production, view, progress } = underWay()
    production.setSpeed('barracks', -0)
    production.resume('barracks')
    expect(view()).toMatchObject({ state: 'paused', paused: false, speed: 0, endsAt: 21_000 })
    production.pause('barracks')
    production.setSpeed('barracks', 2)
    production.advance(60_000)
    expect([view().state, progress()]).toEqual(['paused', 0.25])
  })
})

describe('repeating', () => {
  it('orders each trained unit again, at the back, with its tag, until switched off', () => {
    const { production, order, events, spent } = setUp()
    production.enqueue('barracks', 'footman', { tag: 'east' })
    order('barracks', 'shields', 'research')
    order('barracks', 'peasant', 'worker')
    production.setRepeat('barracks', true)
    production.advance(100_000)
    expect(production.view('barracks').repeat).toBe(true)
    production.setRepeat('barracks', false)
    expect(production.view('barracks').repeat).toBe(false)
    production.advance(1e6)
    const completed = events.filter(({ name }) => name === 'completed')
    expect(completed.map(({ type, tag }) => tag ?? type).join(' ')).toBe(
      'east shields peasant east peasant east',
    )
    expect(spent()).toEqual([3 * 135 + 150 + 2 * 75, 0])
  })

  it.each([10, 98])('waits for food at %d used', (used) => {
    const { production, economy, view } = underWay()
    production.setRepeat('barracks', true)
    economy.food.set('army', { owner: 0, used })
    production.advance(60_000)
    expect(view()).toMatchObject({ state: 'food-blocked', repeat: true })
  })

  it.each([
    ['its owner', ({ production }) => production.transfer('barracks', 1)],
    ['a limit', ({ production }) => production.setLimit(0, 'footman', 1)],
  ])('ends for want of %s', (_, spoil) => {
    const game = underWay()
    game.production.setRepeat('barracks', true)
    spoil(game)
    game.production.advance(60_000)
    expect(game.view()).toMatchObject({ state: 'idle', repeat: false })
  })

  it('ends at 1,000 of a unit that is free and takes no time', () => {
    const { production, order } = setUp()
    order('barracks', 'sheep', 'a')
    production.setRepeat('barracks', true)
    for (let step = 0; step < 3; step++) production.advance(1000)
    expect(production.count(0, 'sheep')).toBe(1000)
    expect(production.view('barracks').repeat).toBe(false)
  })
})

describe('a view', () => {
  it('is plain data about the queue', () => {
    const { production, order, view } = underWay()
    const usual = { owner: 0, heldProgress: 0, speed: 1, paused: false, repeat: false }
    const item = { count: 1, state: 'waiting', startsAt: 0, endsAt: 0, heldProgress: 0 }
    order('barracks', 'swords', 'b')
    expect(view()).toEqual({
      ...usual,
      type: 'barracks',
      state: 'working',
      items: [
        {
          id: 'a',
          kind: 'train',
          type: 'footman',
          ...item,
          state: 'working',
          startsAt: 1000,
          endsAt: 21_000,
        },
        { id: 'b', kind: 'research', type: 'swords', ...item, level: 1 },
      ],
      startsAt: 1000,
      endsAt: 21_000,
    })
    const idle = { ...usual, state: 'idle', items: [], startsAt: 0, endsAt: 0 }
    expect(production.view('hall')).toEqual({ ...idle, type: 'hall' })
    production.advance(1e6)
    expect(view()).toEqual({ ...idle, type: 'barracks' })
  })

  it('is the same object until its content changes, even across a restore', () => {
    const { production, order, view } = underWay()
    const first = view()
    production.advance(1000)
    order('barracks', 'footman', 'b')
    production.cancelItem('b')
    expect(view()).toBe(first)
    production.restore(throughJson(production.snapshot()))
    expect(view()).toBe(first)
    production.pause('barracks')
    expect(view()).not.toBe(first)
  })

  it('leaves no trace in a snapshot', () => {
    const { production, state } = setUp()
    const before = state()
    production.view('hall')
    expect(state()).toBe(before)
  })

  it('gives progress from 0 to 1 at any time, in every state', () => {
    const { production, order, view, progress } = underWay({ canExit: () => false })
    const times = [0, 1000, 11_000, 21_000, 99_000]
    expect(times.map((now) => progressAt(view(), now))).toEqual([0, 0, 0.5, 1, 1])
    production.advance(20_000)
    expect([view().state, progress()]).toEqual(['exit-blocked', 1])
    production.cancelItem('a')
    expect([progress(), progressAt(undefined, 5)]).toEqual([0, 0])
    order('barracks', 'sheep', 'b')
    expect(progress()).toBe(1)
    production.pause('barracks')
    expect(progress()).toBe(1)
  })
})

it.each([1, 7, 100])('a job of %i frames is done in that many, whenever it starts', (frames) => {
  const frame = 1000 / 60
  const units = { hall: { trains: ['imp'] }, imp: { time: frames * frame } }
  const { production, add } = emptyGame({ catalog: { units } })
  add(0, 'hall')
  for (let made = 1; made <= 6; made++) {
    production.advance(frame)
    production.enqueue('hall', 'imp')
    for (let step = 1; step < frames; step++) production.advance(frame)
    expect(production.count(0, 'imp')).toBe(made - 1)
    production.advance(frame)
    expect(production.count(0, 'imp')).toBe(made)
  }
})
