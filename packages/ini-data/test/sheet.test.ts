import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { describe, expect, test } from 'vitest'
import { readCatalog } from '../src/sheet'
import { failure } from './files'
import { slk } from './writers'

const resources = ['gold', 'wood']
const read = (files, options?) => readCatalog(files, { resources, ...options })
const csv = (text) => read({ 'units.csv': text })

const rows = [
  ['id', 'name', 'gold', 'wood', 'time', 'food used', 'trains', 'hp', 'speed'],
  ['mill', 'Sägewerk, old', 1200, '', '1:30', '', 'cutter, cart', 500, ''],
  ['cutter', 'Cutter', 50, 0, 12.5, 0.5, '', 40, 1.25],
  ['cart', 'Cart', '', 80, '1m 5s', 2, '', 90, 2],
]
const units = {
  mill: {
    name: 'Sägewerk, old',
    cost: { gold: 1200 },
    time: 90_000,
    trains: ['cutter', 'cart'],
    hp: 500,
  },
  cutter: {
    name: 'Cutter',
    cost: { gold: 50, wood: 0 },
    time: 12_500,
    foodUsed: 0.5,
    hp: 40,
    speed: 1.25,
  },
  cart: { name: 'Cart', cost: { wood: 80 }, time: 65_000, foodUsed: 2, hp: 90, speed: 2 },
}
const quoted = (cell) => (`${cell}`.includes(',') ? `"${cell}"` : cell)
const join = (delimiter, write = quoted) =>
  rows.map((row) => row.map(write).join(delimiter)).join('\n')
const clean = join(',')
const withCommas = (cell) => (cell === 1200 ? '1.200' : `${cell}`.replace('.', ','))
const ini = rows
  .slice(1)
  .map(
    ([id, ...cells]) =>
      `[${id}] ; a unit\n${cells.map((cell, at) => `${rows[0][at + 1]} = ${cell}`).join('\n')}`,
  )
  .join('\n# next\n')

describe('the same catalog comes from', () => {
  test.each([
    ['commas', 'a.csv', clean],
    ['tabs', 'a.TSV', join('\t')],
    ['semicolons with decimal commas', 'a.csv', `sep=;\n${join(';', withCommas)}`],
    ['commas with decimal commas', 'a.csv', join(',', (cell) => quoted(withCommas(cell)))],
    ['thousands', 'a.csv', clean.replace('1200', '"1,200"')],
    ['a byte order mark', 'a.csv', Buffer.from(`\uFEFF${clean}`)],
    ['UTF-16', 'a.tsv', Buffer.from(`\uFEFF${join('\t')}`, 'utf16le')],
    ['mixed line ends', 'a.csv', clean.replace('\n', '\r\n').replace('\ncart', '\rcart')],
    ['a title', 'a.csv', `Research\nUnits; costs; times,,\n\n${clean}`],
    ['blank rows', 'a.csv', clean.replaceAll('\n', '\n\n,,,\n  \n')],
    ['comments and a second header', 'a.csv', `${clean}\n# more, later\n${rows[0]}`],
    ['a Markdown fence', 'a.csv', ['```csv', clean, '```'].join('\n')],
    ['an empty first column', 'a.csv', clean.replace(/^/gm, ',')],
    [
      'other letter case',
      'a.csv',
      clean.replace(/.*/, (line) => line.toUpperCase()).replace('cutter,', 'Cutter,'),
    ],
    [
      'other spellings',
      'a.csv',
      clean.replace('food used', 'Food_Used').replace('time', 'Time (s)'),
    ],
    ['stray spaces', 'a.csv', join(' , ')],
    ['SLK', 'a.slk', slk(['Units'], ...rows)],
    ['INI', 'a.ini', ini],
  ])('%s', (_, file, content) => {
    expect(read({ [file]: content })).toEqual({ units, research: {} })
  })

  test('an older code page, once it is named', () => {
    const files = { 'a.csv': Buffer.from(clean, 'latin1') }
    expect(read(files, { encoding: 'windows-1252' }).units).toEqual(units)
    expect(failure(() => read(files)).message).toMatch(/^a.csv:2: .*set the encoding option/)
  })
})

test('a game runs on the catalog', () => {
  const treasury = new Economy({ players: 1, rules: { resources } })
  const production = new Production({ treasury, catalog: csv(clean) })
  treasury.grant(0, 'wood', 100)
  treasury.food.set('farm', { owner: 0, made: 5 })
  production.add('mill-1', { owner: 0, type: 'mill' })
  production.enqueue('mill-1', 'cart')
  production.advance(65_000)
  expect([production.count(0, 'cart'), treasury.balance(0, 'wood')]).toEqual([1, 20])
})

