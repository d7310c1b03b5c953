import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Economy } from '@rtskit/economy'
import { resourceBar } from '@rtskit/economy/hud'
import { Leaderboards } from '@rtskit/leaderboard'
import { layoutLeaderboard } from '@rtskit/leaderboard/hud'
import { Production } from '@rtskit/production-queue'
import { TextTags } from '@rtskit/texttag'
import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { layoutTimerDialogs } from '@rtskit/timer-dialog/hud'
import { describe, expect, test } from 'vitest'
import { measure, screen } from '../../common/test/panel-options'
import { GameData, parseFdf, parseIni, parseObjectData, parseSlk, parseWts } from '../src'
import { openMap } from '../src/map'
import { openFolder } from '../src/node'
import { filesIn } from './files'
import { mapInfo } from './writers'

// Other people own these files, so they are kept outside the repository.
const root =
  process.env.RTSKIT_GAME_DATA ??
  fileURLToPath(new URL('../../../../shared/game-data', import.meta.url))
const isAbsent = !existsSync(root)
if (isAbsent) {
  process.stderr.write(
    'Skipping the tests on real Warcraft III files: set RTSKIT_GAME_DATA to their folder.\n',
  )
}

const folder = (path) => openFolder(join(root, path))
const namesIn = (path) =>
  isAbsent ? [] : readdirSync(join(root, path)).map((name) => `${path}/${name}`)

const layout = { screen, measure }

/** Gives everything that the sources make to the package that takes it. */
function start(...sources) {
  const data = new GameData(sources)
  const economy = new Economy({ players: 1, rules: data.economyRules() })
  const catalog = data.catalog()
  const production = new Production({ treasury: economy, catalog, rules: data.productionRules() })
  resourceBar(economy.view(0), data.economyRules(), data.string)
  const at = { x: 0, y: 0 }
  const payer = new Economy({ players: 1, rules: data.economyRules() })
  for (const { bounty } of Object.values(catalog.units))
    payer.awardBounty({ victim: 0, at, bounty })
  const tags = new TextTags()
  for (const style of Object.values(data.textStyles())) tags.spawn('+1', at, style)
  const dialogs = new TimerDialogs({ timers: new Timers(), resolveString: data.resolve })
  layoutTimerDialogs(dialogs.view(0), { ...layout, theme: data.panelTheme() })
  const boards = new Leaderboards({ resolveString: data.resolve })
  layoutLeaderboard(boards.view(0), { ...layout, theme: data.panelTheme('leaderboard') })
  return { data, economy, catalog, production }
}

