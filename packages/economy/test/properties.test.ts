import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { frozenThrone } from '../src'
import { setUp, throughJson } from './setup'

const players = [0, 1, 2, 3]
const noFlow = { income: 0, drain: 0, jobs: 0 }
const rules = {
  ...frozenThrone,
  taxRounding: 'carry',
  resourceCap: 500,
  upkeepTax: { gold: [0, 0.3, 0.6], lumber: [0, 0.1] },
}

const player = fc.constantFrom(...players)
const resource = fc.constantFrom(...rules.resources)
const amount = fc.nat(300)
const halves = fc.nat(120).map((count) => count / 2)
const id = fc.constantFrom(1, '1', '__proto__', '', 'farm', 2.5)
const cost = fc.record({ gold: amount, lumber: amount }, { requiredKeys: [] })
const dice = fc.record({ plus: amount, dice: fc.nat(3), sides: fc.nat(6) })
const call = (name, ...args) => fc.tuple(fc.constant(name), ...args)

const commands = fc.array(
  fc.oneof(
    call('creditIncome', player, resource, amount),
    call('grant', player, resource, amount),
    call('tribute', player, player, resource, amount),
    call('charge', player, cost),
    call('refund', player, cost),
    call('setGivesBounty', player, fc.boolean()),
    call(
      'awardBounty',
      fc.record({ killer: player, victim: player, bounty: fc.record({ gold: dice }) }),
    ),
    call('setUpkeepRate', player, resource, fc.nat(100)),
    call(
      'alliances.set',
      player,
      player,
      fc.record({ allied: fc.boolean(), advancedControl: fc.boolean() }),
    ),
    call('food.set', id, fc.record({ owner: player, used: halves, made: halves })),
    call('food.clear', id),
    call('food.setUsed', player, halves),
    call('food.setMade', player, halves),
    call('food.setCeiling', player, halves),
    call('food.setLimited', fc.boolean()),
  ),
  { maxLength: 80, size: 'max' },
)

function run(economy, [name, ...args]) {
  const [first, second] = name.split('.')
  return second ? economy[first][second](...args) : economy[first](...args)
}

const sum = (list, read) => list.reduce((total, item) => total + read(item), 0)
const views = (economy) => players.map((owner) => economy.view(owner))

describe('over any commands', () => {
  it('resources are conserved, and the statistics explain each balance', () => {
    const conserves = (script) => {
      const { economy, gains } = setUp({ rules })
      const paid = script.flatMap((command) => {
        const result = run(economy, command)
        if (command[0] === 'refund') return [[-1, command[2]]]
        return command[0] === 'charge' && result ? [[1, command[2]]] : []
      })
      for (const name of rules.resources) {
        const made = gains.filter((gain) => gain.resource === name && gain.kind !== 'tribute')
        expect(sum(players, (owner) => economy.balance(owner, name))).toBe(
          sum(made, (gain) => gain.amount) -
            sum(paid, ([sign, price]) => sign * (price[name] ?? 0)),
        )
        for (const owner of players) {
          const { gathered, granted, bounty, credited, ...rest } = economy.statistics(owner, name)
          expect(gathered + granted + bounty).toBe(credited + rest.lostToUpkeep + rest.lostToCap)
          expect(economy.balance(owner, name)).toBe(
            credited + rest.received - rest.given - rest.spent,
          )
          expect(economy.balance(owner, name)).toBeGreaterThanOrEqual(0)
        }
      }
    }
    fc.assert(fc.property(commands, conserves))
  })

  it.each([
    ['used', 'food.setUsed'],
    ['made', 'food.setMade'],
  ])('food %s is the sum over entities, plus the scripted offset', (field, setter) => {
    const addsUp = (script) => {
      const { economy } = setUp({ rules })
      const entities = new Map()
      const offsets = [0, 0, 0, 0]
      const total = (owner) =>
        sum([...entities.values()], (entry) => (entry.owner === owner ? entry[field] : 0))
      for (const command of script) {
        const [name, first, second] = command
        run(economy, command)
        if (name === 'food.set') entities.set(first, second)
        if (name === 'food.clear') entities.delete(first)
        if (name === setter) offsets[first] = second - total(first)
        expect(views(economy).map(({ food }) => food[field])).toEqual(
          players.map((owner) => Math.max(total(owner) + offsets[owner], 0)),
        )
      }
    }
    fc.assert(fc.property(commands, addsUp))
  })

  it('a view is replaced exactly when its content changes, and that is announced', () => {
    const tracks = (script) => {
      const { economy, changes } = setUp({ rules })
      for (const command of script) {
        const before = views(economy)
        changes.length = 0
        run(economy, command)
        for (const [owner, view] of views(economy).entries()) {
          const [gold, lumber] = rules.resources.map((name) => economy.balance(owner, name))
          const truth = {
            balances: { gold, lumber },
            food: economy.food.of(owner),
            upkeep: economy.upkeep(owner),
            flows: { gold: noFlow, lumber: noFlow },
            capacities: {},
            drifts: {},
          }
          const same = JSON.stringify(before[owner]) === JSON.stringify(truth)
          if (same !== (view === before[owner]) || !(same || changes.includes(owner))) return false
          if (JSON.stringify(view) !== JSON.stringify(truth)) return false
        }
      }
      return true
    }
    fc.assert(fc.property(commands, tracks))
  })

  it('saving, restoring over another game and going on equals never having saved', () => {
    const resumes = (past, otherPast, future) => {
      const unsaved = setUp({ rules, seed: 1 })
      const restored = setUp({ rules, seed: 2 })
      for (const command of past) run(unsaved.economy, command)
      for (const command of otherPast) run(restored.economy, command)
      views(restored.economy)
      restored.economy.restore(throughJson(unsaved.economy.snapshot()))
      const [expected, actual] = [unsaved, restored].map(({ economy, gains, changes }) => {
        gains.length = changes.length = 0
        const start = [economy.snapshot(), views(economy)]
        const results = future.map((command) => run(economy, command))
        return JSON.stringify([start, results, gains, changes, views(economy), economy.snapshot()])
      })
      expect(actual).toBe(expected)
    }
    fc.assert(fc.property(commands, commands, commands, resumes))
  })

  it('one batch equals its commands one by one', () => {
    const matches = (script) => {
      const [single, batched] = [setUp({ rules }), setUp({ rules })]
      for (const command of script) run(single.economy, command)
      batched.economy.batch(() => script.map((command) => run(batched.economy, command)))
      expect([batched.gains, batched.changes]).toEqual([single.gains, single.changes])
      expect(batched.economy.snapshot()).toEqual(single.economy.snapshot())
    }
    fc.assert(fc.property(commands, matches))
  })
})
