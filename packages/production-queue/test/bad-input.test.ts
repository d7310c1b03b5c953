import { describe, expect, it } from 'vitest'
import { Production } from '../src'
import { catalog, emptyGame, setUp } from './setup'

const whole = 'a whole number from 0'
const anId = 'a string or a finite number'
const aPlayer = 'a player from 0 to 2'
const peasant = (more) => ({ owner: 0, type: 'peasant', ...more })

describe('a bad argument throws, naming the value, and changes nothing', () => {
  it.each([
    ['advance', [-1], 'ms must be a finite number from 0, got -1'],
    ['advance', [NaN], 'got NaN'],
    ['advance', [5e12], 'ms must be a step that ends by 4000000000000 ms'],
    ['add', [NaN, peasant()], `id must be ${anId}, got NaN`],
    ['add', ['x', null], 'entity must be an object, got null'],
    ['add', ['x', peasant({ owner: 3 })], `${aPlayer}, got 3`],
    ['add', ['x', peasant({ owner: '0' })], `owner must be ${whole}, got "0"`],
    ['add', ['x', peasant({ type: 'toString' })], 'type must be a unit in the catalog, got "toS'],
    ['add', ['x', peasant({ type: 'swords' })], 'a unit in the catalog, got "swords"'],
    ['add', ['x', peasant({ type: 'heroes' })], 'a unit in the catalog, got "heroes"'],
    ['add', ['x', peasant({ paid: 5 })], 'paid must be an object, got 5'],
    ['add', ['x', peasant({ paid: { gold: 0.5 } })], `paid.gold must be ${whole}, got 0.5`],
    ['add', ['x', peasant({ paid: { glod: 1 } })], 'got "glod"'],
    ['add', ['hall', peasant()], 'id must be unused by any entity or job, got "hall"'],
    ['add', ['hall', { owner: 1, type: 'hall' }], 'unused by any entity or job, got "hall"'],
    ['add', ['queued', peasant()], 'unused by any entity or job, got "queued"'],
    ['add', ['research', peasant()], 'unused by any entity or job, got "research"'],
    ['add', ['mage', { owner: 1, type: 'mage' }], 'unused by any entity or job, got "mage"'],
    ['remove', [undefined], `id must be ${anId}, got undefined`],
    ['remove', ['hall', true], 'options must be an object, got true'],
    ['remove', ['hall', { revivable: 1 }], 'revivable must be true or false, got 1'],
    ['sell', ['hall', 1.5], 'share must be a number from 0 to 1, got 1.5'],
    ['sell', ['hall', -0.5], 'got -0.5'],
    ['sell', ['hall', '1'], 'got "1"'],
    ['sell', ['hall', NaN], 'got NaN'],
    ['transfer', ['hall', 3], `${aPlayer}, got 3`],
    ['transfer', ['hall', -1], `owner must be ${whole}, got -1`],
    ['check', [{}, 'peasant'], `producer must be ${anId}, got an object`],
    ['check', ['gone', 'dragon'], 'type must be a unit or research in the catalog, got "dragon"'],
    ['enqueue', ['altar', 'heroes'], 'a unit or research in the catalog, got "heroes"'],
    ['enqueue', ['hall', 'peasant', null], 'options must be an object, got null'],
    ['enqueue', ['hall', 'peasant', { id: 'queued' }], 'id must be unused by any entity or job'],
    ['enqueue', ['hall', 'peasant', { id: null }], `id must be ${anId}, got null`],
    [
      'enqueue',
      ['hall', 'peasant', { tag: { at: [NaN] } }],
      'tag.at[0] must be JSON data, got NaN',
    ],
    ['construct', [0.5, 'farm'], `player must be ${whole}, got 0.5`],
    ['construct', [0, 'swords'], 'type must be a unit in the catalog, got "swords"'],
    ['construct', [0, 'farm', null], 'options must be an object, got null'],
    ['construct', [0, 'farm', { builder: null }], `builder must be ${anId}, got null`],
    ['checkConstruct', [3, 'farm'], `${aPlayer}, got 3`],
    ['revive', [null, 'mage'], `producer must be ${anId}, got null`],
    ['revive', ['altar', null], `hero must be ${anId}, got null`],
    ['revive', ['altar', 'mage', 3], 'options must be an object, got 3'],
    ['revive', ['altar', 'mage', { level: 0 }], 'level must be a whole number from 1, got 0'],
    ['checkRevive', ['altar', 'mage', { level: 1.5 }], 'got 1.5'],
    ['cancel', ['hall', -1], `slot must be ${whole}, got -1`],
    ['cancel', [null, 0], `producer must be ${anId}, got null`],
    ['cancelItem', [Infinity], `id must be ${anId}, got Infinity`],
    ['pause', [null], `producer must be ${anId}, got null`],
    [
      'setSpeed',
      ['hall', 0.0009],
      'speed must be 0, or a number from 0.001 to 1000000, got 0.0009',
    ],
    ['setSpeed', ['hall', 1_000_001], 'got 1000001'],
    ['setSpeed', ['hall', '2'], 'got "2"'],
    ['setRepeat', ['hall', 1], 'repeat must be true or false, got 1'],
    ['setPrice', [0, 'heroes', {}], 'type must be a unit or research in the catalog, got "heroes"'],
    ['setPrice', [0, 'peasant', null], 'price must be an object, got null'],
    ['setPrice', [0, 'peasant', { cost: { gold: -1 } }], `price.cost.gold must be ${whole}`],
    ['setPrice', [0, 'peasant', { cost: { glod: 1 } }], 'got "glod"'],
    ['setPrice', [0, 'peasant', { time: NaN }], 'price.time must be a finite number from 0'],
    ['setLimit', [0, 'peasant', -1], `limit must be ${whole}, got -1`],
    ['limit', [0, 'dragon'], 'type must be a unit, group or research in the catalog, got "dragon"'],
    ['count', [0, 'dragon'], 'type must be a unit, group or research in the catalog'],
    ['count', [0, 'hall', 'all'], 'counting must be one of "live", "requirement", "limit", got'],
    ['researchLevel', [0, 'hall'], 'a research in the catalog, got "hall"'],
    ['setResearchLevel', [0, 'hall', 1], 'a research in the catalog, got "hall"'],
    ['setResearchLevel', [0, 'swords', 3], 'level must be a whole number from 0 to 2, got 3'],
    ['setResearchLevel', [0, 'swords', 0.5], 'level must be a whole number from 0 to 2, got 0.5'],
    ['revivable', [3], `${aPlayer}, got 3`],
    ['view', [null], `id must be ${anId}, got null`],
  ])('%s of %j', (method, args, message) => {
    const { production, add, order, state, events, changes } = setUp()
    add(0, 'mage')
    production.remove('mage', { revivable: true })
    order('hall', 'peasant', 'queued')
    order('barracks', 'swords', 'research')
    const observe = () => [state(), events.length, changes.length]
    const before = observe()
    expect(() => production[method](...args)).toThrow(message)
    expect(observe()).toEqual(before)
  })
})

