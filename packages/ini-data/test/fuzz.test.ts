import { join } from 'node:path'
import { runInThisContext } from 'node:vm'
import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { TextTags } from '@rtskit/texttag'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  DataError,
  GameData,
  parseFdf,
  parseIni,
  parseObjectData,
  parseSlk,
  parseWts,
} from '../src'
import { openMap } from '../src/map'
import { parseMapInfo } from '../src/parsers/map-info'
import { readCatalog } from '../src/sheet'
import { filesIn, fixtures, game } from './files'
import { archive, mapFiles, mapInfo, objectData, slk } from './writers'

/** `FUZZ_RUNS=100000` and `SEED=2` search further. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 250)

const marks = [
  ...'\n\r\0";,=[]{}-.09',
  ...[
    '//',
    '/*',
    ';Y',
    ';K',
    'e9',
    ' ; ',
    ' # ',
    '\t',
    '1,500',
    '1:30',
    '#REF!',
    '2147483647',
    '__proto__',
    'STRING 1\n',
    'TRIGSTR_',
    'pike',
  ],
]
const edit = fc.record({
  at: fc.noBias(fc.nat()),
  removed: fc.oneof(fc.nat(8), fc.constant('as many'), fc.nat(400)),
  added: fc.oneof(fc.constantFrom('', ...marks), fc.uint8Array({ maxLength: 4 })),
})
const edits = fc.array(edit, { minLength: 1, maxLength: 4 })

function mutate(content, changes) {
  let bytes = Buffer.from(content)
  for (const { at, removed, added } of changes) {
    const start = at % (bytes.length + 1)
    const end = start + (removed === 'as many' ? added.length : removed)
    bytes = Buffer.concat([bytes.subarray(0, start), Buffer.from(added), bytes.subarray(end)])
  }
  return bytes
}

/** `use` must return or throw a `DataError`. A loop that never ends is stopped, and fails. */
function fuzz(samples, use) {
  const guarded = (action) => {
    globalThis.fuzzed = action
    runInThisContext('fuzzed()', { timeout: 20_000 })
  }
  let returned = 0
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(samples)), edits, (name, changes) => {
      try {
        guarded(() => use(mutate(samples[name], changes), name))
        returned++
      } catch (error) {
        if (!(error instanceof DataError)) throw error
      }
    }),
    { numRuns },
  )
  expect(returned).toBeGreaterThan(0)
}

const samplesOf = (format) => filesIn(join(fixtures, format))

test.each(['ordinary', 'warcraft'])('%s INI', (dialect) => {
  fuzz(samplesOf('ini'), (bytes) => {
    const ini = parseIni(bytes, { dialect })
    for (const name of ini.sections) {
      for (const key of ini.keys(name)) expect(ini.list(name, key)).toBeInstanceOf(Array)
    }
  })
})

test('SLK', () => {
  fuzz(samplesOf('slk'), (bytes) => {
    const table = parseSlk(bytes)
    for (const id of table.ids) {
      for (const [column, value] of table.row(id)) expect(table.get(id, column)).toBe(value)
    }
  })
})

test('WTS', () => {
  fuzz(samplesOf('wts'), (bytes) => {
    const wts = parseWts(bytes)
    for (const id of wts.ids) expect(wts.get(id)).not.toContain('\r')
  })
})

test('FDF', () => {
  fuzz(samplesOf('fdf'), (bytes) =>
    parseFdf(bytes, { include: () => bytes }).property('Clock', 'Height'),
  )
})

test('object data', () => {
  const newest = objectData([['pike', 'p000', ['usca', 0.5], ['unam', 'Pike']]], { version: 3 })
  const samples = {
    'a.w3u': mapFiles['war3map.w3u'],
    'b.w3q': mapFiles['war3map.w3q'],
    'c.w3u': newest,
  }
  fuzz(samples, (bytes, name) => parseObjectData(bytes, name.slice(-3)))
})

test('map info', () => {
  const samples = [18, 25, 31].map((version) => mapInfo({ version }))
  fuzz(samples, (bytes) => expect(['melee', 'custom']).toContain(parseMapInfo(bytes).dataSet))
})

test('whatever damaged sheets give, Production accepts', () => {
  const resources = ['gold', 'wood']
  const files = {
    'a.csv':
      'Units\nid,gold,time,food used,trains,hero,hp\npike,"1,200",1:30,0.5,"pike, cart",x,7\ncart,5,1m 2s,,,,2.5',
    'b.tsv': 'id\twood\tlimit\tresearches\ncart\t80\t3\tsaws',
    'c.csv': 'research;level;gold;time\nsaws;1;1.200;2,5\nsaws;2;1 400;30',
    'd.slk': slk(['id', 'gold', 'time'], ['pike', 90, 2.5]),
    'e.ini': '[pike] ; cheaper\ngold = 70\nupgrades to = "cart"\n[saws]\nlevel=2\nwood=5',
  }
  fuzz(files, (bytes, name) => {
    const catalog = readCatalog({ ...files, [name]: bytes }, { resources })
    new Production({ treasury: new Economy({ players: 1, rules: { resources } }), catalog })
  })
})

test('archives', () => {
  const kinds = [{}, { encrypted: true }, { packing: 'implode' }, { oneSector: true }]
  const samples = kinds.map((kind) => archive(mapFiles, { ...kind, start: 0 }))
  fuzz(samples, (bytes) => new GameData([openMap(bytes)]))
})

test('whatever a damaged game gives, the other packages accept', () => {
  const files = { ...game, ...mapFiles }
  fuzz(files, (bytes, path) => {
    const data = new GameData([{ ...files, [path]: bytes }])
    const treasury = new Economy({ players: 1, rules: data.economyRules() })
    new Production({ treasury, catalog: data.catalog(), rules: data.productionRules() })
    new TextTags({ capacity: 1 }).spawn('+7', { x: 0, y: 0 }, data.textStyles().gold)
    data.panelTheme()
    data.errorText('Nofood', 'orc')
  })
})
