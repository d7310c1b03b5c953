import { describe, expect, test } from 'vitest'
import { resolveStyle, TextTags } from '../src'
import * as presets from '../src/presets'
import { middle, shown } from './helpers'

const { combat, combatText, gainLabel, warcraftLabels } = presets

test.each([
  ['gold', [255, 220, 0], 2000, 1000],
  ['lumber', [0, 200, 80], 2000, 1000],
  ['bounty', [255, 220, 0], 3000, 2000],
  ['lumberBounty', [0, 200, 80], 3000, 2000],
  ['miss', [255, 0, 0], 3000, 1000],
  ['criticalStrike', [255, 0, 0], 5000, 2000],
  ['shadowStrike', [160, 255, 0], 5000, 2000],
  ['manaBurn', [82, 82, 255], 5000, 2000],
  ['bash', [0, 0, 255], 5000, 2000],
])('%s has its stock colour and times', (name, rgb, lifetime, fadeStart) => {
  const rising = { fontSize: 12, velocity: { x: 0, y: 60 } }
  expect({ ...presets }[name]).toMatchObject({
    color: [...rgb, 255],
    lifetime,
    fadeStart,
    ...rising,
  })
})

describe('gainLabel', () => {
  const gain = { resource: 'gold', amount: 7, kind: 'income', at: { x: 100, y: 200, z: 3 } }

  test("anchors Warcraft's label ten units above the source", () => {
    const at = { x: 100, y: 200, z: 13 }
    expect(gainLabel(gain, warcraftLabels)).toEqual({ text: '+7', at, style: presets.gold })
  })

  test('by default has no lift and a neutral style', () => {
    expect(gainLabel(gain)).toEqual({ text: '+7', at: gain.at, style: presets.neutral })
    const odd = { ...gain, resource: 'constructor' }
    expect(gainLabel(odd, warcraftLabels).style).toBe(presets.neutral)
  })

  test("bounty has its own styles, and falls back to the resource's", () => {
    const styleOf = (resource, options) => gainLabel({ ...gain, resource, kind: 'bounty' }, options)
    expect(styleOf('gold', warcraftLabels).style).toBe(presets.bounty)
    expect(styleOf('lumber', warcraftLabels).style).toBe(presets.lumberBounty)
    expect(styleOf('gas', { styles: { gas: combat } }).style).toBe(combat)
  })

  test('takes a format, and needs a position', () => {
    expect(gainLabel(gain, { format: (g) => `${g.amount} ${g.resource}` }).text).toBe('7 gold')
    expect(gainLabel({ ...gain, at: undefined })).toBeUndefined()
    expect(() => gainLabel({ ...gain, at: { x: 1 } })).toThrow('gain.at.y must be')
  })
})

describe('combatText', () => {
  const hit = { amount: 128.6, at: middle, critical: true }

  test('shows the rounded amount in the combat style', () => {
    const tags = new TextTags()
    const id = combatText(tags)(hit)
    expect(shown(tags)).toMatchObject([{ id, text: '129', style: combat }])
  })

  test('lets each step be replaced', () => {
    const tags = new TextTags()
    const showHit = combatText(tags, {
      style: { lifetime: 5000 },
      text: ({ amount }) => `${Math.floor(amount)}!`,
      color: ({ critical }) => (critical ? '#ff0000' : undefined),
      shadowColor: () => [0, 0, 90, 255],
      direction: (_, random) => ({ x: 10 + Math.floor(random()), y: 0 }),
      prepare: (label) => ({ ...label, merge: 'ogre' }),
    })
    expect(showHit(hit)).toBe(showHit(hit))
    tags.advance(1000)
    const [label] = shown(tags)
    expect(label).toMatchObject({ text: '257!', x: 410, y: 300 })
    const colors = { color: [255, 0, 0, 255], shadow: { color: [0, 0, 90, 255] } }
    expect(resolveStyle(label.style)).toMatchObject(colors)
  })
})
