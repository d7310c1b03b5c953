import { describe, expect, it } from 'vitest'
import { setUp } from './setup'

describe('an order', () => {
  it('is paid for at once, wherever it is in the queue', () => {
    const { production, spent } = setUp()
    const receipt = { ok: true, cost: { gold: 135 }, time: 20_000 }
    expect(production.enqueue('barracks', 'footman')).toEqual({ ...receipt, id: 'job-1' })
    expect(production.enqueue('barracks', 'footman')).toEqual({ ...receipt, id: 'job-2' })
    expect(spent()).toEqual([270, 0])
  })

  it('can be checked, which changes nothing', () => {
    const { production, state, events, changes } = setUp()
    const before = state()
    expect(production.check('hall', 'peasant')).toEqual({
      ok: true,
      cost: { gold: 75 },
      time: 15_000,
    })
    expect([state(), events, changes]).toEqual([before, [], []])
  })

  it('reports itself in each event', () => {
    const { production, events } = setUp()
    production.advance(5)
    production.enqueue('hall', 'peasant', { id: 7, tag: { rally: [1, 2] } })
    production.advance(20_000)
    const job = { id: 7, kind: 'train', type: 'peasant', owner: 0, producer: 'hall' }
    const detail = { paid: { gold: 75 }, tag: { rally: [1, 2] }, level: undefined, count: 1 }
    expect(events).toEqual([
      { name: 'queued', ...job, ...detail, time: 5 },
      { name: 'started', ...job, ...detail, time: 5 },
      { name: 'completed', ...job, ...detail, job: 7, time: 15_005 },
    ])
  })

  it('keeps its own copy of a tag', () => {
    const { production, events } = setUp()
    const tag = { rally: 'mine' }
    production.enqueue('hall', 'peasant', { tag })
    tag.rally = 'trees'
    production.advance(15_000)
    expect(events.at(-1).tag).toEqual({ rally: 'mine' })
  })

  it.each([
    [{}, 7],
    [{ queueSize: 1 }, 1],
    [{ queueSize: undefined }, 7],
  ])('under %j is refused behind %d others', (rules, size) => {
    const { production, spent } = setUp({ rules })
    for (let i = 0; i < size; i++) expect(production.enqueue('hall', 'peasant').ok).toBe(true)
    expect(production.enqueue('hall', 'peasant').reason).toBe('queue-full')
    expect(spent()).toEqual([75 * size, 0])
    production.cancel('hall', size - 1)
    expect(production.enqueue('hall', 'peasant').ok).toBe(true)
  })
})

describe('a finished unit', () => {
  it('has the id of its job, is already added, and is not charged again', () => {
    const { production, order, spent, food, changes } = setUp()
    order('hall', 'peasant', 'a')
    expect([production.view('a'), production.count(0, 'peasant')]).toEqual([undefined, 0])
    production.advance(15_000)
    expect([production.view('a').type, production.count(0, 'peasant')]).toEqual(['peasant', 1])
    changes.length = 0
    production.add('a', { owner: 0, type: 'peasant' })
    expect([spent(), food(), production.count(0, 'peasant')]).toEqual([[75, 0], '1/12', 1])
    expect(changes).toEqual([])
  })

  it('makes its food only then', () => {
    const { production, order, food } = setUp()
    order('barracks', 'wagon', 'a')
    expect(food()).toBe('0.5/12')
    production.advance(5000)
    expect(food()).toBe('0.5/20')
  })
})

describe('ids', () => {
  it('by default pass over any that the host has used', () => {
    const { production, order } = setUp()
    production.add('job-1', { owner: 0, type: 'sheep' })
    order('barracks', 'swords', 'job-2')
    expect(production.enqueue('hall', 'peasant').id).toBe('job-3')
  })

  it('come from createId only for accepted new entities that have none', () => {
    const asked = []
    const { production, add } = setUp({ createId: (entity) => asked.push(entity) })
    add(0, 'paladin')
    production.remove('paladin', { revivable: true })
    production.check('hall', 'peasant')
    production.enqueue('barracks', 'knight')
    const results = [
      production.enqueue('barracks', 'swords'),
      production.enqueue('hall', 'keep'),
      production.revive('altar', 'paladin'),
      production.enqueue('barracks', 'footman', { id: 'own' }),
      production.enqueue('barracks', 'footman'),
      production.construct(1, 'farm'),
    ]
    expect(results.map(({ id }) => id)).toEqual(['job-1', 'job-2', 'paladin', 'own', 1, 2])
    expect(asked).toEqual([
      { kind: 'train', type: 'footman', owner: 0 },
      { kind: 'construct', type: 'farm', owner: 1 },
    ])
  })

  it('are free again once their job or entity is gone', () => {
    const { production, order, queued } = setUp()
    order('barracks', 'sheep', 'a')
    order('barracks', 'swords', 'b')
    production.advance(60_000)
    production.remove('a')
    order('hall', 'peasant', 'a', 'b')
    expect(queued('hall')).toEqual(['a', 'b'])
  })

  it('make no difference between 0 and -0', () => {
    const { production } = setUp()
    expect(production.enqueue('hall', 'peasant', { id: -0 }).id).toBe(0)
  })
})

