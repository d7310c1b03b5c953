// ROWS=slk runs the rows whose names have that in them. RTSKIT_GAME_DATA adds rows for real files.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { GameData, parseFdf, parseIni, parseObjectData, parseSlk, parseWts } from '@rtskit/ini-data'
import { openMap } from '@rtskit/ini-data/map'
import { openFolder } from '@rtskit/ini-data/node'
import { readCatalog } from '@rtskit/ini-data/sheet'
import Papa from 'papaparse'
import { compare, formatNumber, isWanted, report, retainedBytes } from '../harness'
import * as inputs from '../ini-data/inputs'
import { MpqArchive, peers } from '../ini-data/peers'

type Format = keyof typeof peers

const ours: Record<Format, (bytes: Buffer) => unknown> = {
  ini: (bytes) => parseIni(bytes, { dialect: 'warcraft' }),
  slk: parseSlk,
  wts: parseWts,
  fdf: parseFdf,
  w3u: (bytes) => parseObjectData(bytes, 'w3u'),
}

/** These two parsers make a value's string only when it is asked for, and the peers make them all. */
const everyValue: Partial<Record<Format, (bytes: Buffer) => unknown>> = {
  ini(bytes): unknown {
    const { sections, keys, get } = parseIni(bytes, { dialect: 'warcraft' })
    return sections.map((name) => keys(name).map((key) => get(name, key)))
  },
  slk(bytes): unknown {
    const { ids, row } = parseSlk(bytes)
    return ids.map(row)
  },
}

const megabytes = (bytes: number): string => `${formatNumber(bytes / 1e6)} MB`

/** At large sizes only the fastest peer runs, because the others take seconds for each run. */
function parsing(format: Format, label: string, bytes: Buffer): void {
  const others = Object.entries(peers[format]).slice(0, bytes.length > 2e6 ? 1 : undefined)
  const parsers = [['rtskit', ours[format]] as const, ...others]
  const name = `${format}, ${label}, ${megabytes(bytes.length)}`
  compare({
    name,
    contenders: Object.fromEntries(parsers.map(([peer, parse]) => [peer, () => parse(bytes)])),
  })
  const readAll = everyValue[format]
  const [fastest] = others
  if (readAll && fastest) {
    compare({
      name: `${name}, every value read`,
      contenders: { rtskit: () => readAll(bytes), [fastest[0]]: () => fastest[1](bytes) },
    })
  }
  if (isWanted(`${name}, memory`)) {
    report(`${name}, memory`, megabytes(retainedBytes(() => ours[format](bytes))))
  }
}

/** What any program must do before it can build a catalog. */
function parseWithPeers(files: Record<string, Buffer>): unknown[] {
  return Object.entries(files).map(([path, bytes]) => {
    const format = path.slice(-3).replace('txt', 'ini') as Format
    return Object.values(peers[format])[0]?.(bytes)
  })
}

function generated(): void {
  for (const units of [100, 1200, 12_000]) {
    parsing('ini', 'generated', inputs.iniFile(units))
    parsing('slk', 'generated', inputs.slkFile(units))
    parsing('wts', 'generated', inputs.wtsFile(units * 4))
    parsing('fdf', 'generated', inputs.fdfFile(units * 4))
    parsing('w3u', 'generated', inputs.w3uFile(units))
  }
  for (const units of [800, 8000]) {
    const map = inputs.mapFiles(units / 2)
    const files = { ...inputs.gameFiles(units), ...map }
    compare({
      name: `files to catalog, ${formatNumber(units * 1.5)} units`,
      contenders: {
        rtskit: () => new GameData([files]).catalog(),
        // The rows above time the peers at the large size, where each takes most of a second.
        ...(units < 1000 && { 'peers, parsing alone': () => parseWithPeers(files) }),
      },
    })
    const archive = inputs.archiveOf(map)
    compare({
      name: `openMap and read, ${megabytes(archive.length)}`,
      contenders: {
        rtskit: () => openMap(archive).read('war3map.wts'),
        'mdx-m3-viewer-th': () => {
          const peer = new MpqArchive()
          peer.load(archive, true)
          return peer.get('war3map.wts')?.bytes()
        },
      },
    })
  }
}

function sheets(): void {
  for (const [rows, delimiter] of [
    [100, ','],
    [10_000, ','],
    [10_000, ';'],
    [100_000, ','],
  ] as const) {
    const bytes = inputs.csvFile(rows, delimiter)
    compare({
      name: `sheet to catalog, ${formatNumber(rows)} rows with "${delimiter}"`,
      contenders: {
        rtskit: () => readCatalog({ 'units.csv': bytes }, { resources: ['gold', 'wood'] }),
        'Papa Parse, reading alone': () =>
          Papa.parse(bytes.toString(), { header: true, dynamicTyping: true }),
      },
    })
  }
}

