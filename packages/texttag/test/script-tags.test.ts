import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { damagedCopies } from '../../common/test/damage'
import { resolveStyle, TextTags } from '../src'
import { diffScriptTags, ScriptTagSync, ScriptTags } from '../src/jass'
import { middle, shown, texts } from './helpers'

const overJson = (data) => JSON.parse(JSON.stringify(data))
const fixture = () =>
  JSON.parse(readFileSync(new URL('fixtures/script-tags-format-1.json', import.meta.url), 'utf8'))

function create(tags, changes) {
  const tag = tags.create()
  tag.update({ text: 'Shop', at: middle, ...changes })
  return tag
}

test('a view is the same array until what that player sees changes', () => {
  const tags = new ScriptTags()
  const tag = create(tags, { velocity: { x: 0, y: 0.04 } })
  const view = tags.view(0)
  tags.advance(1234.567)
  tag.update({ text: 'Shop' })
  tags.create(1).update({ text: 'Secret' })
  tags.restore(overJson(tags.snapshot()))
  expect(tags.view(0)).toBe(view)
  tag.update({ text: 'Inn' })
  expect(tags.view(0)).not.toBe(view)
})

test('change names the player where it can, and comes once for a step', () => {
  const tags = new ScriptTags()
  const [tag] = [1, 2].map((lifespan) => create(tags, { permanent: false, lifespan }))
  const listener = vi.fn()
  tags.on('change', listener)
  tag.display(false, 3)
  tags.advance(0.5)
  tags.advance(5)
  expect(listener.mock.calls).toEqual([[3], []])
})

test('a call that changes nothing emits nothing', () => {
  const tags = new ScriptTags()
  const [tag, gone] = [create(tags), create(tags)]
  gone.destroy()
  tags.advance(1000 / 60)
  const listener = vi.fn()
  tags.on('change', listener)
  tag.update({ text: 'Shop', at: middle, color: '#ffffff', age: tag.age, suspended: false })
  tag.display(true)
  tag.display(true, 3)
  gone.destroy()
  tags.removePlayer(3)
  expect(listener).not.toHaveBeenCalled()
})

test('a view is frozen throughout, also after a restore', () => {
  const [tags, loaded] = [new ScriptTags(), new ScriptTags()]
  create(tags, { color: [1, 2, 3, 4], velocity: { x: 0, y: 1 } })
  loaded.restore(overJson(tags.snapshot()))
  for (const view of [tags.view(0), loaded.view(0)]) {
    const [tag] = view
    expect([view, tag, tag.at, tag.color, tag.velocity].map(Object.isFrozen)).not.toContain(false)
  }
})

test('a player who is removed leaves nothing behind', () => {
  const tags = new ScriptTags()
  const [shared, secret] = [create(tags), create(tags)]
  secret.display(false)
  const before = tags.snapshot()
  shared.display(false, 7)
  secret.display(true, 7)
  expect(tags.view(7)).toEqual([secret.view])
  const listener = vi.fn()
  tags.on('change', listener)
  tags.removePlayer(7)
  expect([listener.mock.calls, tags.snapshot()]).toEqual([[[7]], before])
  // Players with nothing of their own share one array, so reading a view keeps nothing.
  expect(tags.view(7)).toBe(tags.view(8))
})

test('listeners that never settle get an error, and the tags still work', () => {
  const tags = new ScriptTags()
  const tag = create(tags)
  tags.on('change', () => tag.display(!tag.isDisplayed()))
  expect(() => tag.update({ text: 'Inn' })).toThrow('never settle')
  tags.removeAllListeners()
  tag.display(true)
  expect(tags.view(0)).toMatchObject([{ text: 'Inn' }])
})

test('a listener may not advance, and its error leaves the change made', () => {
  const tags = new ScriptTags()
  tags.on('change', () => tags.advance(1))
  expect(() => tags.create()).toThrow('advance cannot be called from a listener')
  expect([tags.size, tags.now]).toEqual([1, 0])
})