describe('time', () => {
  it('ends a job to the microsecond', () => {
    const { production, order, queued } = setUp()
    order('hall', 'peasant', 'a')
    production.advance(14_999.999)
    expect(queued('hall')).toEqual(['a'])
    production.advance(0.001)
    expect([queued('hall'), production.now]).toEqual([[], 15_000])
  })

  it('does not drift over frames', () => {
    const { production, order, queued } = setUp()
    order('hall', 'peasant', 'a')
    for (let frame = 1; frame < 900; frame++) production.advance(1000 / 60)
    expect(queued('hall')).toEqual(['a'])
    production.advance(1000 / 60)
    expect(queued('hall')).toEqual([])
  })

  it('flows on into the next job, with every queue in order of time', () => {
    const { production, order, heard } = setUp()
    order('hall', 'peasant', 'a', 'b', 'c')
    order('barracks', 'footman', 'x')
    heard()
    production.advance(31_000)
    expect(heard()).toEqual([
      'completed a 15000',
      'started b 15000',
      'completed x 20000',
      'completed b 30000',
      'started c 30000',
    ])
    expect(production.view('hall')).toMatchObject({ startsAt: 30_000, endsAt: 45_000 })
  })

  it('ends jobs that are due together in the order in which they started', () => {
    const { production, add, order, heard } = setUp()
    add(0, 'hall-2', 'hall-3')
    order('barracks', 'footman', 'a')
    production.advance(5000)
    for (const hall of ['hall-3', 'hall', 'hall-2']) order(hall, 'peasant', `of-${hall}`)
    production.pause('hall-3')
    production.resume('hall-3')
    heard()
    production.advance(15_000)
    expect(heard()).toEqual(
      ['a', 'of-hall-3', 'of-hall', 'of-hall-2'].map((id) => `completed ${id} 20000`),
    )
  })

  it('completes jobs of no time in the next advance', () => {
    const { production, order } = setUp()
    order('barracks', 'sheep', 'a', 'b')
    expect(production.count(0, 'sheep')).toBe(0)
    production.advance(0)
    expect(production.count(0, 'sheep')).toBe(2)
  })

  it('cannot be hung by ordering a job of no time whenever one completes', () => {
    const { production, add } = setUp()
    add(0, 'barracks-2')
    production.on('completed', ({ producer }) => production.enqueue(producer, 'sheep'))
    production.enqueue('barracks', 'sheep')
    production.enqueue('barracks-2', 'sheep')
    for (let step = 0; step < 3; step++) production.advance(1000)
    // In each step: the 2 that were waiting, then 1,000 more and one for each of those 2.
    expect(production.count(0, 'sheep')).toBe(3 * 1004)
  })

  it('completes in the same step a job that a listener ordered earlier in it', () => {
    const { production, order } = setUp()
    production.once('completed', () => order('hall', 'peasant', 'b'))
    order('hall', 'peasant', 'a')
    production.advance(30_000)
    expect(production.count(0, 'peasant')).toBe(2)
  })
})

describe('a blocked exit', () => {
  function blockedGame(rules) {
    const exit = { open: false, asked: [] }
    const canExit = ({ id, time }) => exit.asked.push(`${id} ${time}`) && exit.open
    return { ...setUp({ canExit, rules }), exit }
  }

  it('holds the finished head and its food, and is tried every 100 ms', () => {
    const { production, order, exit, food, heard, changes } = blockedGame()
    order('hall', 'peasant', 'a', 'b')
    heard()
    changes.length = 0
    production.advance(15_250)
    expect(exit.asked).toEqual(['a 15000', 'a 15100', 'a 15200'])
    expect([heard(), food(), changes]).toEqual([[], '1/12', ['hall']])
    expect(production.view('hall')).toMatchObject({ state: 'exit-blocked', endsAt: 15_000 })
    exit.open = true
    production.advance(1000)
    expect(heard()).toEqual(['completed a 15300', 'started b 15300'])
  })

  it("is tried at the rules' interval, and not while paused", () => {
    const { production, order, exit } = blockedGame({ exitRetry: 250 })
    order('hall', 'peasant', 'a')
    production.advance(15_300)
    production.pause('hall')
    production.advance(1000)
    production.resume('hall')
    expect(production.view('hall').endsAt).toBe(15_000)
    production.advance(0)
    expect(exit.asked).toEqual(['a 15000', 'a 15250', 'a 16300'])
  })

  it('can be cancelled for its price and its food', () => {
    const { production, order, spent, food } = blockedGame()
    order('hall', 'peasant', 'a')
    production.advance(16_000)
    production.cancel('hall', 0)
    expect([spent(), food(), production.view('hall').state]).toEqual([[0, 0], '0/12', 'idle'])
  })

  it('holds revivals, but not research, upgrades or construction', () => {
    const { production, add, order, events } = blockedGame()
    add(0, 'paladin')
    production.remove('paladin', { revivable: true })
    production.revive('altar', 'paladin')
    order('barracks', 'swords', 'a')
    order('hall', 'keep', 'b')
    production.construct(0, 'farm')
    production.advance(140_000)
    const completed = events.filter(({ name }) => name === 'completed')
    expect(completed.map(({ kind }) => kind)).toEqual(['construct', 'research', 'upgrade'])
  })
})