/** Ten small results that are all kept show how much of the growth is the garbage collector's. */
function growth(): void {
  const makers: Record<Format, (units: number) => Buffer> = {
    ini: inputs.iniFile,
    slk: inputs.slkFile,
    wts: (units) => inputs.wtsFile(units * 4),
    fdf: (units) => inputs.fdfFile(units * 4),
    w3u: inputs.w3uFile,
  }
  for (const format of Object.keys(makers) as Format[]) {
    const name = `growth, ${format}`
    if (!isWanted(name)) continue
    const [small, large] = [makers[format](1200), makers[format](12_000)]
    compare({
      name,
      contenders: {
        small: () => ours[format](small),
        'ten times the size': () => ours[format](large),
        'ten small ones, all kept': () => Array.from({ length: 10 }, () => ours[format](small)),
      },
    })
  }
}

function lookups(): void {
  const data = new GameData([inputs.gameFiles(800), inputs.mapFiles(400)])
  const ids = Array.from({ length: 400 }, (_, i) => i)
  const each = (name: string, keys: string[], look: (key: string) => unknown): void => {
    const answers = new Map(keys.map((key) => [key, look(key)]))
    compare({
      name,
      operations: keys.length,
      contenders: {
        rtskit: () => keys.map(look),
        'a Map of the answers': () => keys.map((key) => answers.get(key)),
      },
    })
  }
  const units = ids.map((i) => inputs.unitId(i, 'c'))
  each(
    'resolve',
    ids.map((i) => `TRIGSTR_${i}`),
    data.resolve,
  )
  each(
    'resolve, plain text',
    ids.map((i) => `Player number ${i}`),
    data.resolve,
  )
  each(
    'string',
    ids.map((i) => `KEY_${i}`),
    data.string,
  )
  each(
    'errorText',
    ids.map(() => 'Nofood'),
    (key) => data.errorText(key, 'orc'),
  )
  each('unit(id).number', units, (id) => data.unit(id)?.number('bldtm'))
  each('unit(id).origins', units, (id) => data.unit(id)?.origins('goldcost'))
  const configuration = (): unknown => [
    data.economyRules(),
    data.productionRules(),
    data.textStyles(),
    data.panelTheme(),
  ]
  const catalog = data.catalog()
  compare({
    name: 'catalog(), 1,200 units',
    contenders: {
      rtskit: () => data.catalog(),
      'structuredClone of it': () => structuredClone(catalog),
    },
  })
  const made = configuration()
  compare({
    name: 'rules, styles and theme',
    contenders: {
      rtskit: configuration,
      'structuredClone of them': () => structuredClone(made),
    },
  })
}

function command(): void {
  const folder = mkdtempSync(join(tmpdir(), 'ini-data-'))
  const map = join(folder, 'arena.w3x')
  const files = Object.entries({ ...inputs.gameFiles(800), ...inputs.mapFiles(400) })
  writeFileSync(
    map,
    inputs.archiveOf(
      Object.fromEntries(files.map(([path, bytes]) => [path.replaceAll('/', '\\'), bytes])),
    ),
  )
  const bin = fileURLToPath(new URL('../../../packages/ini-data/bin/ini-data.js', import.meta.url))
  const node = (...args: string[]): unknown =>
    execFileSync(process.execPath, args, { stdio: 'ignore' })
  compare({
    name: 'the catalog command, 1,200 units',
    contenders: {
      rtskit: () => node(bin, 'catalog', map),
      'starting Node': () => node('-e', '0'),
    },
  })
  rmSync(folder, { recursive: true })
}

function real(root: string): void {
  const read = (path: string): Buffer => readFileSync(join(root, path))
  const crlf = (path: string): Buffer =>
    Buffer.from(read(path).toString().replace(/\r?\n/g, '\r\n'))
  parsing('ini', 'real UnitSkin', crlf('loose/UnitSkin-1.32.txt'))
  parsing('ini', 'real WorldEditStrings', crlf('loose/WorldEditStrings.txt'))
  parsing('slk', 'real AbilityData', read('loose/AbilityData-1.32.slk'))
  parsing('slk', 'real UnitWeapons', read('loose/UnitWeapons-1.32.slk'))
  parsing('wts', 'real Fantasy-Life', read('maps/Fantasy-Life/war3map.wts'))
  parsing('wts', 'real warcraft3map', read('maps/warcraft3map/war3map.wts'))
  parsing('w3u', 'real Fantasy-Life', read('maps/Fantasy-Life/war3map.w3u'))
  const stock = openFolder(join(root, 'stock'))
  for (const [name, open] of Object.entries({
    'Fantasy-Life': () => openFolder(join(root, 'maps/Fantasy-Life')),
    'JurassicPark.w3x': () => openMap(read('archives/JurassicPark.w3x')),
  })) {
    compare({
      name: `real game and ${name}, disk to catalog`,
      contenders: {
        rtskit: () => new GameData([stock, open()]).catalog(),
      },
    })
  }
}

if (process.env.RTSKIT_GAME_DATA) real(process.env.RTSKIT_GAME_DATA)
generated()
sheets()
growth()
lookups()
command()
