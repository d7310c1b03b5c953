import { EventEmitter } from 'eventemitter3'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { copyJson } from '../src/checks'
import { Dispatcher } from '../src/events'
import { parseMarkup, toColor } from '../src/text'
import { Clock, DeadlineHeap } from '../src/time'
import { keepIfSame, Visibility } from '../src/views'

describe('Clock', () => {
  it('adds a day of 60 Hz frames without drift', () => {
    const clock = new Clock()
    for (let frame = 0; frame < 60 * 86_400; frame++) clock.micros = clock.beginStep(1000 / 60)
    expect(clock.now).toBe(86_400_000)
  })

  it.each([Number.NaN, -1, Number.POSITIVE_INFINITY, 1e300, '5'])('refuses a step of %s', (ms) => {
    const clock = new Clock()
    expect(() => clock.beginStep(ms)).toThrow(/^ms must be/)
    expect(clock.save()).toEqual([0, 0])
  })
})

describe('DeadlineHeap', () => {
  it('gives items by deadline, then order, after any moves and removals', () => {
    const move = fc.tuple(fc.nat(40), fc.option(fc.nat(12)))
    fc.assert(
      fc.property(fc.array(move, { size: 'large' }), (moves) => {
        const heap = new DeadlineHeap()
        const items = Array.from({ length: 41 }, () => ({ heapIndex: -1 }))
        moves.forEach(([index, deadline], order) => {
          const item = Object.assign(items[index], { deadline, order })
          if (deadline === null) heap.remove(item)
          else heap.schedule(item, deadline, order)
        })
        const expected = items
          .filter((item) => typeof item.deadline === 'number')
          .sort((a, b) => a.deadline - b.deadline || a.order - b.order)
        for (const item of expected) {
          expect(heap.due(12)).toBe(item)
          heap.remove(item)
        }
        expect(heap.size).toBe(0)
      }),
    )
  })
})

describe('Dispatcher', () => {
  it('tells in order after the change, survives a listener that throws, and rethrows it', () => {
    const emitter = new EventEmitter()
    const events = new Dispatcher(emitter)
    const heard = []
    emitter.on('note', (note) => {
      heard.push(note)
      if (note === 'first') events.transaction(() => events.post('note', 'third'))
      throw new Error(note)
    })
    const change = () => {
      events.post('note', 'first')
      events.post('note', 'second')
      heard.push('whole')
    }
    expect(() => events.transaction(change)).toThrow('first')
    expect(heard).toEqual(['whole', 'first', 'second', 'third'])
    expect(() => events.checkIdle('advance')).not.toThrow()
  })
})

describe('plain data', () => {
  it('copies JSON with any keys, and names what a save would lose', () => {
    const text = '{"__proto__":[1,null,"a"]}'
    expect(JSON.stringify(copyJson(JSON.parse(text), 'tag'))).toBe(text)
    expect(() => copyJson({ at: [new Map()] }, 'tag')).toThrow('tag.at[0] must be JSON data')
    const cycle = []
    cycle.push(cycle)
    expect(() => copyJson(cycle, 'tag')).toThrow('no cycle')
  })

  it('keeps the earlier view only while the content is equal', () => {
    const view = { rows: [{ value: 1 }] }
    expect(keepIfSame(view, { rows: [{ value: 1 }] })).toBe(view)
    expect(keepIfSame(view, { rows: [{ value: 2 }] })).not.toBe(view)
  })
})

describe('colours and markup', () => {
  it('clamps bytes and reads hex', () => {
    expect(toColor([300, -4, 10.6, 255])).toEqual([255, 0, 11, 255])
    expect(toColor('#FFdc00')).toEqual([255, 220, 0, 255])
    expect(() => toColor([0, Number.NaN, 0, 0])).toThrow('color[1] must be a number, got NaN')
  })

  it('reads each code in either case, and leaves other bars as text', () => {
    expect(parseMarkup('a|Cff00ff00b|Nc|R||r|x')).toEqual([
      { text: 'a' },
      { text: 'b\nc', color: [0, 255, 0, 255] },
      { text: '|r|x' },
    ])
  })
})

describe('Visibility', () => {
  it('is shown to everyone only with no exception', () => {
    const visibility = new Visibility()
    visibility.set(true)
    visibility.set(false, 2000)
    const loaded = new Visibility(visibility.save())
    expect([loaded.has(), loaded.has(0), loaded.has(2000)]).toEqual([false, true, false])
  })
})