test.each([
  ['text', { text: 'x'.repeat(1025) }],
  ['height', { height: 1 }],
  ['at.y', { at: { x: 0 } }],
  ['velocity.x', { velocity: { x: Number.NaN, y: 0 } }],
  ['permanent', { permanent: 1 }],
  ['age', { age: -1e12 }],
])('a bad %s throws and changes nothing', (name, changes) => {
  const tag = create(new ScriptTags())
  const { view } = tag
  expect(() => tag.update({ color: '#ff0000', ...changes })).toThrow(`${name} must be`)
  expect(tag.view).toBe(view)
})

test('there can be 100,000 tags', () => {
  const tags = new ScriptTags()
  for (let i = 0; i < 100_000; i++) tags.create()
  expect(() => tags.create()).toThrow('at most 100000 script tags')
})

describe('snapshots', () => {
  test('format 1 opens, and saves as it was', () => {
    const tags = new ScriptTags()
    tags.restore(fixture())
    expect(JSON.stringify(tags.snapshot())).toBe(JSON.stringify(fixture()))
    expect([0, 1].map((player) => tags.view(player).length)).toEqual([3, 2])
    tags.advance(1500)
    expect(tags.view(0).map(({ text }) => text)).toEqual(['|cffffcc00Shop|r', 'Held'])
  })

  test('a restore keeps handles, destroys later ones and rewinds ids', () => {
    const tags = new ScriptTags()
    const tag = create(tags, { permanent: false, lifespan: 100 })
    const snapshot = tags.snapshot()
    tags.advance(100)
    const later = tags.create()
    tags.restore(snapshot)
    expect(tags.get(tag.id)).toBe(tag)
    expect([tag.destroyed, later.destroyed, tags.create().id]).toEqual([false, true, later.id])
    expect(() => later.update({})).toThrow('has been destroyed')
  })

  test('a damaged or inconsistent one is refused with its path, and changes nothing', () => {
    const edited = (path, edit) => {
      const copy = fixture()
      edit(copy)
      return { path, copy }
    }
    const tags = new ScriptTags()
    create(tags)
    const before = tags.snapshot()
    for (const { path, copy } of [
      ...damagedCopies(fixture()),
      edited('version', (s) => Object.assign(s, { version: 2 })),
      edited('tags.2.view.id', (s) => Object.assign(s, { nextId: 3 })),
      edited('tags.1.view.id', (s) => s.tags.reverse()),
      edited('tags.0.view.time', (s) => Object.assign(s.tags[0].view, { time: 1e12 })),
    ]) {
      expect(() => tags.restore(copy)).toThrow(`Invalid script-tags snapshot at ${path}:`)
    }
    expect(tags.snapshot()).toEqual(before)
  })
})

