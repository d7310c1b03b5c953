import { describe, expect, it } from 'vitest'
import { isDeeplyFrozen, most, setUp, teammate } from './setup'

const kill = { killer: 0, victim: 1, bounty: { gold: 5 } }

/** Calls that say what the state should be, so the second of two changes nothing. */
const setters = {
  setBalance: (economy) => economy.setBalance(0, 'gold', 7),
  setGivesBounty: (economy) => economy.setGivesBounty(0, true),
  setUpkeepRate: (economy) => economy.setUpkeepRate(0, 'gold', 50),
  setGathered: (economy) => economy.setGathered(0, 'gold', 9),
  'alliances.set': (economy) => economy.alliances.set(1, 0, teammate),
  'food.set': (economy) => economy.food.set('unit', { owner: 1, used: 3, made: 2 }),
  'food.clear': (economy) => economy.food.clear('unit'),
  'food.setUsed': (economy) => economy.food.setUsed(0, 60),
  'food.setMade': (economy) => economy.food.setMade(0, 60),
  'food.setCeiling': (economy) => economy.food.setCeiling(0, 1),
  'food.setLimited': (economy) => economy.food.setLimited(false),
}

const movements = {
  creditIncome: (economy, gold) => economy.creditIncome(0, 'gold', gold),
  grant: (economy, gold) => economy.grant(0, 'gold', gold),
  tribute: (economy, gold) => economy.tribute(0, 1, 'gold', gold),
  awardBounty: (economy, gold) => economy.awardBounty({ ...kill, bounty: { gold } }),
  charge: (economy, gold) => economy.charge(0, { gold }),
  refund: (economy, gold) => economy.refund(0, { gold }),
  batch: (economy, gold) => economy.batch(() => economy.grant(0, 'gold', gold)),
}

function setUpMatch(options) {
  const game = setUp(options)
  game.economy.setBalance(0, 'gold', 100)
  game.economy.setGivesBounty(1, true)
  game.food.set('unit', { owner: 0, used: 2, made: 4 })
  game.changes.length = 0
  return game
}

describe('a call that changes nothing emits nothing', () => {
  it.each(Object.entries(setters))('%s, said twice', (_name, call) => {
    const { economy, changes } = setUpMatch()
    call(economy)
    changes.length = 0
    call(economy)
    expect(changes).toEqual([])
  })

  it.each(Object.entries(movements))('%s of 0', (_name, call) => {
    const { economy, changes, gains } = setUpMatch()
    call(economy, 0)
    expect([changes, gains]).toEqual([[], []])
  })

  it('the rate that is already in force, and a refund that cannot fit', () => {
    const { economy, changes } = setUpMatch()
    economy.refund(0, { gold: most })
    changes.length = 0
    economy.setUpkeepRate(0, 'gold', 100)
    economy.refund(0, { gold: 1 })
    expect(changes).toEqual([])
  })
})

it.each(Object.entries({ ...setters, ...movements }))(
  '%s is refused from the change event of a restore',
  (_name, call) => {
    const { economy } = setUpMatch()
    const saved = economy.snapshot()
    economy.once('change', () => call(economy, 5))
    expect(() => economy.restore(saved)).toThrow('Cannot change the economy')
    expect(economy.snapshot()).toEqual(saved)
    call(economy, 5)
    expect(economy.snapshot()).not.toEqual(saved)
  },
)

it('can be read from the change event of a restore', () => {
  const { economy } = setUpMatch()
  let read: unknown
  economy.once('change', () => {
    read = [economy.view(0).balances.gold, economy.shortage(0, { gold: 101 })]
  })
  economy.restore(economy.snapshot())
  expect(read).toEqual([100, 'gold'])
})

it('gives an event to the listeners after one that throws', () => {
  const { economy } = setUp()
  const amounts = []
  economy.on('gain', () => {
    throw new Error('broken')
  })
  economy.on('gain', ({ amount }) => amounts.push(amount))
  expect(() => economy.grant(0, 'gold', 3)).toThrow('broken')
  expect(amounts).toEqual([3])
})

it('stops listeners that never settle, and works afterwards', () => {
  const { economy } = setUp({ rules: { resources: ['gold'] } })
  const feedBack = () => economy.grant(0, 'gold', 1)
  economy.on('gain', feedBack)
  expect(feedBack).toThrow('never settle')
  economy.off('gain', feedBack)
  expect(feedBack()).toBe(1)
})

it.each([undefined, () => true, (player) => player !== 0])(
  'freezes the viewers that gains share',
  (isConnected) => {
    const { economy, gains } = setUpMatch({ isConnected })
    for (const call of Object.values(movements)) call(economy, 5)
    expect(gains.map(({ viewers }) => isDeeplyFrozen(viewers))).toEqual([
      true,
      true,
      true,
      true,
      true,
    ])
  },
)

it("leaves the host's own place unfrozen", () => {
  const at = { x: 1, y: 2 }
  setUp().economy.grant(0, 'gold', 1, at)
  expect(Object.isFrozen(at)).toBe(false)
})
