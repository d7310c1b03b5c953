import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Visibility, VisibleList } from '../src/views'

function setUp() {
  const told = new Set()
  const work = { views: 0, comparisons: 0 }
  const list = new VisibleList({
    compare: (a, b) => ++work.comparisons && a.id - b.id,
    viewOf: (item) => ++work.views && item.view,
    onChange: (player) => told.add(player),
  })
  const items = []
  let nextId = 0
  const add = (shown, except = []) => {
    const id = nextId++
    const item = { id, visibility: new Visibility({ shown, except }), view: { id, text: 0 } }
    items.push(item)
    list.add(item)
    return item
  }
  return { list, items, add, told, work }
}

it('gives each player what they see, as the same array until that changes', () => {
  const players = [0, 1, 2, 3]
  const step = fc.tuple(fc.nat(6), fc.nat(), fc.boolean(), fc.constantFrom(undefined, 0, 1, 2))
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const { list, items, add, told } = setUp()
    let before = players.map((player) => list.view(player))
    for (const [kind, index, shown, player] of steps) {
      const item = items[index % items.length]
      told.clear()
      if (kind === 0 || !item) add(shown, player === undefined ? [] : [player])
      else if (kind === 1) list.remove(items.splice(items.indexOf(item), 1)[0])
      else if (kind === 2) list.removePlayer(player ?? 3)
      else if (kind === 3) {
        item.view = { id: item.id, text: index % 2 }
        list.changed(item)
      } else if (kind === 4) {
        item.visibility = new Visibility({ shown, except: player === undefined ? [] : [player] })
        list.reset(items)
      } else list.display(item, shown, player)
      const after = players.map((each) => list.view(each))
      for (const each of players) {
        const seen = items.filter(({ visibility }) => visibility.has(each)).map(({ view }) => view)
        expect(after[each]).toEqual(seen)
        if (JSON.stringify(seen) === JSON.stringify(before[each])) {
          expect(after[each]).toBe(before[each])
        } else expect(told.has(each) || told.has(undefined)).toBe(true)
      }
      before = after
    }
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
})

it('shares one view among the players whom no item names, now or any longer', () => {
  const { list, add } = setUp()
  const forAll = add(true)
  const own = add(false, [1])
  list.display(forAll, false, 2)
  expect([list.view(1).length, list.view(2).length]).toEqual([2, 0])
  list.remove(own)
  expect([list.removePlayer(2), list.removePlayer(2)]).toEqual([true, false])
  for (const player of [1, 2, 1e9]) expect(list.view(player)).toBe(list.view(0))
})

it("does not look at other players' items to make a view", () => {
  const { list, add, work } = setUp()
  add(true)
  for (let player = 0; player < 1000; player++) add(false, [player])
  for (let player = 0; player < 1000; player++) list.view(player)
  expect(work).toEqual({ views: 2000, comparisons: 1000 })
})
