import { describe, expect, it } from 'vitest'
import { CommandCards, commandState, errorKey } from '../src/hud'
import { extended, setUp, throughJson } from './setup'

it.each([
  [{ ok: true }, 'available', undefined],
  [{ reason: 'not-offered' }, 'hidden', undefined],
  [{ reason: 'limit' }, 'hidden', undefined],
  [{ reason: 'requirements' }, 'disabled', undefined],
  [{ reason: 'busy' }, 'disabled', undefined],
  [{ reason: 'queue-full' }, 'disabled', undefined],
  [{ reason: 'resource', resource: 'gold' }, 'unaffordable', 'Nogold'],
  [{ reason: 'resource', resource: 'lumber' }, 'unaffordable', 'Nolumber'],
  [{ reason: 'food' }, 'unaffordable', 'Nofood'],
  [{ reason: 'ceiling' }, 'unaffordable', 'Maxsupply'],
])('the verdict %j is %s, with the message %s', (verdict, state, key) => {
  expect([commandState(verdict), errorKey(verdict)]).toEqual([state, key])
})

describe('a command card', () => {
  const palace = {
    builds: ['farm', 'peasant'],
    upgradesTo: ['castle', { type: 'keep' }, 'peasant'],
    researches: ['swords'],
    revives: true,
    trains: ['peasant', 'paladin'],
  }

  function atPalace(options) {
    const game = setUp(extended({ units: { palace } }))
    game.add(0, 'palace', 'paladin')
    game.production.remove('paladin', { revivable: true })
    const cards = new CommandCards(game.production, options)
    return { ...game, cards, card: () => cards.view('palace') }
  }

  it('has every command in order, with its state, price and food', () => {
    const { production, economy, card } = atPalace({ levelOf: (hero) => hero.length })
    production.setResearchLevel(0, 'swords', 1)
    economy.setBalance(0, 'gold', 100)
    const { commands, ...producer } = card()
    expect(producer).toEqual({ owner: 0, type: 'palace' })
    const poor = { state: 'unaffordable', errorKey: 'Nogold' }
    expect(commands.map(({ verdict, ...rest }) => [rest, verdict.cost.gold])).toStrictEqual([
      [{ kind: 'train', type: 'peasant', state: 'available', food: 1 }, 75],
      [{ kind: 'train', type: 'paladin', state: 'hidden', food: 5 }, 425],
      [{ kind: 'revive', type: 'paladin', hero: 'paladin', level: 7, food: 5, ...poor }, 425],
      [{ kind: 'research', type: 'swords', level: 2, state: 'disabled', food: 0 }, 175],
      [{ kind: 'upgrade', type: 'castle', food: 0, ...poor }, 360],
      [{ kind: 'upgrade', type: 'keep', state: 'available', food: 0 }, undefined],
      [{ kind: 'construct', type: 'farm', state: 'available', food: 0 }, 80],
      [{ kind: 'construct', type: 'peasant', state: 'available', food: 1 }, 75],
    ])
    expect(throughJson(card())).toStrictEqual(card())
  })

  it('takes a hero to be of level 1, and shows it only where heroes are revived', () => {
    const { cards, card } = atPalace()
    expect(card().commands[2]).toMatchObject({ level: 1, verdict: { cost: { gold: 170 } } })
    expect(cards.view('hall').commands.map(({ kind }) => kind)).toEqual(['train', 'upgrade'])
  })

  it('is the same object until it changes, and so is each command', () => {
    const { production, economy, card } = atPalace()
    const first = card()
    economy.grant(0, 'gold', 1)
    production.restore(production.snapshot())
    expect(card()).toBe(first)
    economy.setBalance(0, 'gold', 100)
    expect(card()).not.toBe(first)
    expect(card().commands[0]).toBe(first.commands[0])
  })

  it('stays the same object while those of many dead producers are cleared out', () => {
    const { production, add, cards, card } = atPalace()
    const [first, altar] = [card(), cards.view('altar')]
    production.remove('altar')
    for (let i = 0; i < 200; i++) {
      add(0, `farm-${i}`)
      cards.view(`farm-${i}`)
      production.remove(`farm-${i}`)
    }
    add(0, 'altar')
    expect(card()).toBe(first)
    expect(cards.view('altar')).toEqual(altar)
    expect(cards.view('altar')).not.toBe(altar)
  })

  it('is empty for a site or a plain unit, and absent for what is gone', () => {
    const { production, add, cards } = atPalace()
    add(0, 'footman')
    const { id } = production.construct(0, 'palace')
    expect([cards.view(id).commands, cards.view('footman').commands]).toEqual([[], []])
    expect(cards.view('paladin')).toBeUndefined()
  })

  it('needs a production', () => {
    expect(() => new CommandCards()).toThrow('production must be an object')
    expect(() => atPalace(null)).toThrow('options must be an object')
  })
})
