import { Economy } from '@rtskit/economy'
import { describe, expect, it, vi } from 'vitest'
import { catalog, progressive, workshop } from './workshop'

function breakMethod(owner, name) {
  return vi.spyOn(owner, name).mockImplementation(() => {
    throw new Error('offline')
  })
}

/** A game in which the refund of a spear has just failed, and in which refunds still fail. */
function afterFailedRefund() {
  const old = workshop()
  old.add(0, 'camp')
  old.order('camp', 'spear', 'a')
  const refund = breakMethod(old.economy, 'refund')
  expect(() => old.production.cancelItem('a')).toThrow('treasury.refund threw: offline')
  return { ...old, refund }
}

describe('a refund that throws', () => {
  it.each(['game', 'production'])('is paid once, by a later step of the %s', (stepped) => {
    const { refund, money, events, ...members } = afterFailedRefund()
    members[stepped].advance(0)
    expect([money(), events.at(-1).refund]).toEqual([[950, 989], {}])
    refund.mockRestore()
    for (let i = 0; i < 2; i++) members[stepped].advance(0)
    expect(money()).toEqual([1000, 1000])
  })

  it('is paid after a save, in the present names of its resources', () => {
    const { game, money } = workshop({
      catalog: JSON.parse(JSON.stringify(catalog).replaceAll('"iron"', '"ore"')),
      economyRules: { resources: ['wood', 'ore'], renamed: { iron: 'ore' } },
    })
    game.restore(JSON.parse(afterFailedRefund().state()))
    game.advance(0)
    expect(money()).toEqual([1000, 1000])
  })

  it('is not paid after a return to an earlier save', () => {
    const { game, refund, money } = afterFailedRefund()
    refund.mockRestore()
    game.restore(JSON.parse(workshop().state()))
    game.advance(10)
    expect(money()).toEqual([1000, 1000])
  })

  it('is not paid twice if a listener of the treasury throws', () => {
    const { game, economy, refund, money } = afterFailedRefund()
    refund.mockRestore()
    economy.once('change', () => {
      throw new Error('listener')
    })
    expect(() => game.advance(10)).toThrow('listener')
    game.advance(10)
    expect(money()).toEqual([1000, 1000])
  })

  it('does not go to the next player with that number', () => {
    const { game, economy, production, refund, money } = afterFailedRefund()
    production.removePlayer(0)
    economy.removePlayer(0)
    refund.mockRestore()
    economy.addPlayer()
    game.advance(10)
    expect(money()).toEqual([0, 0])
  })

  it('adds up with the proceeds of a sale', () => {
    const { game, production, refund, money } = afterFailedRefund()
    production.add('barn', { owner: 0, type: 'barn', paid: { wood: 30 } })
    expect(() => production.sell('barn')).toThrow('treasury.refund threw')
    refund.mockRestore()
    game.advance(0)
    expect(money()).toEqual([1015, 1000])
  })
})

it('an async refund is an error, and is neither reported nor repeated', () => {
  const { game, economy, production, add, order, events } = workshop()
  add(0, 'camp')
  order('camp', 'spear', 'a')
  const refund = vi.spyOn(economy, 'refund').mockResolvedValue()
  expect(() => production.cancelItem('a')).toThrow(
    'treasury.refund must return nothing, got a promise',
  )
  game.advance(10)
  expect([events.at(-1).refund, refund.mock.calls.length]).toEqual([{}, 1])
})

it('a payment that fails to end is refunded later, and a new job with its id pays in full', () => {
  const { game, economy, production, add, order, money, state, heard } = progressive()
  add(0, 'camp')
  order('camp', 'spear', 'a')
  game.advance(1000)
  const end = breakMethod(economy.payments, 'end')
  expect(() => production.cancelItem('a')).toThrow('treasury.payments.end threw: offline')
  order('camp', 'dog', 'a')
  game.restore(JSON.parse(state()))
  end.mockRestore()
  game.advance(0)
  expect(money()).toEqual([1000, 1000])
  game.advance(8000)
  expect([money(), heard()[0]]).toEqual([[955, 1000], 'a 9000'])
})

it.each([workshop, progressive])(
  'a player who has left only the treasury is harmless, %o',
  (setUp) => {
    const { game, economy, production, add, order } = setUp()
    add(0, 'camp', 'kennel', 'mill')
    for (const id of ['a', 'b']) order('camp', 'spear', id)
    order('kennel', 'dog', 'c')
    order('mill', 'sawmill', 'd')
    production.setRepeat('kennel', true)
    production.construct(0, 'barn', { id: 'site' })
    game.advance(100)
    economy.removePlayer(0)
    production.transfer('site', 1)
    production.cancelItem('a')
    game.advance(60_000)
    economy.addPlayer()
    production.removePlayer(0)
    game.advance(60_000)
    expect(economy.view(0)).toEqual(new Economy({ players: 1, rules: economy.rules }).view(0))
  },
)
