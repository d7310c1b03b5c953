import { describe, expect, it } from 'vitest'
import { setUp, teammate } from './setup'

const kill = { killer: 0, victim: 3, bounty: { gold: { plus: 20, dice: 2, sides: 3 } } }

function hunt(options) {
  const game = setUp(options)
  game.economy.setGivesBounty(3, true)
  return game
}

function rolls(count, options) {
  const { economy } = hunt(options)
  return Array.from({ length: count }, () => economy.awardBounty(kill).gold)
}

describe('bounty', () => {
  it('is untaxed, capped and shown to the killer alone', () => {
    const { economy, food, gains } = hunt()
    food.set('army', { owner: 0, used: 90 })
    economy.alliances.set(1, 0, teammate)
    economy.setBalance(0, 'lumber', 65_530)
    const bounty = { lumber: { dice: 8, sides: 1 }, gold: { plus: 20, dice: 5 } }
    expect(economy.awardBounty({ ...kill, bounty, at: 'corpse' })).toEqual({ gold: 20, lumber: 5 })
    const common = { player: 0, kind: 'bounty', at: 'corpse', viewers: [0] }
    expect(gains).toEqual([
      { ...common, resource: 'gold', amount: 20, gross: 20 },
      { ...common, resource: 'lumber', amount: 5, gross: 8 },
    ])
  })

  it('pays a disconnected killer, unseen', () => {
    const { economy, gains } = hunt({ isConnected: () => false })
    const bounty = { gold: undefined, lumber: { plus: 3 } }
    expect(economy.awardBounty({ ...kill, bounty })).toEqual({ gold: 0, lumber: 3 })
    expect(gains[0].viewers).toEqual([])
  })

  it.each([
    ['no killer', { killer: undefined }],
    ["one's own unit", { killer: 3 }],
    ['an ally', { killer: 1 }],
    ['an illusion', { illusion: true }],
    ['a player who gives none', { victim: 2 }],
  ])('pays and rolls nothing for %s', (_, change) => {
    const { economy } = hunt()
    economy.alliances.set(1, 3, { allied: true })
    const before = economy.snapshot()
    expect(economy.awardBounty({ ...kill, ...change })).toEqual({ gold: 0, lumber: 0 })
    expect(economy.snapshot()).toEqual(before)
  })

  it("ignores the victim's stance toward the killer", () => {
    const { economy } = hunt()
    economy.alliances.set(3, 0, { allied: true })
    expect(economy.awardBounty(kill).gold).toBeGreaterThan(21)
  })

  it('rolls each die from 1 to its sides, fairly', () => {
    const totals = rolls(1800)
    expect(new Set(totals)).toEqual(new Set([22, 23, 24, 25, 26]))
    const share = totals.filter((total) => total === 24).length / totals.length
    expect(share).toBeCloseTo(1 / 3, 1)
  })

  it('follows the seed, from the first roll', () => {
    expect(rolls(20)).toEqual(rolls(20, { seed: 0 }))
    const firsts = Array.from({ length: 60 }, (_, seed) => rolls(1, { seed })[0])
    expect(new Set(firsts).size).toBe(5)
  })
})

it('takes a plain number as a fixed bounty', () => {
  const { economy } = setUp()
  economy.setGivesBounty(3, true)
  const paid = economy.awardBounty({ killer: 0, victim: 3, bounty: { gold: 5 } })
  expect(paid).toEqual({ gold: 5, lumber: 0 })
})
