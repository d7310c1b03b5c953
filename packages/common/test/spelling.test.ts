import { expect, it } from 'vitest'
import { checkSpelling } from '../src/checks'

const known = {
  cost: 'object',
  requires: 'array',
  researches: 'array',
  upgradesTo: 'array',
  foodUsed: 'number',
  capacity: 'number',
  color: ['string', 'array'],
}

it.each([
  [{ costs: {} }, 'cost'],
  [{ Cost: {}, cost: undefined }, 'cost'],
  [{ require: [] }, 'requires'],
  [{ research: [] }, 'researches'],
  [{ upgrade_to: [] }, 'upgradesTo'],
  [{ FOOD_USED: 1 }, 'foodUsed'],
  [{ capacities: 1 }, 'capacity'],
  [{ colors: 'red' }, 'color'],
])('refuses %j', (given, meant) => {
  const [key] = Object.keys(given)
  expect(() => checkSpelling(given, known, 'unit')).toThrow(
    `unit has the unknown key "${key}". Did you mean "${meant}"?`,
  )
})

it.each([{ costs: 'a lot' }, { costs: null }, { costs: {}, cost: {} }, { coast: {}, hp: 5 }])(
  'leaves %j to the game',
  (given) => {
    expect(() => checkSpelling(given, known, 'unit')).not.toThrow()
  },
)
