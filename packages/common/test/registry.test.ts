import { describe, expect, it } from 'vitest'
import { Registry } from '../src/handles'
import { liveHandles } from '../src/jass'

const make = (id) => ({ id, destroyed: false })

function fill(count, limit = count) {
  const registry = new Registry('thing', limit)
  const items = Array.from({ length: count }, () => registry.add(make(registry.newId())))
  return { registry, items, ids: items.map(({ id }) => id) }
}

describe('Registry', () => {
  it('refuses past its limit without using up an id, and never gives one twice', () => {
    const { registry, items } = fill(2)
    expect(() => registry.newId()).toThrow('there can be at most 2 things')
    registry.destroy(items[0])
    expect(registry.newId()).toBe(3)
  })

  it('brings back the latest 4,096 destroyed objects, and makes the rest anew', () => {
    const { registry, items, ids } = fill(4098)
    const nextId = registry.save()
    for (const item of items) registry.destroy(item)
    const loaded = registry.load(ids, nextId, make, () => {})
    expect(items.filter((item, i) => item !== loaded[i])).toEqual([
      { id: 1, destroyed: true },
      { id: 2, destroyed: true },
    ])
    expect(loaded.some(({ destroyed }) => destroyed)).toBe(false)
  })

  it('does not let objects that no snapshot holds crowd out one that it does', () => {
    const { registry, items, ids } = fill(1)
    const nextId = registry.save()
    registry.destroy(items[0])
    for (let i = 0; i < 5000; i++) registry.destroy(registry.add(make(registry.newId())))
    expect(registry.load(ids, nextId, make, () => {})[0]).toBe(items[0])
  })
})

it("liveHandles takes only the owner's very objects", () => {
  const { registry, items } = fill(1)
  const live = liveHandles(registry, 'things')
  expect([null, 1, { id: -1 }, make(1)].filter(live)).toEqual([])
  expect(live(items[0])).toBe(items[0])
})
