import { describe, expect, it } from 'vitest'
import { catalog, progressive, workshop } from './workshop'

/** The catalog with names replaced everywhere, and units changed or, with `undefined`, left out. */
function patch({ replace = [], units = {}, ...rest }) {
  const text = replace.reduce(
    (all, [old, name]) => all.replaceAll(`"${old}"`, `"${name}"`),
    JSON.stringify(catalog),
  )
  const patched = JSON.parse(text)
  return JSON.parse(JSON.stringify({ ...patched, ...rest, units: { ...patched.units, ...units } }))
}

describe.each([workshop, progressive])('a save under a patched game, with %o', (setUp) => {
  function reopen(play, options) {
    const old = setUp()
    play(old)
    const next = setUp(options)
    next.game.restore(JSON.parse(old.state()))
    // A save that is made before the next step must still follow the catalog.
    next.game.restore(JSON.parse(next.state()))
    return next
  }

  it('follows the food, yields and stores of the catalog in force', () => {
    const units = {
      house: { foodMade: 4, stores: { wood: 7 } },
      mill: {},
      barn: { yields: { iron: 2 } },
      spear: { time: 1, foodUsed: 3 },
    }
    const { game, economy, money } = reopen(
      ({ add, order }) => {
        add(0, 'house', 'mill', 'barn', 'camp')
        order('camp', 'spear', 'a', { count: 2, price: { cost: {} } })
      },
      { catalog: patch({ units }) },
    )
    game.advance(1000)
    expect(economy.food.of(0)).toMatchObject({ made: 14, used: 6 })
    expect([money(), economy.view(0).capacities]).toEqual([[1000, 1002], { wood: 5007 }])
  })

  it('renames units, research, queues and resources', () => {
    const renamed = { rifleman: 'marine', field: 'farm', infantry: 'troops' }
    const { production, game, money } = reopen(
      ({ production, game, add, order }) => {
        add(0, 'barracks')
        production.setResearchLevel(0, 'field', 1)
        production.modifiers.set('m', { owner: 0, types: ['rifleman'], cost: { wood: 0.5 } })
        order('barracks', 'rifleman', 'a')
        game.advance(1000)
      },
      {
        catalog: patch({ replace: [...Object.entries(renamed), ['wood', 'logs']], renamed }),
        economyRules: {
          resources: ['logs', 'iron'],
          storage: { logs: 5000 },
          renamed: { wood: 'logs' },
        },
      },
    )
    const tab = production.sharedQueue(0, 'troops')
    expect([production.view(tab).items[0].type, production.check(tab, 'marine').cost]).toEqual([
      'marine',
      { logs: 50 },
    ])
    production.cancelItem('a')
    production.setResearchLevel(0, 'farm', 2)
    game.advance(1000)
    expect(money()).toEqual([1000, 1005])
  })

  it('drops what is renamed to null, with its food and yields, and refunds its jobs', () => {
    const units = {
      turret: undefined,
      mine: undefined,
      kennel: undefined,
      yard: {},
      camp: { trains: ['spear'] },
    }
    const renamed = { turret: null, mine: null, kennel: null, field: null }
    const { production, game, money, food } = reopen(
      ({ production, game, add, order }) => {
        add(0, 'yard', 'kennel', 'camp')
        order('yard', 'turret', 'a')
        order('kennel', 'dog', 'b')
        order('camp', 'field', 'c')
        game.advance(500)
        add(0, 'mine', 'turret')
        production.setResearchLevel(0, 'field', 1)
      },
      { catalog: patch({ units, renamed, research: {} }) },
    )
    expect([
      production.entities(0).length,
      production.view('mine'),
      production.view('yard').items,
    ]).toEqual([2, undefined, []])
    game.advance(60_000)
    expect([money(), food()]).toEqual([[1000, 1000], 0])
    expect(JSON.stringify(production.snapshot())).not.toMatch(/turret|mine|kennel|field/)
  })

  it('follows fewer lanes, and another way of paying', () => {
    const { game, heard, money } = reopen(
      ({ game, add, order }) => {
        add(0, 'kennel')
        for (const id of ['a', 'b']) order('kennel', 'spear', id)
        game.advance(1000)
      },
      {
        catalog: patch({ units: { kennel: { trains: ['spear'] } } }),
        rules: { payment: setUp === workshop ? 'progressive' : 'up-front' },
      },
    )
    game.advance(5000)
    expect([heard(), money()]).toEqual([
      ['a 2000', 'b 3000'],
      [900, 978],
    ])
  })

  it('refuses any other unknown name, by name', () => {
    const play = ({ add }) => add(0, 'barn')
    expect(() => reopen(play, { catalog: patch({ units: { barn: undefined } }) })).toThrow(
      'got "barn"',
    )
  })
})

it.each([workshop, progressive])('a patch can take levels from a research, with %o', (setUp) => {
  const rules = { queueAhead: true }
  const old = setUp({ rules })
  old.add(0, 'camp')
  old.production.setResearchLevel(1, 'field', 3)
  for (const id of ['a', 'b', 'c']) old.order('camp', 'field', id)
  const research = { ...catalog.research, field: { levels: [catalog.research.field.levels[0]] } }
  const { game, production, money, state } = setUp({ rules, catalog: patch({ research }) })
  game.restore(JSON.parse(old.state()))
  game.restore(JSON.parse(state()))
  game.advance(5000)
  expect([0, 1].map((player) => production.researchLevel(player, 'field'))).toEqual([1, 1])
  expect([money(0), money(1)]).toEqual([
    [900, 1004],
    [1000, 1005],
  ])
})

it.each([
  ['jobs', 'expected a level that fits the job (from 1 to 3)'],
  ['techs', 'expected at most 3'],
])('with no patch, a level in %s that the catalog lacks is damage', (table, fault) => {
  const { production, add, order } = workshop()
  add(0, 'camp')
  production.setResearchLevel(0, 'field', 1)
  order('camp', 'field', 'a')
  const saved = JSON.parse(JSON.stringify(production.snapshot()))
  saved[table].levels[0] = 4
  expect(() => production.restore(saved)).toThrow(`${table}.levels.0: ${fault}`)
})
