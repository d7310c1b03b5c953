import { expect, it } from 'vitest'
import { CommandCards } from '../src/hud'
import { workshop } from './workshop'

function withBarracks(...ids) {
  const all = workshop()
  all.add(0, ...ids)
  return { ...all, tab: all.production.sharedQueue(0, 'infantry') }
}

it('holds the orders of every building, and goes faster with more of them', () => {
  const { production, game, add, order, tab, states, events } = withBarracks(
    'barracks',
    'barracks-2',
  )
  order('barracks-2', 'rifleman', 'a')
  order(tab, 'rifleman', 'b')
  expect([states(tab), states('barracks-2'), production.view(tab).speed]).toEqual([
    ['a working', 'b waiting'],
    [],
    1.25,
  ])
  game.advance(4000)
  add(0, 'academy', 'barracks-3')
  game.restore(game.snapshot())
  game.advance(60_000)
  const completed = events.filter(({ name }) => name === 'completed')
  expect(completed.map(({ producer, time }) => [producer, time])).toEqual([
    ['barracks-2', 6500],
    ['barracks', 11_500],
  ])
})

it.each([
  ['remove', ({ production }) => production.remove('academy')],
  ['sell', ({ production }) => production.sell('academy')],
  ['transfer', ({ production }) => production.transfer('academy', 1)],
])(
  'passes jobs to the oldest survivor after %s, and refunds those that none offers',
  (cause, lose) => {
    const all = withBarracks('academy', 'barracks', 'barracks-2')
    all.order('academy', 'sniper', 'a')
    all.order('academy', 'rifleman', 'b')
    lose(all)
    expect(all.events.slice(-2)).toMatchObject([
      { name: 'cancelled', id: 'a', cause, refund: { iron: 100 } },
      { name: 'started', id: 'b', producer: 'barracks' },
    ])
    expect(all.production.view(all.tab).endsAt).toBe(8000)
  },
)

it('cancels its jobs when the last building upgrades to one that trains nothing', () => {
  const { game, order, money, states, tab } = withBarracks('barracks')
  order(tab, 'rifleman', 'a')
  order('barracks', 'ruin', 'up')
  game.advance(1000)
  expect([states(tab), money()]).toEqual([[], [1000, 1000]])
})

it('takes every command that a producer does', () => {
  const { production, game, order, tab, heard, changes } = withBarracks('barracks')
  for (const id of ['a', 'b']) order(tab, 'rifleman', id)
  expect([
    production.cancel(tab, 0),
    production.setSpeed(tab, 2),
    production.setRepeat(tab, true),
    production.pause(tab),
  ]).toEqual([true, true, true, true])
  game.advance(1000)
  production.resume(tab)
  game.advance(10_000)
  expect([heard(), changes.includes(tab)]).toEqual([['b 6000', 'job-1 11000'], true])
})

it('has a command card, in which a unit with no building is hidden', () => {
  const { production, tab } = withBarracks('barracks')
  const { commands } = new CommandCards(production).view(tab)
  expect(commands.map(({ type, state }) => `${type} ${state}`)).toEqual([
    'rifleman available',
    'sniper hidden',
  ])
})

it('has an id that no entity can take, and a view that leaves no trace in a save', () => {
  const { production, state, tab } = withBarracks()
  const before = state()
  expect([production.view(tab).state, production.view('queue:9:infantry')]).toEqual([
    'idle',
    undefined,
  ])
  expect(() => production.add(tab, { owner: 0, type: 'camp' })).toThrow(
    'unused by any shared queue',
  )
  expect(() => production.sharedQueue(0, 'navy')).toThrow('a key of catalog.queues, got "navy"')
  expect(state()).toBe(before)
})

it.each([
  [{ units: { a: { queue: 'navy' } } }, 'catalog.units.a.queue'],
  [{ units: {}, queues: { q: { speeds: [] } } }, 'at least one speed'],
  [{ units: {}, queues: { q: { speeds: [-1] } } }, 'catalog.queues.q.speeds[0]'],
  [{ units: { a: { lanes: 0 } } }, 'catalog.units.a.lanes'],
  [{ units: { a: { makes: 0.5 } } }, 'catalog.units.a.makes'],
  [{ units: { a: { yields: { wood: 'x' } } } }, 'catalog.units.a.yields.wood'],
  [{ units: { a: { stores: { iron: 1 } } } }, 'a.stores'],
  [{ units: { a: {} }, renamed: { a: null } }, 'no longer in use'],
  [{ units: {}, renamed: { a: 'b' } }, 'catalog.renamed.a'],
  [
    { units: {}, research: { r: { levels: [{ effects: [{ types: ['x'] }] }] } } },
    'effects[0].types[0]',
  ],
  [{ units: {}, research: { r: { levels: [{ effects: [{ duration: 1 }] }] } } }, 'only a modifier'],
])('refuses the catalog %j', (catalog, message) => {
  expect(() => workshop({ catalog })).toThrow(message)
})