describe('a client', () => {
  test('shows a tag with its font, markup, offset and fade', () => {
    const [tags, pool] = [new ScriptTags(), new TextTags()]
    const fading = { permanent: false, lifespan: 3000, fadepoint: 1000 }
    create(tags, { height: 0.031, velocity: { x: 0.01, y: 0.04 }, ...fading })
    tags.advance(1500)
    const sync = new ScriptTagSync(pool, { screenHeight: 600, style: { font: 'Cinzel' } })
    sync.show(tags.view(0), tags.now)
    pool.advance(500)
    const [label] = shown(pool)
    expect(label).toMatchObject({ x: 420, y: 220, opacity: 0.5 })
    expect(resolveStyle(label.style)).toMatchObject({ font: 'Cinzel', fontSize: 16, markup: true })
    sync.screenHeight = 1200
    expect(shown(pool)).toMatchObject([{ id: label.id, y: 140 }])
  })

  test('follows a rollback, though the view is the same', () => {
    const [tags, pool] = [new ScriptTags(), new TextTags()]
    create(tags, { velocity: { x: 0, y: 0.05 } })
    const sync = new ScriptTagSync(pool)
    sync.show(tags.view(0))
    pool.advance(2000)
    sync.show(tags.view(0), 1000)
    expect(shown(pool)[0].y).toBeCloseTo(240)
  })

  test("leaves the pool's other labels alone, and leaves out what does not fit", () => {
    const [tags, pool] = [new ScriptTags(), new TextTags({ capacity: 2 })]
    pool.spawn('own', middle, { permanent: true })
    for (const text of 'ab') create(tags, { text })
    const sync = new ScriptTagSync(pool)
    sync.show(tags.view(0))
    expect(texts(pool)).toEqual(['own', 'a'])
    sync.show([])
    expect(texts(pool)).toEqual(['own'])
  })

  test('shares a full pool with the host, and shows its tags again when there is room', () => {
    const [tags, pool] = [new ScriptTags(), new TextTags()]
    for (let i = 0; i < 5000; i++) create(tags, { text: 'tag' })
    const sync = new ScriptTagSync(pool)
    sync.show(tags.view(0))
    const count = (wanted) => texts(pool).filter((text) => text === wanted).length
    for (let i = 0; i < 100; i++) pool.spawn('hit', middle)
    expect([count('hit'), count('tag')]).toEqual([100, 3996])
    for (let i = 0; i < 5000; i++) pool.spawn('hit', middle)
    expect([count('hit'), count('tag')]).toEqual([2048, 2048])
    pool.advance(2000)
    expect(count('tag')).toBe(4096)
    for (let i = 0; i < 4096; i++) pool.spawn('own', middle, { permanent: true })
    expect(count('own')).toBe(4096)
  })

  test('does not bring back a tag that was removed while it waited for room', () => {
    const [tags, pool] = [new ScriptTags(), new TextTags({ capacity: 1 })]
    const tag = create(tags)
    const sync = new ScriptTagSync(pool)
    sync.show(tags.view(0))
    pool.spawn('hit', middle)
    tag.destroy()
    sync.show(tags.view(0))
    pool.advance(2000)
    expect(pool.size).toBe(0)
  })

  test('is sent only what changed, and refuses a faulty update whole', () => {
    const [tags, pool] = [new ScriptTags(), new TextTags()]
    const [, edited, hidden] = [...'abc'].map((text) => create(tags, { text }))
    const sent = tags.view(0)
    expect(diffScriptTags(sent, overJson(sent))).toBeUndefined()
    edited.update({ text: 'B' })
    hidden.display(false, 0)
    hidden.update({ text: 'secret' })
    expect(diffScriptTags(sent, tags.view(0))).toEqual({ changed: [edited.view], removed: [3] })
    const changed = [edited.view, { ...edited.view, at: { x: 0, y: null, z: 0 } }]
    expect(() => new ScriptTagSync(pool).apply({ changed, removed: [] })).toThrow('changed.1.at.y')
    expect(pool.size).toBe(0)
  })

  test('fed updates or whole views shows what one that has just joined shows', () => {
    const changes = fc.record(
      {
        text: fc.constantFrom('', 'a', 'b'),
        permanent: fc.boolean(),
        suspended: fc.boolean(),
        age: fc.nat(300),
        lifespan: fc.nat(300),
        fadepoint: fc.nat(300),
      },
      { requiredKeys: [] },
    )
    const step = fc.record({ id: fc.nat(6), changes, shown: fc.boolean(), ms: fc.nat(60) })
    const seen = (pool) => shown(pool).map(({ text, y, opacity }) => `${text} ${y} ${opacity}`)
    const agree = (steps) => {
      const [tags, updated, synced] = [new ScriptTags(), new TextTags(), new TextTags()]
      const [byUpdate, byView] = [new ScriptTagSync(updated), new ScriptTagSync(synced)]
      let sent = []
      for (const { id, changes, shown, ms } of steps) {
        const tag = tags.get(id) ?? create(tags, { velocity: { x: 0, y: 0.04 } })
        tag.update(changes)
        tag.display(shown, 0)
        for (const clock of [tags, updated, synced]) clock.advance(ms)
        const update = diffScriptTags(sent, tags.view(0))
        sent = tags.view(0)
        if (update) byUpdate.apply(overJson(update))
        byView.show(overJson(sent))
        const joined = new TextTags()
        new ScriptTagSync(joined).show(sent, tags.now)
        for (const pool of [updated, synced]) expect(seen(pool).sort()).toEqual(seen(joined).sort())
      }
    }
    fc.assert(fc.property(fc.array(step, { maxLength: 30, size: 'max' }), agree))
  })
})
