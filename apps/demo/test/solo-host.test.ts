import { fileURLToPath } from 'node:url'
import { GameData } from '@rtskit/ini-data'
import { openFolder } from '@rtskit/ini-data/node'
import { expect, test } from 'vitest'
import type { HostReply } from '../src/protocol/host'
import { SoloHost } from '../src/sim/solo-host'
import { Inbox } from './play'

const files = openFolder(fileURLToPath(new URL('../data', import.meta.url)))

function start() {
  const inbox = new Inbox()
  const replies: HostReply[] = []
  const host = new SoloHost(files, (message) => {
    if (message.kind === 'saved' || message.kind === 'refused') replies.push(message)
    else inbox.receive(structuredClone(message))
  })
  host.receive({ kind: 'start', seed: 1 })
  host.receive({ kind: 'speed', speed: 10 })
  host.advance(1000)
  const drop = (name: string, text: string) =>
    host.receive({ kind: 'rules', name, bytes: new TextEncoder().encode(text) })
  return { host, inbox, replies, drop }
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
  ['photo.png', '', /neither a map/],
])('%s is refused, and the match goes on', (name, text, message) => {
  const { host, inbox, replies, drop } = start()
  drop(name, text)
  host.advance(1000)
  expect(replies).toEqual([{ kind: 'refused', message: expect.stringMatching(message) }])
  expect(inbox.mirror.tick).toBe(200)
})

test('loading a save shows the HUD as it was, food limits included', () => {
  const { host, inbox, replies } = start()
  host.receive({ kind: 'foodLimits', enabled: false })
  host.advance(1000)
  const { hud, entities } = inbox.mirror
  host.receive({ kind: 'save' })
  host.receive({ kind: 'start', seed: 2 })
  host.receive({ kind: 'load', save: replies[0].save })
  expect(inbox.mirror.hud).toEqual({ ...hud, foodLimits: false })
  expect(inbox.mirror.entities).toEqual(entities)
})
