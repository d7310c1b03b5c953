import { fileURLToPath } from 'node:url'
import { GameData } from '@rtskit/ini-data'
import { openFolder } from '@rtskit/ini-data/node'
import { expect, test } from 'vitest'
import { archive } from '../../../packages/ini-data/test/writers'
import { type HostReply, isServerMessage } from '../src/protocol/host'
import { SoloHost } from '../src/sim/solo-host'
import { Inbox } from './play'

const files = openFolder(fileURLToPath(new URL('../data', import.meta.url)))

function start() {
  const inbox = new Inbox()
  const replies: HostReply[] = []
  const host = new SoloHost(files, (message) => {
    if (isServerMessage(message)) inbox.receive(structuredClone(message))
    else replies.push(message)
  })
  host.receive({ kind: 'start', seed: 1 })
  host.receive({ kind: 'speed', speed: 10 })
  host.advance(1000)
  const drop = (name: string, text: string) => {
    host.receive({ kind: 'rules', file: { name, bytes: Buffer.from(text) } })
    host.receive({ kind: 'open' })
  }
  const save = (viewpoint?) => {
    host.receive({ kind: 'save', slot: 'file', viewpoint })
    return replies.at(-1).save
  }
  return { host, inbox, replies, drop, save }
}

test('the game’s own files are tidy', () => {
  const data = new GameData([files])
  data.catalog()
  expect(data.diagnostics).toEqual([])
})

test('a dropped rules file starts a new match under its upkeep, ceiling and styles', () => {
  const { host, inbox, drop } = start()
  const rules = 'FoodCeiling=200\nUpkeepUsage=2\nUpkeepGoldTax=0,0.5\nGoldTextColor=255,1,2,3'
  drop('my rules.txt', `[Misc]\n${rules}`)
  expect([inbox.mirror.tick, inbox.mirror.welcome.ruleset.economy.foodCeiling]).toEqual([0, 200])
  inbox.frames.length = 0
  host.receive({ kind: 'speed', speed: 10 })
  host.advance(1000)
  expect(inbox.gains[0]).toMatchObject({ text: '+5', style: { color: [1, 2, 3, 255] } })
})

test.each([
  ['war3mapMisc.txt', '[Misc]\nUpkeepGoldTax=0,30', /war3mapMisc\.txt:2: UpkeepGoldTax/],
  ['notes.txt', 'Buy milk', /no keys under \[Misc\]/],
  ['island.w3x', 'Not an archive', /island\.w3x: not a Warcraft III map/],
  ['same.txt', '[Misc]\nFoodCeiling=80\nHeroMaxLevel=3', /Nothing in same\.txt changes/],
  ['photo.png', '', /neither a map/],
])('%s is refused, and the match goes on', (name, text, message) => {
  const { host, inbox, replies, drop } = start()
  drop(name, text)
  host.advance(1000)
  expect(replies).toEqual([{ kind: 'refused', message: expect.stringMatching(message) }])
  expect(inbox.mirror.tick).toBe(200)
})

test('loading a save shows the HUD as it was, food limits included', () => {
  const { host, inbox, replies, save } = start()
  host.receive({ kind: 'foodLimits', enabled: false })
  host.advance(1000)
  const { hud, entities } = inbox.mirror
  const viewpoint = { groups: { 1: [5] }, selection: [6], focus: { x: 1, y: 2 }, distance: 900 }
  const saved = save(viewpoint)
  host.receive({ kind: 'start', seed: 2 })
  host.receive({ kind: 'load', save: saved })
  expect([inbox.mirror.tick, replies.at(-1).viewpoint]).toEqual([0, viewpoint])
  host.receive({ kind: 'open' })
  expect(inbox.mirror.hud).toEqual({ ...hud, foodLimits: false })
  expect(inbox.mirror.entities).toEqual(entities)
})

test('a map changes the rules, but not the game’s words', () => {
  const { host, inbox } = start()
  const { strings } = inbox.mirror.welcome
  const bytes = archive({
    'war3mapMisc.txt': '[Misc]\nFoodCeiling=7',
    'war3mapSkin.txt': '[Errors]\nMaxsupply=No more power.\n[FrameDef]\nCOLON_FOOD=Power:',
  })
  host.receive({ kind: 'rules', file: { name: 'park.w3x', bytes } })
  host.receive({ kind: 'open' })
  host.receive({ kind: 'produce', producer: inbox.find('hall')[0].id, type: 'sett' })
  host.advance(0)
  expect(inbox.texts('error')).toEqual(['The vale can feed no more.'])
  expect(inbox.mirror.welcome.strings).toEqual(strings)
})

test('a restart keeps the rules of a loaded save', () => {
  const other = start()
  other.drop('a.txt', '[Misc]\nFoodCeiling=10')
  other.host.receive({ kind: 'foodLimits', enabled: false })
  const { host, inbox } = start()
  host.receive({ kind: 'load', save: other.save() })
  host.receive({ kind: 'open' })
  host.receive({ kind: 'start', seed: 2 })
  const { welcome, hud } = inbox.mirror
  expect([welcome.ruleset.economy.foodCeiling, hud.foodLimits]).toEqual([10, false])
})
