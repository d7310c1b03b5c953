import { expect, test } from 'vitest'
import { camera2d, TextTags } from '../src'
import { createNatives, ScriptTagSync, ScriptTags } from '../src/jass'
import { combatText, gainLabel, gold } from '../src/presets'
import { LabelTable, sendGain } from '../src/wire'
import { middle, texts } from './helpers'

const gain = { resource: 'gold', amount: 7, at: middle, viewers: [0] }
const styled = (style) => (tags) => tags.spawn('a', middle, style)
const spawned = (options) => (tags) => tags.spawn('a', middle, gold, options)
const prepare = (label) => ({ ...label, Merge: 1 })

test.each([
  ['fontSize', styled({ font_size: 30 })],
  ['lifetime', styled({ lifeTime: 30 })],
  ['color', styled({ colors: '#ff0000' })],
  ['y', styled({ velocity: { Y: 30 } })],
  ['blur', styled({ shadow: { Blur: 3 } })],
  ['width', styled({ outline: { Width: 3 } })],
  ['halfAngle', styled({ cone: { halfangle: 3 } })],
  ['size', styled({ icon: { name: 'coin', Size: 3 } })],
  ['opacity', styled({ animation: () => ({ Opacity: 1 }) })],
  ['merge', spawned({ merges: 'ogre' })],
  ['z', spawned({ lift: { Z: 3 } })],
  ['style', (tags) => tags.spawn({ text: 'a', at: middle, styles: gold })],
  ['paused', (tags) => tags.update(1, { Paused: true })],
  ['reducedMotion', () => new TextTags({ reduced_motion: true })],
  ['zoom', () => camera2d({ width: 1, height: 1, Zoom: 2 })],
  ['color', (tags) => combatText(tags, { colors: () => '#ff0000' })],
  ['merge', (tags) => combatText(tags, { prepare })(gain)],
  ['styles', () => gainLabel(gain, { style: { gold } })],
  ['table', () => sendGain(gain, () => {}, { tables: new LabelTable() })],
  ['resolveString', () => new ScriptTags({ resolveStrings: String })],
  ['fadepoint', () => new ScriptTags().create().update({ fadePoint: 1 })],
  ['localPlayer', () => createNatives({ tags: new ScriptTags(), localplayer: () => 0 })],
  ['screenHeight', (tags) => new ScriptTagSync(tags, { screen_height: 1 })],
])('a misspelt %s is an error that names it', (key, call) => {
  const tags = new TextTags()
  expect(() => call(tags)).toThrow(`Did you mean "${key}"?`)
  expect(tags.size).toBe(0)
})

test("other fields are the game's own", () => {
  const tags = new TextTags()
  tags.spawn('a', middle, { ...gold, sound: 'coin', fonts: 'own', icons: 3 }, { styles: {} })
  expect(texts(tags)).toEqual(['a'])
})
