import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { maxTextLength, TextTags } from '../src'
import { combat, gold } from '../src/presets'
import { middle, screen, shown, texts } from './helpers'

const permanent = { permanent: true }

test('a number is rounded', () => {
  const tags = new TextTags()
  for (const amount of [128.6, -0.2, -7.4]) tags.spawn(amount, middle)
  tags.spawn(1500, middle, gold, { format: (amount) => `${amount / 1000}k` })
  expect(texts(tags)).toEqual(['129', '0', '-7', '1.5k'])
})

test('two gains at one place are two labels', () => {
  const tags = new TextTags()
  tags.spawn({ text: '+10', at: middle, style: gold })
  tags.spawn({ text: '+10', at: middle, style: gold })
  expect(texts(tags)).toEqual(['+10', '+10'])
})

test('a label is gone when its age reaches its lifetime, however time is cut up', () => {
  const tags = new TextTags()
  const id = tags.spawn('+7', middle, gold)
  for (let frame = 0; frame < 119; frame++) tags.advance(1000 / 60)
  expect(tags.has(id)).toBe(true)
  tags.advance(1000 / 60)
  expect([tags.has(id), tags.size, tags.now]).toEqual([false, 0, 2000])
})

test('a full pool drops its oldest temporary label', () => {
  const tags = new TextTags({ capacity: 3 })
  tags.spawn('sign', middle, permanent)
  for (const text of 'abc') tags.spawn(text, middle)
  expect(texts(tags)).toEqual(['sign', 'b', 'c'])
  expect(new TextTags().capacity).toBe(4096)
})

test('a pool full of permanent labels refuses another', () => {
  const tags = new TextTags({ capacity: 1 })
  tags.spawn('sign', middle, permanent)
  expect(() => tags.spawn('a', middle)).toThrow('all 1 labels are permanent')
  expect(texts(tags)).toEqual(['sign'])
})

test('a stale id never touches the label that reused its slot', () => {
  const tags = new TextTags({ capacity: 1 })
  const stale = tags.spawn('old', middle)
  tags.spawn('new', middle)
  for (const id of [stale, 0, -1, 1.5, Number.NaN, undefined]) {
    expect([tags.has(id), tags.remove(id), tags.update(id, { text: 'x' })]).not.toContain(true)
  }
  expect(texts(tags)).toEqual(['new'])
})

test('a label keeps what its position and style said when it was spawned', () => {
  const tags = new TextTags()
  const at = { ...middle }
  const style = { offset: { x: 5, y: 0 } }
  tags.spawn('a', at, style)
  at.x = 100
  style.offset.x = 9
  tags.spawn('b', at, style)
  expect(shown(tags).map(({ x }) => Math.round(x))).toEqual([405, 109])
})

test('a permanent label can be edited, and keeps its place in the order', () => {
  const tags = new TextTags()
  const id = tags.spawn('Shop', middle, permanent)
  tags.spawn('Inn', middle, permanent)
  tags.advance(1e9)
  expect(tags.update(id, { text: 'Closed', at: { x: 200, y: 150 } })).toBe(true)
  expect(shown(tags)).toMatchObject([{ id, text: 'Closed', x: 200, y: 150, opacity: 1 }, {}])
  tags.update(id, { style: gold })
  expect(texts(tags)).toEqual(['Inn'])
})

test('a paused label does not age', () => {
  const tags = new TextTags()
  const id = tags.spawn('+7', middle, gold)
  tags.update(id, { age: 500, paused: true })
  tags.advance(60_000)
  expect(shown(tags)[0].y).toBe(270)
  tags.update(id, { paused: false })
  tags.advance(1499)
  expect(tags.size).toBe(1)
  tags.advance(1)
  expect(tags.size).toBe(0)
})

describe('merging', () => {
  test('ten hits become one growing number, which starts again as the newest', () => {
    const tags = new TextTags()
    const ids = new Set()
    for (let hit = 0; hit < 10; hit++) {
      tags.advance(900)
      if (hit === 9) tags.spawn('other', middle)
      ids.add(tags.spawn(1.4, middle, combat, { merge: 'ogre' }))
    }
    expect(ids.size).toBe(1)
    expect(shown(tags)).toMatchObject([{ text: 'other' }, { text: '14', scale: 1.25 }])
  })

  test('the sum ends with its label, and keys of two types differ', () => {
    const tags = new TextTags()
    tags.spawn(5, middle, combat, { merge: 1 })
    tags.advance(1000)
    for (const merge of [1, '1']) tags.spawn(3, middle, combat, { merge })
    expect(texts(tags)).toEqual(['3', '3'])
  })
})

describe('a once key', () => {
  test('shows a replayed event once, even after its label has gone', () => {
    const tags = new TextTags({ onceWindow: 5000 })
    const hit = () => tags.spawn(7, middle, combat, { once: 'tick 9', merge: 'ogre' })
    expect(hit()).toBe(hit())
    expect(texts(tags)).toEqual(['7'])
    tags.advance(5000)
    hit()
    expect(tags.size).toBe(0)
    tags.advance(1)
    hit()
    expect(tags.size).toBe(1)
  })

  test('is forgotten by clear', () => {
    const tags = new TextTags()
    tags.spawn('a', middle, gold, { once: 1 })
    tags.clear()
    tags.spawn('b', middle, gold, { once: 1 })
    expect(texts(tags)).toEqual(['b'])
  })
})

