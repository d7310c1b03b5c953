import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { retainedBytes } from '../../common/test/memory'
import { TextTags } from '../src'
import { TargetTable } from '../src/batch/target-table'
import { combat, combatText, gold } from '../src/presets'
import { middle, shown, texts } from './helpers'

const ogre = {}
const lasting = { ...combat, lifetime: 60_000, animation: 'steady' }
const heights = (tags) => shown(tags).map(({ y }) => Math.round((middle.y - y) * 100) / 100)

describe('a stack', () => {
  test('eases its older labels up by the height of each new one', () => {
    const tags = new TextTags()
    tags.spawn(1, middle, combat, { stack: ogre })
    tags.advance(300)
    tags.spawn(2, middle, combat, { stack: ogre })
    expect(heights(tags)).toEqual([0, 0])
    tags.advance(75)
    expect(heights(tags)).toEqual([18, 0])
    tags.advance(75)
    expect(heights(tags)).toEqual([24, 0])
    tags.spawn(3, middle, combat, { stack: ogre, scale: 2 })
    tags.advance(400)
    expect(heights(tags)).toEqual([72, 48, 0])
    expect(shown(tags).map(({ x }) => x)).toEqual([400, 400, 400])
  })

  test('keeps to its newest anchor, and is apart from other stacks', () => {
    const tags = new TextTags()
    const unit = { x: 500, y: 300 }
    tags.spawn(1, middle, gold, { stack: 1 })
    tags.spawn(2, middle, gold, { stack: '1' })
    tags.spawn(3, unit, gold, { stack: 1, follow: true })
    tags.advance(200)
    unit.x += 50
    expect(shown(tags).map(({ x }) => Math.round(x))).toEqual([550, 400, 550])
    expect(heights(tags)).toEqual([14.4, 0, 0])
  })

  test('never overlaps once it has settled, whatever is done to its labels', () => {
    const step = fc.record({
      command: fc.constantFrom('spawn', 'spawn', 'merge', 'edit', 'remove'),
      fontSize: fc.integer({ min: 4, max: 30 }),
      lines: fc.integer({ min: 1, max: 2 }),
      pick: fc.nat(5),
      wait: fc.nat(200),
    })
    const stays = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const tags = new TextTags()
      const at = { x: 400, y: 590 }
      const ids = [0]
      for (const { command, fontSize, lines, pick, wait } of steps) {
        const [text, style] = [Array(lines).fill('8').join('\n'), { ...lasting, fontSize }]
        const merge = command === 'merge' ? pick % 2 : undefined
        if (command === 'edit') tags.update(ids[pick % ids.length], { text, style })
        else if (command === 'remove') tags.remove(ids[pick % ids.length])
        else ids.push(tags.spawn(text, at, style, { stack: ogre, merge }))
        tags.advance(wait)
      }
      tags.advance(200)
      const spans = shown(tags).map(({ y, text, style }) => {
        const half = text.split('\n').length * style.fontSize * 0.6
        return { top: y - half, bottom: y + half }
      })
      spans.sort((a, b) => a.top - b.top)
      return spans.every(({ top }, i) => i === 0 || top >= spans[i - 1].bottom - 1e-5)
    })
    fc.assert(stays, { seed: 17, numRuns: 500 })
  })

  test('settles at once with reduced motion', () => {
    const tags = new TextTags({ reducedMotion: true })
    for (const hit of [1, 2]) tags.spawn(hit, middle, combat, { stack: ogre })
    expect(heights(tags)).toEqual([24, 0])
  })

  test('stays exact on the GPU, however long it lasts, and seldom edits a label', () => {
    const tags = new TextTags({ capacity: 3 })
    let edits = 0
    const changed = (slot) => {
      if (tags.store.slots[slot].order > 0) edits++
    }
    tags.store.watchers = [{ changed, expired() {} }]
    for (let hit = 0; hit < 100_000; hit++) {
      tags.spawn(hit, middle, lasting, { stack: ogre })
      tags.advance(150)
    }
    const table = new TargetTable()
    table.update(tags.store)
    expect(table.texture.data[3]).toBeLessThan(2 ** 20 + 25)
    expect(heights(tags)).toEqual([48, 24, 0])
    expect(edits).toBe(4)
  })

  test('is one option of combatText', () => {
    const tags = new TextTags()
    const show = combatText(tags, { stack: (hit) => hit.victim, scale: (hit) => hit.amount / 10 })
    for (const amount of [10, 20]) show({ amount, at: middle, victim: ogre })
    tags.advance(300)
    expect(heights(tags)).toEqual([48, 0])
    expect(shown(tags).map(({ scale }) => scale)).toEqual([1, 2])
  })
})

