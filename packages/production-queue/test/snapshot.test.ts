import { describe, expect, it } from 'vitest'
import { damagedCopies } from '../../common/test/damage'
import { Production } from '../src'
import fixture from './fixtures/production-format-1.json'
import { catalog, emptyGame, setUp, throughJson } from './setup'

/** The fixture in today's format. */
const migrated = open().production.snapshot()

function open() {
  const game = emptyGame()
  game.production.restore(fixture)
  return game
}

/** The fixture with a value at each dotted path. */
function changed(edits) {
  const copy = structuredClone(migrated)
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split('.')
    const last = keys.pop()
    keys.reduce((node, key) => node[key], copy)[last] = value
  }
  return copy
}

/** Each refusal is `[snapshot, message]`. */
function expectRefusals(...refusals) {
  const { production, order, state, changes } = setUp()
  order('hall', 'peasant', 'a')
  const before = state()
  for (const [snapshot, message] of refusals) {
    expect(() => production.restore(snapshot)).toThrow(`Invalid production snapshot at ${message}`)
  }
  expect([state(), changes]).toEqual([before, ['hall']])
}

describe('format 1', () => {
  it('opens, announcing one change for everyone and no job', () => {
    const { production, events, changes } = open()
    expect([events, changes, production.now]).toEqual([[], [undefined], 155_050])
    expect(production.snapshot()).toMatchObject({
      version: 2,
      entities: fixture.entities,
      jobs: fixture.jobs,
      techs: fixture.techs,
    })
    expect(['hall', 'barracks', 'tower', '1', 1].map((id) => production.view(id).state)).toEqual([
      'exit-blocked',
      'working',
      'paused',
      'food-blocked',
      'idle',
    ])
    expect([production.view('site').state, production.view('hungry')]).toEqual([
      'working',
      undefined,
    ])
    expect(production.view('__proto__').type).toBe('peasant')
    expect(production.revivable(0).map(({ id }) => id)).toEqual(['mage', 'paladin'])
  })

  it("keeps each player's counts, levels, limits and prices", () => {
    const { production } = open()
    expect([
      production.count(0, 'hall', 'requirement'),
      production.count(0, 'heroes', 'limit'),
      production.count(0, 'cannon', 'limit'),
      production.count(0, 'footman'),
      production.count(1, 'farm'),
      production.researchLevel(0, 'swords'),
      production.limit(0, 'heroes'),
      production.limit(1, 'footman'),
      production.limit(0, 'footman'),
      production.check('barracks', 'footman').cost.gold,
      production.checkConstruct(1, 'farm').time,
      production.sell(1).gold,
    ]).toEqual([1, 2, 1, 0, 0, 1, Infinity, 4, Infinity, 100, 30_000, 50])
  })

  it('goes on where it left off', () => {
    const { production, economy, events, heard } = open()
    economy.food.set('farms', { owner: 0, made: 50 })
    economy.food.set('army', { owner: 1, used: 11 })
    production.advance(44_950)
    const tags = events.filter(({ tag }) => tag !== undefined).map(({ tag }) => tag)
    expect(tags).toEqual([{ rally: [1, 2] }, { rally: [1, 2] }, null])
    expect(heard()).toEqual([
      'completed stuck 155100',
      'completed job-1 160000',
      'started swords-2 160000',
      'queued job-2 160000',
      'completed site 170000',
      'started hungry 170000',
      'completed hungry 190000',
      'completed paladin 197500',
    ])
  })
})

