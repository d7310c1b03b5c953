import { describe, expect, it } from 'vitest'
import { extended, setUp } from './setup'

describe('research', () => {
  it('shares the queue, and each level has its own price and requirements', () => {
    const { production, add, order, events, food } = setUp()
    order('barracks', 'footman', 'a')
    order('barracks', 'swords', 'b')
    production.advance(79_999)
    expect([production.researchLevel(0, 'swords'), food()]).toEqual([0, '2/12'])
    production.advance(1)
    expect(events.at(-1)).toMatchObject({ kind: 'research', type: 'swords', level: 1 })
    expect([0, 1].map((player) => production.researchLevel(player, 'swords'))).toEqual([1, 0])
    const price = { cost: { gold: 175, lumber: 175 }, time: 75_000 }
    expect(production.check('barracks', 'swords')).toMatchObject({
      reason: 'requirements',
      ...price,
    })
    add(0, 'keep')
    expect(production.check('barracks', 'swords')).toEqual({ ok: true, ...price })
  })

  it("is at its limit in all of that player's buildings while queued", () => {
    const { production, add, order, spent } = setUp()
    add(0, 'barracks-2')
    add(1, 'barracks-3')
    order('barracks', 'swords', 'a')
    expect(production.check('barracks-2', 'swords').reason).toBe('limit')
    expect(production.check('barracks-3', 'swords').ok).toBe(true)
    expect([production.count(0, 'swords'), production.count(0, 'swords', 'limit')]).toEqual([0, 1])
    production.cancelItem('a')
    expect([production.check('barracks-2', 'swords').ok, spent()]).toEqual([true, [0, 0]])
  })

  it('ends at its last level, or at a lower limit', () => {
    const { production } = setUp()
    production.setResearchLevel(0, 'shields', 1)
    production.setLimit(0, 'shields', 5)
    expect(production.check('barracks', 'shields')).toMatchObject({ reason: 'limit', time: 45_000 })
    expect([production.limit(0, 'shields'), production.count(0, 'shields', 'limit')]).toEqual([
      1, 1,
    ])
    production.setLimit(0, 'swords', 0)
    expect(production.check('barracks', 'swords').reason).toBe('limit')
  })

  it('keeps a higher level that a script set meanwhile', () => {
    const { production, order } = setUp()
    order('barracks', 'swords', 'a')
    production.setResearchLevel(0, 'swords', 2)
    production.advance(60_000)
    expect(production.researchLevel(0, 'swords')).toBe(2)
  })
})

describe('requirements', () => {
  it('list what is missing, and count only what is finished', () => {
    const { production, order } = setUp()
    const missing = () => production.check('barracks', 'knight').missing
    order('hall', 'keep', 'a')
    production.setResearchLevel(0, 'swords', 1)
    expect(missing()).toEqual([
      { type: 'keep', count: 1 },
      { type: 'swords', count: 2 },
    ])
    production.advance(140_000)
    expect(missing()).toEqual([{ type: 'swords', count: 2 }])
  })

  it('are checked only when ordered', () => {
    const { production, add, order } = setUp()
    add(0, 'keep')
    production.setResearchLevel(0, 'swords', 2)
    order('barracks', 'knight', 'a', 'b')
    production.remove('keep')
    production.advance(90_000)
    expect(production.count(0, 'knight')).toBe(2)
  })

  it("are met by any of a group, which may have a unit's name", () => {
    const groups = { keep: { types: ['keep', 'castle', 'castle'] } }
    const { production, add } = setUp(extended({ groups }))
    production.setResearchLevel(0, 'swords', 2)
    add(0, 'castle')
    expect(production.check('barracks', 'knight').ok).toBe(true)
    expect([production.count(0, 'keep'), production.count(0, 'keep', 'requirement')]).toEqual([
      0, 1,
    ])
  })

  it.each([
    ['its own type', {}, 'sheep'],
    ['its first group', { flock: { types: ['sheep', 'wagon'] } }, 'wagon'],
    [
      'its first group with a limit',
      { all: { types: ['sheep'] }, flock: { types: ['sheep', 'wagon'], limit: 9 } },
      'wagon',
    ],
  ])('can differ by the count of %s', (_, groups, other) => {
    const units = { sheep: { requires: ['farm'], requiresByCount: [['keep'], ['castle']] } }
    const { production, add } = setUp(extended({ units, groups }))
    const needs = [1, 2, 3, 4].map((i) => {
      const { missing } = production.check('barracks', 'sheep')
      add(0, `${other}-${i}`)
      return missing[0].type
    })
    expect(needs).toEqual(['farm', 'keep', 'castle', 'castle'])
  })
})