describe('a merged hit', () => {
  test.each([
    ['combat', combat],
    ['gold', gold],
  ])('bumps a %s label where it is, never below its size', (_name, style) => {
    const tags = new TextTags()
    tags.spawn(1, middle, style, { merge: ogre })
    tags.advance(500)
    const [{ x, y }] = shown(tags)
    for (let frame = 0; frame < 600; frame++) {
      if (frame % 5 === 0) tags.spawn(1, middle, style, { merge: ogre })
      const [label] = shown(tags)
      expect(label).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y), opacity: 1 })
      expect(label.scale).toBeGreaterThan(1)
      tags.advance(16)
    }
    tags.advance(style.lifetime - 81)
    expect(shown(tags)).toMatchObject([{ text: '121', scale: 1 }])
    expect(shown(tags)[0].y).toBeLessThan(y)
  })

  test('does not fade a label in again', () => {
    const tags = new TextTags()
    const style = {
      animation: (t) => ({ opacity: Math.min(1, t * 10), scale: Math.min(2, t * 20) }),
    }
    for (const hit of [1, 2]) tags.spawn(hit, middle, style, { merge: ogre })
    expect(shown(tags)).toMatchObject([{ opacity: 1, scale: 2.5 }])
  })

  test('starts a new label once the window has passed', () => {
    const tags = new TextTags()
    for (const wait of [0, 299, 299, 300, 299, 200]) {
      tags.advance(wait)
      tags.spawn(1, middle, combat, { merge: ogre, mergeWindow: 300 })
    }
    expect(texts(tags)).toEqual(['3', '3'])
    // The end of the first label does not take the key from the second.
    tags.advance(250)
    tags.spawn(1, middle, combat, { merge: ogre, mergeWindow: 300 })
    expect(texts(tags)).toEqual(['4'])
  })

  test('keeps the format and the total through a miss and an update', () => {
    const tags = new TextTags()
    const id = tags.spawn(10, middle, gold, { merge: ogre, format: (sum) => `+${sum}` })
    const steps = [
      () => tags.spawn('Miss', middle, gold, { merge: ogre }),
      () => tags.spawn(5, middle, gold, { merge: ogre }),
      () => tags.update(id, { text: 40 }),
      () => tags.update(id, { text: 'Dodge' }),
      () => tags.spawn(2, middle, gold, { merge: ogre }),
      () => tags.remove(id) && tags.spawn(2, middle, gold, { merge: ogre }),
    ]
    expect(steps.map((step) => step() && texts(tags)[0])).toEqual([
      'Miss',
      '+15',
      '+40',
      'Dodge',
      '+42',
      '2',
    ])
  })

  test("adds up through combatText's own text", () => {
    const tags = new TextTags()
    const show = combatText(tags, {
      text: (hit) => (hit.missed ? 'Miss' : `${hit.amount / 1000}K`),
      prepare: (label) => ({ ...label, merge: ogre }),
    })
    const hits = [{ amount: 1200 }, { amount: 1200 }, { amount: 0, missed: true }, { amount: 100 }]
    const seen = hits.map((hit) => show({ ...hit, at: middle }) && texts(tags).join())
    expect(seen).toEqual(['1.2K', '2.4K', 'Miss', '2.5K'])
  })
})

test.each([
  ['keys that are objects', (i) => ({ merge: { i }, stack: { i }, format: () => `${i}` })],
  ['a stack of thousands', () => ({ stack: ogre })],
  ['merge windows', (i) => ({ merge: ogre, mergeWindow: i % 2, follow: true })],
])('%s leak nothing', (_name, options) => {
  const tags = new TextTags()
  const bytes = retainedBytes(30_000, (i) => {
    tags.advance(0.4)
    tags.spawn(i, middle, combat, options(i))
  })
  expect(bytes).toBeLessThan(200_000)
})

test('a key is let go with its last label', async () => {
  const tags = new TextTags()
  const spawn = (key) => {
    for (const merge of [key, undefined]) {
      tags.spawn(1, key, combat, { merge, stack: key, follow: true, format: () => `${key.x}` })
    }
    return new WeakRef(key)
  }
  const reference = spawn({ x: 1, y: 2 })
  tags.advance(1000)
  await new Promise((resolve) => setTimeout(resolve))
  retainedBytes(0, () => {})
  expect([reference.deref(), tags.size]).toEqual([undefined, 0])
})