describe('bad input throws, names its cause and changes nothing', () => {
  const styles = {
    'style.color': { color: 'red' },
    'style.font': { font: '' },
    'style.fontSize': { fontSize: 0 },
    'style.lifetime': { lifetime: Number.POSITIVE_INFINITY },
    'style.fadeStart': { fadeStart: -1 },
    'style.velocity.y': { velocity: { y: '1' } },
    'style.cone.maxSpeed': { cone: { minSpeed: 9, maxSpeed: 1 } },
    'style.shadow.blur': { shadow: { blur: 99 } },
    'style.outline': { outline: true },
    'style.icon.side': { icon: { name: 'coin', side: 'top' } },
    'style.animation': { animation: 'wobble' },
    'style.animation(0).scale': { animation: () => ({ scale: Number.NaN }) },
    style: null,
  }
  test.each([
    ['text', (tags) => tags.spawn(Number.NaN, middle)],
    ['text', (tags) => tags.spawn(null, middle)],
    ['text', (tags) => tags.spawn('x'.repeat(maxTextLength + 1), middle)],
    ['at', (tags) => tags.spawn('a')],
    ['at.x', (tags) => tags.spawn('a', { x: Number.NaN, y: 0 })],
    ['at.z', (tags) => tags.spawn('a', { x: 0, y: 0, z: 1e39 })],
    ['lift.z', (tags) => tags.spawn('a', middle, gold, { lift: { z: '1' } })],
    ['merge', (tags) => tags.spawn('a', middle, gold, { merge: null })],
    ['ms', (tags) => tags.advance(-1)],
    ['ms', (tags) => tags.advance(Number.POSITIVE_INFINITY)],
    ['age', (tags, id) => tags.update(id, { text: 'b', age: Number.NaN })],
    ['at.y', (tags, id) => tags.update(id, { text: 'b', at: { x: 1 } })],
    ['camera.viewProjection', (tags) => tags.project({ ...screen, viewProjection: [] }, () => {})],
    ['capacity', () => new TextTags({ capacity: 1_000_001 })],
    ['seed', () => new TextTags({ seed: 0.5 })],
    ...Object.entries(styles).map(([name, style]) => [name, (t) => t.spawn('a', middle, style)]),
  ])('%s', (name, call) => {
    const tags = new TextTags({ capacity: 1 })
    const id = tags.spawn('kept', middle, gold)
    const before = shown(tags)
    expect(() => call(tags, id)).toThrow(`${name} must be`)
    expect(shown(tags)).toEqual(before)
    expect(tags.random()).toBe(new TextTags().random())
  })
})

test("project's callback may not change the pool", () => {
  const tags = new TextTags()
  const id = tags.spawn('a', middle)
  expect(() => tags.project(screen, () => tags.remove(id))).toThrow("project's callback")
  expect(tags.remove(id)).toBe(true)
})

test('the pool agrees with a plain list under any commands', () => {
  const step = fc.tuple(fc.constantFrom('spawn', 'merge', 'remove', 'restyle', 'wait'), fc.nat(40))
  const styleOf = (n) => ({ lifetime: n + 1, fadeStart: 99, permanent: n % 7 === 0 })
  const agrees = (steps) => {
    const tags = new TextTags({ capacity: 5 })
    let list = []
    const without = (label) => list.filter((other) => other !== label)
    for (const [command, n] of steps) {
      const picked = list[n % list.length]
      if (command === 'wait') {
        tags.advance(n)
        for (const label of list) label.age += n
      } else if (command === 'remove') {
        expect(tags.remove(picked?.id)).toBe(picked !== undefined)
        list = without(picked)
      } else if (command === 'restyle') {
        if (tags.update(picked?.id, { style: styleOf(n) })) Object.assign(picked, styleOf(n))
      } else {
        const merge = command === 'merge' ? n % 3 : undefined
        const merged = list.find((label) => merge !== undefined && label.merge === merge)
        const gone = merged ?? (list.length === 5 && list.find((label) => !label.permanent))
        if (gone === undefined) continue
        const id = tags.spawn(n, middle, styleOf(n), { merge })
        list = [...without(gone), { id, merge, sum: n + (merged?.sum ?? 0), age: 0, ...styleOf(n) }]
      }
      list = list.filter((label) => label.permanent || label.age < label.lifetime)
      expect(shown(tags).map(({ id, text }) => [id, +text])).toEqual(list.map((l) => [l.id, l.sum]))
    }
  }
  fc.assert(fc.property(fc.array(step, { maxLength: 80, size: 'max' }), agrees))
})

test('a label that lasts one frame is gone after one, whenever it starts', () => {
  const tags = new TextTags()
  for (let frame = 0; frame < 6; frame++) {
    tags.spawn('x', { x: 0, y: 0 }, { lifetime: 1000 / 60 })
    tags.advance(1000 / 60)
    expect(tags.size).toBe(0)
  }
})

test('a full pool drops the oldest temporary label, though it was once permanent', () => {
  const tags = new TextTags({ capacity: 4 })
  const [a, b, c] = [...'abc'].map((text) => tags.spawn(text, middle, permanent))
  for (const text of 'de') tags.spawn(text, middle)
  for (const id of [c, a, b]) tags.update(id, { style: gold })
  tags.update(b, { style: permanent })
  const left = [...'fgh'].map((text) => tags.spawn(text, middle) && texts(tags).join(''))
  expect(left).toEqual(['bcef', 'befg', 'bfgh'])
})

test('at a negative age a label is back along its path, and lives that much longer', () => {
  const tags = new TextTags()
  tags.update(tags.spawn('+7', middle, gold), { age: -500 })
  tags.update(tags.spawn('9', middle, combat, { drift: { x: 100 } }), { age: -500 })
  expect(shown(tags)).toMatchObject([
    { y: 330, opacity: 1 },
    { x: 350, scale: 0.5 },
  ])
  tags.advance(2499)
  expect(texts(tags)).toEqual(['+7'])
})