test.each([
  ['time', '1:00:05.5', { time: 3_605_500 }],
  ['time', '90:00', { time: 5_400_000 }],
  ['time', '1,5 h', { time: 5_400_000 }],
  ['time', '1d2h 250ms', { time: 93_600_250 }],
  ['time', '1.125', { time: 1125 }],
  ['time', '0,125', { time: 125 }],
  ['gold cost', '1 200 000', { cost: { gold: 1_200_000 } }],
  ['gold', '1.2E+03', { cost: { gold: 1200 } }],
  ['Yields Wood', '−2.5', { yields: { wood: -2.5 } }],
  ['yields wood', '33.33333333', { yields: { wood: 33.333333 } }],
  ['yields wood', '(2)', { yields: { wood: -2 } }],
  ['gold', '３０', { cost: { gold: 30 } }],
  ['stores_wood', '400', { stores: { wood: 400 } }],
  ['food made', '6', { foodMade: 6 }],
  ['makes', '2', { makes: 2 }],
  ['lanes', '3', { lanes: 3 }],
  ['queue size', '8', { queueSize: 8 }],
  ['limit', '0', { limit: 0 }],
  ['queue', 'infantry', { queue: 'infantry' }],
  ['waits for release', 'X', { waitsForRelease: true }],
  ['hero', 'no', { hero: false }],
  ['revives', 'TRUE', { revives: true }],
  ['builds', 'a; a,', { builds: ['a', 'a'] }],
  ['upgrades to', '-', { upgradesTo: [] }],
  [
    'requires',
    'A, a 2, a x3, halls:4, tier 2',
    {
      requires: [
        'a',
        { type: 'a', count: 2 },
        { type: 'a', count: 3 },
        { type: 'halls', count: 4 },
        'tier 2',
      ],
    },
  ],
  ['requires by count', 'a | a, b', { requiresByCount: [['a'], ['a', 'b']] }],
  ['code', '007', { code: '007' }],
  ['button', '1,2', { button: '1,2' }],
  ['moveSpeed', '1,234.5', { moveSpeed: 1234.5 }],
  ['level', '3', { level: 3 }],
])('%s reads %s', (heading, text, unit) => {
  expect(csv(`id,${heading}\na,"${text}"`).units.a).toEqual(unit)
})

test("the file's other numbers settle what a mark means", () => {
  expect(csv('id;time;hp;range\na;2,5;1.500;1,125').units.a).toMatchObject({
    hp: 1500,
    range: 1.125,
  })
  expect(csv('id,time,hp,range\na,2.5,"1,500",1.125').units.a).toMatchObject({
    hp: 1500,
    range: 1.125,
  })
})

test('research has a row for each level, and later files win cell by cell', () => {
  const catalog = read({
    'units.csv': 'id,gold,wood,researches,trains,HP\nhall,10,20,saws,gone,5',
    'research.csv':
      'Research\nresearch,level,name,gold,yields wood\nsaws,2,,200,9\nsaws,1,Saws,100,4',
    'mod.ini':
      '[Hall]\ngold=15\nwood=\ntrains=-\nhp=6\n[saws]\nlevel=2\ngold=250\n[third]\nresearch=saws\nlevel=3',
  })
  expect(catalog).toEqual({
    units: { hall: { cost: { gold: 15, wood: 20 }, researches: ['saws'], trains: [], hp: 6 } },
    research: {
      saws: {
        name: 'Saws',
        levels: [
          { name: 'Saws', cost: { gold: 100 }, yields: { wood: 4 } },
          { cost: { gold: 250 }, yields: { wood: 9 } },
          {},
        ],
      },
    },
  })
})

test('any id is plain data', () => {
  expect(Object.keys(csv('id,hp\n__proto__,1\nconstructor,2').units)).toEqual([
    '__proto__',
    'constructor',
  ])
})

