import { expect, it } from 'vitest'
import { emptyGame, extended, setUp, throughJson } from './setup'

it('stores -0 as 0 everywhere, so that a save changes nothing', () => {
  const units = { sheep: { cost: { gold: -0 }, time: -0, foodUsed: -0, limit: -0 } }
  const { production } = setUp(extended({ units }))
  production.add(-0, { owner: 0, type: 'farm', paid: { gold: -0 } })
  production.setSpeed('hall', -0)
  production.setPrice(0, 'footman', { cost: { gold: -0 }, time: -0 })
  production.setLimit(0, 'footman', -0)
  production.setResearchLevel(0, 'swords', -0)
  expect(production.snapshot()).toEqual(throughJson(production.snapshot()))
  expect([production.researchLevel(0, 'swords'), production.limit(0, 'sheep')]).toEqual([0, 0])
  production.add('sold', { owner: 0, type: 'farm', paid: { gold: 10 } })
  expect(production.sell('sold', -0)).toEqual({ gold: 0 })
})

it('takes player -0 for player 0', () => {
  const { production } = emptyGame()
  production.add('farm', { owner: -0, type: 'farm' })
  expect(production.view('farm').owner).toBe(0)
})
