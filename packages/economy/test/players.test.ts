import { describe, expect, it } from 'vitest'
import { damagedCopies } from '../../common/test/damage'
import fixture from './fixtures/economy-format-1.json'
import { teammate, throughJson, village } from './setup'

function busyGame() {
  const game = village({ storage: { wood: 100 } }, 3)
  const { economy, food, payments } = game
  economy.flow.set('mill', { owner: 1, rates: { wood: 2.5, crop: 1 } })
  economy.storage.set('barn', { owner: 1, stores: { wood: 50 } })
  food.set('farm', { owner: 1, made: 6 })
  payments.start('job', { owner: 1, cost: { wood: 10, crop: 5 }, time: 10_000 })
  economy.alliances.set(1, 0, teammate)
  economy.alliances.set(0, 1, teammate)
  economy.advance(5000)
  return game
}

describe('players', () => {
  it('join with the lowest free number', () => {
    const { economy, changes } = village({}, 0)
    expect(() => economy.view(0)).toThrow('player must be a player who exists')
    for (let i = 0; i < 300; i++) economy.addPlayer()
    for (let i = 299; i > 0; i--) if (i !== 3) economy.removePlayer(i)
    expect([economy.players, economy.hasPlayer(3), economy.hasPlayer(2)]).toEqual([2, true, false])
    expect(economy.snapshot().players).toHaveLength(2)
    expect([1, 2, 3, 4].map(() => economy.addPlayer())).toEqual([1, 2, 4, 5])
    expect(changes.slice(-2)).toEqual([4, 5])
  })

  it('leave nothing behind for the next player with their number', () => {
    const { economy, food, payments, edges } = busyGame()
    const revision = food.revision(1)
    economy.removePlayer(1)
    expect([economy.nextDue, payments.read('job')]).toEqual([Infinity, undefined])
    economy.addPlayer()
    food.clear('farm')
    economy.storage.clear('barn')
    economy.advance(1e6)
    const fresh = village({ storage: { wood: 100 } }, 3).economy
    fresh.advance(1_005_000)
    expect([economy.snapshot(), edges]).toEqual([fresh.snapshot(), []])
    expect(food.revision(1)).toBeGreaterThan(revision)
    economy.alliances.set(2, 0, teammate)
    economy.removePlayer(2)
    expect(economy.canSee(economy.addPlayer(), 0)).toBe(false)
  })

  it('come back as they were saved', () => {
    const { economy } = busyGame()
    economy.removePlayer(0)
    const saved = economy.snapshot()
    economy.removePlayer(1)
    for (let i = 0; i < 5; i++) economy.addPlayer()
    economy.restore(saved)
    expect([economy.snapshot(), economy.addPlayer(), economy.addPlayer()]).toEqual([saved, 0, 3])
  })
})

describe('a save under a patched game', () => {
  function patched(rules, players = 3, saved = busyGame().economy.snapshot()) {
    const game = village(rules, players)
    for (const name of game.economy.rules.resources) game.economy.grant(players - 1, name, 9)
    game.economy.restore(throughJson(saved))
    return game
  }

  it('starts new resources and seats empty', () => {
    const { economy } = patched({ resources: ['ore', 'crop', 'wood'] }, 5)
    expect(economy.view(1).balances).toEqual({ ore: 0, crop: 2, wood: 7 })
    expect([economy.players, economy.balance(4, 'wood')]).toEqual([5, 0])
  })

  it('follows renamed resources in balances, flows, stores and payments', () => {
    const rules = {
      resources: ['logs'],
      storage: { logs: 10 },
      renamed: { wood: 'logs', crop: null },
    }
    const { economy, payments } = patched(rules)
    economy.advance(5000)
    expect(economy.view(1)).toMatchObject({ balances: { logs: 15 }, capacities: { logs: 60 } })
    expect(payments.read('job').paid).toEqual({ logs: 10 })
    const names = ['wood', 'crop', 'logs', 'toString'].map((name) => economy.currentName(name))
    expect(names).toEqual(['logs', null, 'logs', undefined])
  })

  it('adds up two resources that become one', () => {
    const { economy } = patched({ resources: ['wood'], renamed: { crop: 'wood' } })
    expect(economy.balance(1, 'wood')).toBe(10)
    economy.advance(5000)
    expect(economy.statistics(1, 'wood')).toMatchObject({ credited: 35, spent: 15 })
  })

  it('keeps fractions and progress under a new rate period', () => {
    const { economy, payments } = patched({ ratePeriod: 5000 })
    economy.advance(5000)
    expect([economy.balance(1, 'wood'), payments.finished(1)]).toEqual([5, ['job']])
  })

  it('opens from format 1 too', () => {
    const rules = { resources: ['wood', 'gold', 'oil'], renamed: { lumber: 'wood' } }
    const { economy } = patched(rules, 6, fixture)
    expect(economy.view(1).balances).toEqual({ wood: 65_545, gold: 25, oil: 0 })
    expect([economy.players, economy.now]).toEqual([6, 0])
  })

  it('refuses any other name, and any damage, and then changes nothing', () => {
    expect(() => patched({ resources: ['wood'] })).toThrow('got "crop"')
    const { economy } = busyGame()
    const saved = economy.snapshot()
    for (const { path, copy } of damagedCopies(saved)) {
      expect(() => economy.restore(copy), path).toThrow('Invalid economy snapshot at')
    }
    const huge = '9'.repeat(199)
    for (const damage of [
      (copy) => copy.players.reverse(),
      (copy) => copy.payments.progress.fill(huge),
      (copy) => copy.payments.finishedAt.fill(0),
      (copy) => copy.flows.owners.fill(7),
      (copy) => copy.stores.amounts.fill([1]),
      (copy) => Object.assign(copy.players[1].flows, { ahead: huge }),
      (copy) => Object.assign(copy.players[1].flows, { news: [['full', 2]] }),
      (copy) => Object.assign(copy.players[1].flows.streams[0], { rest: huge }),
    ]) {
      const copy = throughJson(saved)
      damage(copy)
      expect(() => economy.restore(copy)).toThrow('Invalid economy snapshot at')
    }
    expect(economy.snapshot()).toEqual(saved)
  })
})