describe('the constructor names the path of a fault', () => {
  const { economy: treasury } = emptyGame()
  const refuses = (options, message) =>
    expect(() => new Production({ treasury, catalog, ...options })).toThrow(message)
  const { shortage, charge, refund } = treasury
  const wallet = { shortage, charge, refund }

  it('when it has no options', () => {
    expect(() => new Production()).toThrow('options must be an object, got undefined')
  })

  it.each([
    [{ createId: 'x' }, 'options.createId must be a function, got "x"'],
    [{ canExit: true }, 'options.canExit must be a function'],
    [{ treasury: undefined }, 'treasury must be an object'],
    [{ treasury: { shortage, charge } }, 'treasury.refund must be a function, got undefined'],
    [{ treasury: { ...wallet, batch: 1 } }, 'treasury.batch must be a function'],
    [{ treasury: { ...wallet, food: {} } }, 'treasury.food.set must be a function'],
    [{ catalog: [] }, 'catalog must be an object'],
    [{ catalog: {} }, 'catalog.units must be an object'],
    [{ catalog: { units: { a: 1 } } }, 'catalog.units.a must be an object'],
  ])('in %j', refuses)

  it.each([
    [{ cost: { gold: 1.5 } }, `cost.gold must be ${whole}, got 1.5`],
    [{ time: -1 }, 'time must be a finite number from 0'],
    [{ time: 5e12 }, 'time must be at most 4000000000000 ms'],
    [{ foodUsed: 0.25 }, 'foodUsed must be a whole or half number from 0 to 100000000'],
    [{ foodUsed: '1' }, 'foodUsed must be'],
    [{ foodMade: 1e8 + 1 }, 'foodMade must be'],
    [{ hero: 1 }, 'hero must be true or false'],
    [{ revives: 1 }, 'revives must be true or false'],
    [{ limit: -1 }, `limit must be ${whole}`],
    [{ trains: 'a' }, 'trains must be an array'],
    [{ trains: ['a', 'r'] }, 'trains[1] must be a unit in the catalog, got "r"'],
    [{ builds: ['r'] }, 'builds[0] must be a unit in'],
    [{ researches: ['a'] }, 'researches[0] must be a research in'],
    [{ upgradesTo: [{ type: 'r' }] }, 'upgradesTo[0] must be a unit in'],
    [{ upgradesTo: [{ type: 'a', time: -1 }] }, 'upgradesTo[0].time must be'],
    [{ requires: ['b'] }, 'requires[0] must be a unit, group or research in'],
    [{ requires: [{ type: 'a' }] }, `requires[0].count must be ${whole}`],
    [{ requiresByCount: [[], ['b']] }, 'requiresByCount[1][0] must be'],
  ])('in the unit %j', (a, fault) => {
    const research = { r: { levels: [{}] } }
    refuses({ catalog: { units: { a }, research } }, `catalog.units.a.${fault}`)
  })

  it.each([
    [
      { research: { a: { levels: [{}] } } },
      'a key of catalog.research must be a name that no unit or group has',
    ],
    [{ research: { r: {} } }, 'catalog.research.r.levels must be at least one level'],
    [{ research: { r: { levels: [null] } } }, 'catalog.research.r.levels[0] must be an object'],
    [{ research: { r: { levels: [{ requires: ['b'] }] } } }, 'r.levels[0].requires[0] must be'],
    [{ groups: { g: {} } }, 'catalog.groups.g.types must be an array'],
    [{ groups: { g: { types: ['g'] } } }, 'catalog.groups.g.types[0] must be a unit in'],
    [{ groups: { g: { types: [], limit: 0.5 } } }, 'catalog.groups.g.limit must be'],
  ])('in the catalog %j', (sections, message) => {
    refuses({ catalog: { units: { a: {} }, ...sections } }, message)
  })

  it.each([
    [null, 'rules must be an object'],
    [{ size: 5 }, 'a key of rules must be one of "queueSize"'],
    [{ queueSize: 0 }, 'rules.queueSize must be a whole number from 1 to 10000, got 0'],
    [{ queueSize: 10_001 }, 'got 10001'],
    [{ queueSize: 1.5 }, 'from 1 to 10000, got 1.5'],
    [{ exitRetry: 0 }, 'rules.exitRetry must be a number from 1'],
    [{ refundRates: { sell: 1 } }, 'a key of rules.refundRates must be'],
    [{ refundRates: { train: 2 } }, 'rules.refundRates.train must be a number from 0 to 1'],
    [{ revival: { timeFactor: -1 } }, 'rules.revival.timeFactor must be a finite number from 0'],
    [{ revival: { maxTime: 5e12 } }, 'rules.revival.maxTime must be at most'],
    [{ revival: { cost: { base: NaN } } }, 'rules.revival.cost.base must be'],
    [{ revival: { costByResource: 1 } }, 'rules.revival.costByResource must be an object'],
    [{ revival: { costByResource: { oil: 1 } } }, 'rules.revival.costByResource.oil must be'],
  ])('in the rules %j', (rules, message) => refuses({ rules }, message))
})