describe('restore', () => {
  it('never calls the treasury', () => {
    const called = () => expect.unreachable()
    const food = { set: called, clear: called, shortage: called, revision: called }
    const treasury = { shortage: called, charge: called, refund: called, batch: called, food }
    const production = new Production({ treasury, catalog })
    production.restore(fixture)
    expect(production.snapshot()).toEqual(migrated)
  })

  it('forgets what came later, and rewinds ids', () => {
    const { production, add } = setUp()
    const saved = production.snapshot()
    production.enqueue('hall', 'peasant')
    add(0, 'farm')
    production.setLimit(0, 'peasant', 0)
    production.view('farm')
    production.restore(saved)
    expect([production.view('farm'), production.count(0, 'farm')]).toEqual([undefined, 0])
    expect(production.enqueue('hall', 'peasant').id).toBe('job-1')
  })

  it('shares nothing that can change with a snapshot, in either direction', () => {
    const { production, events } = emptyGame()
    const given = structuredClone(fixture)
    production.restore(given)
    const taken = production.snapshot()
    given.costs[2].gold = 0
    given.jobs.tags[1][0].rally.pop()
    production.cancelItem('job-1')
    expect(events.find(({ name }) => name === 'cancelled')).toMatchObject({
      refund: { gold: 100 },
      tag: { rally: [1, 2] },
    })
    expect(taken).toEqual(migrated)
  })

  it('lists players in order, however they were first met', () => {
    const { production } = emptyGame()
    for (const player of [2, 0, 1]) production.setLimit(player, 'farm', 1)
    expect(production.snapshot().techs.players).toEqual([0, 1, 2])
  })

  it('takes queues that have finished, or have never been used', () => {
    const { production, order } = setUp()
    order('hall', 'peasant', 'a')
    for (const id of ['barracks', 'altar']) production.pause(id)
    production.advance(15_000)
    const saved = production.snapshot()
    production.restore(saved)
    expect(production.snapshot()).toEqual(saved)
  })

  it('takes a site that changed hands, and the longest job', () => {
    const { production } = setUp()
    production.setPrice(0, 'farm', { time: 4e12 })
    production.transfer(production.construct(0, 'farm').id, 1)
    const saved = throughJson(production.snapshot())
    production.restore(saved)
    expect(production.snapshot()).toEqual(saved)
  })

  it('refuses every removed or retyped field, by its path', () => {
    // A cost may leave out any resource, and a tag may be any data.
    const isFree = ({ how, path }) =>
      (how === 'removed' && path.startsWith('costs.')) || /^jobs\.tags\.\d+\./.test(path)
    const damaged = [...damagedCopies(fixture), ...damagedCopies(migrated)].filter(
      (damage) => !isFree(damage),
    )
    expectRefusals(...damaged.map(({ copy, path }) => [copy, `${path}:`]))
  })

  it.each([
    ['kind', 'economy', 'expected "production"'],
    ['version', 3, 'format 3 is newer'],
    ['extra', 1, ''],
    ['jobs.extra', [], ''],
    ['lastId', 2 ** 53 - 1, 'expected a whole number from 0 to'],
    ['costs', {}, 'expected an array'],
    ['costs.0', null, 'expected an object'],
    ['costs.0.gold', -1, 'expected a whole number from 0, got -1'],
    ['entities.owners', [0], 'expected an array of 15'],
    ['entities.ids.1', null, 'expected a string or a finite number'],
    ['entities.ids.1', 'hall', 'expected a new id, got "hall"'],
    ['entities.owners.0', -1, 'expected a whole number from 0'],
    ['entities.types.0', 1, 'expected a string'],
    ['entities.types.0', 'dragon', 'expected a unit in the catalog'],
    ['entities.types.0', 'swords', 'expected a unit in the catalog'],
    ['entities.paid.0', 9, 'expected a place in costs'],
    ['earlier.ids.0', 'nobody', 'expected an entity'],
    ['earlier.types.0', 'heroes', 'expected a unit in the catalog'],
    ['fallen.ids.0', 'nobody', 'expected an entity'],
    ['fallen.ids.0', 'farm', 'expected a new hero'],
    ['fallen.ids.1', 'mage', 'expected a new hero'],
    ['queues.ids.0', 'nobody', 'expected an entity or a shared queue'],
    ['queues.ids.1', 'hall', 'expected a new producer'],
    ['queues.ids.4', 'mage', 'expected a new producer'],
    ['progress.phases.0', 'paused', 'expected "working" or "food-blocked" or'],
    ['progress.phases.0', 'resource-blocked', 'expected a phase that fits the job'],
    ['progress.phases.3', 'food-blocked', 'expected a phase that fits the job'],
    ['progress.jobs.0', 99, 'expected a row of jobs'],
    ['progress.jobs.1', 0, 'expected a new job'],
    ['queues.speeds.0', 1e-9, 'expected 0, or a number from 0.001'],
    ['progress.left.0', -1, 'expected a number from 0'],
    ['progress.left.0', 1, "expected at most the job's work"],
    ['progress.left.1', 20_000_001, "expected at most the job's work"],
    ['progress.since.0', 155_050_001, 'expected a time up to the clock'],
    ['progress.tickets.0', 9, 'expected a new ticket up to lastTicket'],
    ['progress.tickets.1', 2, 'expected a new ticket up to lastTicket'],
    ['jobs.ids.0', 'nobody', 'expected an id that fits the job'],
    ['jobs.ids.0', 'farm', 'expected an id that fits the job'],
    ['jobs.ids.0', '__proto__', 'expected an id that fits the job'],
    ['jobs.ids.2', 'farm', 'expected an id that fits the job'],
    ['jobs.ids.4', 'swords-2', 'expected an id that fits the job'],
    ['jobs.ids.6', 'farm', 'expected a queue that can take it'],
    ['jobs.types.0', 'swords', 'expected a unit in the catalog'],
    ['jobs.types.2', 'footman', 'expected a research in the catalog'],
    ['jobs.producers.0', null, 'expected a queue that can take it'],
    ['jobs.producers.0', {}, 'expected a string or a finite number, or null'],
    ['jobs.producers.0', 'farm', 'expected a queue that can take it'],
    ['jobs.producers.4', 'hall', 'expected a queue that can take it'],
    ['jobs.producers.5', 'tower', 'expected a queue that can take it'],
    ['jobs.payers.0', 1, 'expected 0'],
    ['jobs.paid.0', 9, 'expected a place in costs'],
    ['jobs.times.0', 4e15 + 1, 'expected a number from 0 to 4000000000000000'],
    ['jobs.levels.0', 1, 'expected a level that fits the job'],
    ['jobs.levels.2', 0, 'expected a level that fits the job'],
    ['jobs.levels.3', 0, 'expected a level that fits the job'],
    ['jobs.tags.1', [1, 2], 'expected an array of 1, or null'],
    ['jobs.tags.1.0', NaN, 'it must be JSON data'],
    ['techs.types.0', 'dragon', 'expected a name in the catalog'],
    ['techs.types.1', 'footman', 'expected a new type'],
    ['techs.levels.0', 1, 'expected at most 0'],
    ['techs.limits.0', -2, 'expected a whole number from -1 to'],
    ['techs.costs.0', 9, 'expected a place in costs'],
  ])('refuses %s of %j', (path, value, fault) => {
    expectRefusals([changed({ [path]: value }), `${path}: ${fault}`])
  })

  it.each([
    ['queues.ids.0', { 'progress.phases.0': 'waiting' }],
    ['jobs.ids.0', { 'earlier.ids.0': 'stuck' }],
    ['jobs.ids.0', { 'queues.ids.4': 'stuck' }],
    ['jobs.ids.0', { 'jobs.ids.0': 'mage', 'jobs.types.0': 'mage' }],
    ['jobs.ids.6', { 'jobs.producers.5': 'site' }],
    ['jobs.ids.3', { 'fallen.ids': ['mage'] }],
    [
      'jobs.ids.4',
      {
        'jobs.ids.4': 'paladin',
        'jobs.kinds.4': 'revive',
        'jobs.types.4': 'paladin',
        'jobs.levels.4': 1,
      },
    ],
    ['jobs.types.4', { 'jobs.kinds.4': 'research', 'jobs.types.4': 'swords', 'jobs.levels.4': 2 }],
  ])('refuses at %s the parts %j, which disagree', (path, edits) => {
    expectRefusals([changed(edits), `${path}:`])
  })

  it('refuses what is no object', () => {
    expectRefusals([JSON.stringify(fixture), 'the root'])
  })
})