describe('limits', () => {
  it('count the live, the queued and the revivable, by type and by group', () => {
    const { production, add, order } = setUp()
    const reasons = () =>
      ['paladin', 'mage', 'king', 'witch'].map((type) => production.check('altar', type).reason)
    add(0, 'paladin', 'mage', 'farm')
    production.remove('mage', { revivable: true })
    expect(reasons()).toEqual(['limit', 'limit', undefined, undefined])
    order('altar', 'king', 'a')
    expect(reasons()).toEqual(Array(4).fill('limit'))
    expect([production.count(0, 'heroes'), production.count(0, 'heroes', 'limit')]).toEqual([1, 3])
    production.remove('paladin')
    expect(reasons()).toEqual([undefined, 'limit', 'limit', undefined])
  })

  it('can be set, lifted and reset for one player', () => {
    const { production, add } = setUp()
    add(0, 'paladin')
    const limits = () => [production.limit(0, 'paladin'), production.check('altar', 'paladin').ok]
    production.setLimit(0, 'paladin', Infinity)
    expect([...limits(), production.limit(1, 'paladin')]).toEqual([Infinity, true, 1])
    production.setLimit(0, 'heroes', 1)
    expect(limits()).toEqual([Infinity, false])
    production.setLimit(0, 'heroes', undefined)
    production.setLimit(0, 'paladin', undefined)
    expect([...limits(), production.limit(0, 'heroes')]).toEqual([1, false, 3])
  })
})

describe("a player's own price", () => {
  it('replaces the parts that it gives, for that player, until it is reset', () => {
    const { production, add } = setUp()
    add(1, 'hall-1')
    const price = (hall) => {
      const { cost, time } = production.check(hall, 'peasant')
      return [cost, time]
    }
    production.setPrice(0, 'peasant', { cost: { lumber: 60, gold: undefined } })
    expect(price('hall')).toStrictEqual([{ lumber: 60 }, 15_000])
    expect(price('hall-1')).toEqual([{ gold: 75 }, 15_000])
    production.setPrice(0, 'peasant', { time: 0 })
    expect(price('hall')).toEqual([{ gold: 75 }, 0])
    production.setPrice(0, 'peasant')
    expect(price('hall')).toEqual([{ gold: 75 }, 15_000])
    expect(production.snapshot().techs.types).toEqual([])
  })

  it('applies to research and upgrades, and not to what is already queued', () => {
    const { production, order } = setUp()
    order('barracks', 'peasant', 'a', 'b')
    for (const type of ['swords', 'keep', 'peasant']) production.setPrice(0, type, { time: 5 })
    expect(production.check('barracks', 'swords').time).toBe(5)
    expect(production.check('hall', 'keep').time).toBe(5)
    production.advance(15_000)
    expect(production.view('barracks').endsAt).toBe(30_000)
  })
})

it('gives the first of several reasons to refuse', () => {
  const units = { keep: { trains: ['knight'], upgradesTo: ['hall'], researches: ['shields'] } }
  const { production, economy, add, order } = setUp({
    ...extended({ units }),
    rules: { queueSize: 1 },
  })
  const verdicts = []
  const ask = (producer = 'keep') => verdicts.push(production.check(producer, 'knight'))
  add(0, 'keep')
  order('keep', 'hall', 'upgrade')
  production.setLimit(0, 'knight', 0)
  economy.food.set('army', { owner: 0, used: 97 })
  const ruin = () => {
    for (const resource of ['gold', 'lumber']) economy.setBalance(0, resource, 0)
  }
  ruin()
  ask('hall')
  for (const cure of [
    () => {},
    () => production.setLimit(0, 'knight', 1),
    () => production.setResearchLevel(0, 'swords', 2),
    () => production.cancelItem('upgrade') && order('keep', 'shields', 'research'),
    () => production.cancelItem('research') && ruin(),
    () => economy.grant(0, 'gold', 245),
    () => economy.grant(0, 'lumber', 60),
    () => economy.food.set('army', { owner: 0, used: 96 }),
    () => economy.food.clear('army'),
  ]) {
    cure()
    ask()
  }
  expect(verdicts.map(({ resource, reason }) => resource ?? reason).join(' ')).toBe(
    'not-offered limit requirements busy queue-full gold lumber ceiling food ',
  )
  expect(verdicts[5].reason).toBe('resource')
  expect(verdicts.map(({ ok }) => ok).indexOf(true)).toBe(9)
  for (const verdict of verdicts.slice(1)) {
    expect(verdict).toMatchObject({ cost: { gold: 245, lumber: 60 }, time: 45_000 })
  }
})