describe('an error names the cell', () => {
  test.each([
    ['id,time\na,"1,500"', 2, 'time', 'may mark thousands or decimals; write 1500 or 1,5000'],
    ['id;time\na;2,5\nb;1,500', 3, 'time', 'may mark thousands or decimals'],
    ['id;time\na;1.500', 2, 'time', 'may mark thousands or decimals'],
    ['id,gold\na,1.000', 2, 'gold', 'write 1000 or 1'],
    ['id,hp\na,"1,500"', 2, 'hp', 'may mark thousands or decimals'],
    ['Units\n\nid,name,Gold\na,"two\nlines",1\nb,,ten', 6, 'Gold', 'must be a whole number from 0'],
    ['id,gold\na,-5', 2, 'gold', 'got "-5"'],
    ['id,gold\na,2.5', 2, 'gold', 'got "2.5"'],
    ['id,gold\na,#REF!', 2, 'gold', 'got "#REF!"'],
    ['id,hp\na,#DIV/0!', 2, 'hp', 'broken formula'],
    ['id,time\na,1:75', 2, 'time', 'must be a time'],
    ['id,time\na,1m 30', 2, 'time', 'must be a time'],
    ['id,food used\na,0.3', 2, 'food used', 'whole or half'],
    ['id,lanes\na,0', 2, 'lanes', 'from 1'],
    ['id,hero\na,maybe', 2, 'hero', 'must be yes'],
    ['id,gold\na,1\nb,2\na,3', 4, 'id', 'repeats "a", which is also at line 2'],
    ['id,gold\na,1\nTotal,1', 3, 'id', 'a row of totals'],
    ['id,gold\na,1\nPrices of March,', 3, 'id', 'looks like a note'],
    ['id,gold\n,1', 2, 'id', 'is empty'],
    ['id,trains\na,"a, tnak"', 2, 'trains', '"tnak", but there is no such unit'],
    ['id,researches\na,a', 2, 'researches', 'no such research'],
    ['id,gold,GOLD\na,1,2', 1, 'GOLD', 'is repeated'],
    ['id,yields stone\na,1', 1, 'yields stone', 'one of the resources (gold, wood)'],
    ['id,cost\na,1', 1, 'cost', 'one of the resources'],
    ['id,gld\na,5', 1, 'gld', 'a mistake for "gold"'],
    ['id,glod\na,5', 1, 'glod', 'a mistake for "gold"'],
    ['id,build time\na,5', 1, 'build time', 'a mistake for "time"'],
    ['id,food\na,5', 1, 'food', 'a mistake for "foodUsed"'],
    ['id,train\na,a', 1, 'train', 'a mistake for "trains"'],
    ['id,time (ms)\na,1', 1, 'time (ms)', 'a mistake for "time"'],
    ['id,gold\na,1,500', 2, '', 'has "500" but no heading'],
    ['research,level\na,1\na,3', 3, 'research', 'no level 2'],
    ['research,level\na,1\na,1', 3, 'research', 'repeats level 1 of "a"'],
    ['research,lanes\na,2', 2, 'lanes', 'is for units'],
    ['id,name\na,b\nc,"open\nd,e', 3, undefined, 'closing quote'],
    ['unit,gold\na,1', 1, undefined, 'there is no header'],
    ['', 1, undefined, 'there is no header'],
  ])('%j', (text, line, column, message) => {
    expect(failure(() => csv(text))).toMatchObject({
      file: 'units.csv',
      line,
      column,
      message: expect.stringContaining(message),
    })
  })

  test.each([
    [{ 'a.ini': '[a]\ngold=1\n[a]\nwood=2' }, 'a.ini:3: the section "a" is repeated'],
    [{ 'a.ini': '[a]\ngold=1\nGold=2' }, 'a.ini:3: key "Gold" is repeated'],
    [{ 'a.ini': '[a]\ngold 1' }, 'a.ini:2: "gold 1" is not key=value'],
    [{ 'a.ini': 'gold=1\n[a]' }, 'a.ini:1: "gold" is above any [section]'],
    [{ 'a.slk': slk(['id', 'gold'], ['a', '#REF!']) }, 'a.slk:5: column "gold" must be'],
    [{ 'a.slk': slk(['id', 'time'], ['a', 0.0625]) }, 'a time of day'],
    [{ 'a.slk': slk(['id', 'gold'], ['a', 100]).slice(0, -4) }, 'may be cut short'],
    [
      { 'a.csv': 'id\na', 'b.csv': 'research\na' },
      'b.csv:2: column "research" has "a", which is also a unit\'s id',
    ],
    [{ 'a.xlsx': '' }, 'a.xlsx: the name must end in .csv'],
  ])('in other formats: %#', (files, message) => {
    expect(failure(() => read(files)).message).toContain(message)
  })
})

test.each([
  [{}, { resources }, 'files must be'],
  [Buffer.from(clean), { resources }, 'files must be'],
  [{ 'a.csv': clean }, undefined, 'options must be an object'],
  [{ 'a.csv': clean }, { resource: resources }, 'Did you mean "resources"?'],
  [{ 'a.csv': clean }, { resources: ['time'] }, 'a name that no other column has'],
  [{ 'a.csv': clean }, { resources, encoding: 'cp949' }, 'euc-kr'],
])('a wrong call is refused: %#', (files, options, message) => {
  expect(() => readCatalog(files, options)).toThrow(message)
})