describe.skipIf(isAbsent)('real Warcraft III files', () => {
  test('every one parses', () => {
    const counts = {
      txt: (bytes) => parseIni(bytes, { dialect: 'warcraft' }).sections.length,
      slk: (bytes) => parseSlk(bytes).ids.length,
      wts: (bytes) => parseWts(bytes).ids.length,
      fdf: (bytes) => parseFdf(bytes).frames.length + parseFdf(bytes).strings.size,
      w3u: (bytes) => parseObjectData(bytes, 'w3u').objects.length,
    }
    const files = Object.entries(filesIn(root)).filter(([path]) => !/\.(tsv|w3x|w3m)$/.test(path))
    const empty = files.filter(([path, bytes]) => counts[path.slice(-3)](bytes) === 0)
    expect(empty.map(([path]) => path)).toEqual(['loose/empty.w3u'])
  })

  test.each([...namesIn('maps'), ...namesIn('archives')])(
    '%s starts a game, alone and over the stock data',
    (path) => {
      const map = path.startsWith('maps') ? folder(path) : openMap(readFileSync(join(root, path)))
      expect(start(map).data.textStyles().gold.lifetime).toBeGreaterThanOrEqual(0)
      expect(Object.keys(start(folder('stock'), map).catalog.units).length).toBeGreaterThanOrEqual(
        836,
      )
    },
  )

  test.each(['stock/Custom_V1', ...namesIn('locales')])(
    '%s starts a game over the stock data',
    (path) => {
      expect(start(folder('stock'), folder(path)).catalog.units.hfoo.foodUsed).toBe(2)
    },
  )

  test('the stock catalog has the known values', () => {
    const { units, research } = start(folder('stock')).catalog
    expect([units, research].map((set) => Object.keys(set).length)).toEqual([836, 89])
    expect(units.hfoo.bounty).toEqual({ gold: { plus: 20, dice: 6, sides: 3 } })
    expect(units.hhou.foodMade).toBe(6)
    expect(units.hbar.trains).toEqual(['hfoo', 'hrif', 'hkni'])
    expect([units.htow.cost, units.hkee.cost]).toEqual([
      { gold: 385, lumber: 205 },
      { gold: 705, lumber: 415 },
    ])
    expect(units.htow.upgradesTo).toMatchObject([
      { type: 'hkee', cost: { gold: 320, lumber: 210 } },
    ])
    expect(research.Rhme.levels[1]).toMatchObject({
      cost: { gold: 175, lumber: 175 },
      time: 75_000,
      requires: ['hkee'],
    })
  })

  test.each(namesIn('archives'))('%s is played with the custom data set', (path) => {
    expect(new GameData([folder('stock'), openMap(readFileSync(join(root, path)))]).dataSet).toBe(
      'custom',
    )
  })

  test.each([
    [4, 'melee', 200, 28_000],
    [0, 'custom', 235, 45_000],
  ])('a map with the flags %i has the %s prices', (flags, dataSet, gold, time) => {
    const { data, catalog } = start(folder('stock'), { 'war3map.w3i': mapInfo({ flags }) })
    expect(data.dataSet).toBe(dataSet)
    expect(catalog.units.hdhw).toMatchObject({ cost: { gold }, time })
    expect(catalog.units.htow.upgradesTo[0].cost).toEqual({ gold: 320, lumber: 210 })
    expect(data.diagnostics.filter(({ message }) => message.includes('built-in'))).toEqual([])
  })

  test('patch 1.32 has its icons in the skin file', () => {
    const { data } = start({
      'Units/UnitBalance.slk': readFileSync(join(root, 'loose/UnitBalance-1.32.slk')),
      'Units/UnitSkin.txt': readFileSync(join(root, 'loose/UnitSkin-1.32.txt')),
    })
    expect(data.unit('hfoo').text('Art')).toMatch(/BTNFootman/)
  })

  test('the stock files agree with the fallbacks, and have panel themes', () => {
    const data = new GameData([folder('stock')])
    const font = { 'UI/war3skins.txt': '[Default]\nMasterFont=DFHeiMd.ttf' }
    expect(data.textStyles()).toEqual(new GameData([font]).textStyles())
    expect(data.productionRules()).toEqual(new GameData([]).productionRules())
    for (const panel of ['timer', 'leaderboard']) {
      expect(Object.keys(data.panelTheme(panel))).toEqual(
        expect.arrayContaining(['font', 'titleFontSize', 'textFontSize', 'titleColor']),
      )
    }
  })

  test('a footman takes 135 gold, 2 food and 20 s', () => {
    const { economy, production } = start(folder('stock'))
    economy.grant(0, 'gold', 200)
    production.add('farm', { owner: 0, type: 'hhou' })
    production.add('barracks', { owner: 0, type: 'hbar' })
    production.enqueue('barracks', 'hfoo')
    expect([economy.balance(0, 'gold'), economy.food.of(0).used]).toEqual([65, 2])
    production.advance(19_999)
    expect(production.view('barracks').items).toHaveLength(1)
    production.advance(1)
    expect([production.view('barracks').items, production.count(0, 'hfoo')]).toEqual([[], 1])
  })

  test.each([
    [7, ['stock']],
    [10, ['stock', 'maps/Fantasy-Life']],
  ])('at 51 food, 10 gold of income credits %i with %j', (credited, paths) => {
    const { economy } = start(...paths.map(folder))
    economy.food.set('army', { owner: 0, used: 51 })
    expect(economy.creditIncome(0, 'gold', 10, { x: 0, y: 0 })).toBe(credited)
  })

  test('locales replace the strings', () => {
    const local = (name) => new GameData([folder('stock'), folder(`locales/${name}`)])
    expect(local('korean').string('COLON_GOLD')).toMatch(/\p{Script=Hangul}/u)
    expect(local('chinese-classic').string('UPKEEP_LOW')).toMatch(/\p{Script=Han}/u)
    expect(local('german').errorText('Nofood', 'orc')).toMatch(/^[^,]*Baue/)
  })
})
