import { describe, expect, it } from 'vitest'
import { setUp } from './setup'

const fail = (message) => () => {
  throw new Error(message)
}

describe('a listener', () => {
  it('finds the change whole, at the time of its event', () => {
    const { production, order, food } = setUp()
    const seen = []
    order('hall', 'peasant', 'a', 'b')
    production.on('completed', () => {
      seen.push([production.now, production.count(0, 'peasant'), food()])
    })
    production.advance(100_000)
    expect(seen).toEqual([
      [15_000, 1, '2/12'],
      [30_000, 2, '2/12'],
    ])
  })

  it('causes events that follow those already waiting', () => {
    const { production, order, heard } = setUp()
    production.on('queued', ({ id }) => production.cancelItem(id))
    order('hall', 'peasant', 'a')
    expect(heard()).toEqual(['queued a 0', 'started a 0', 'cancelled a 0'])
  })

  it('that throws stops nothing, and the first error is rethrown', () => {
    const { production, order, queued } = setUp()
    order('hall', 'peasant', 'a', 'b', 'c')
    production.on('completed', ({ id }) => fail(id)())
    expect(() => production.advance(31_000)).toThrow(new Error('a'))
    expect([production.now, queued('hall')]).toEqual([31_000, ['c']])
    production.on('cancelled', fail('cancelled'))
    expect(() => production.cancelItem('c')).toThrow('cancelled')
    expect(queued('hall')).toEqual([])
  })

  it.each(['advance', 'restore'])('cannot call %s', (method) => {
    const { production } = setUp()
    const argument = method === 'advance' ? 1 : production.snapshot()
    production.on('queued', () => production[method](argument))
    expect(() => production.enqueue('hall', 'peasant')).toThrow(`${method} cannot be called from`)
  })

  it('can take a snapshot mid-step that goes on from there', () => {
    const { production, order, heard } = setUp()
    const saves = []
    order('hall', 'peasant', 'a', 'b')
    production.once('completed', () => saves.push(production.snapshot()))
    production.advance(100_000)
    production.restore(saves[0])
    heard()
    production.advance(15_000)
    expect(heard()).toEqual(['completed b 30000'])
  })

  it("of the treasury's finds the order whole, and can undo it", () => {
    const { production, economy, order, spent, heard } = setUp()
    economy.once('change', () => production.cancelItem('a'))
    order('hall', 'peasant', 'a')
    expect([heard(), spent()]).toEqual([
      ['queued a 0', 'started a 0', 'cancelled a 0'],
      [0, 0],
    ])
  })

  it("of the treasury's can throw without ending a step early", () => {
    const { production, economy, order } = setUp()
    order('hall', 'peasant', 'a', 'b', 'c')
    economy.on('change', fail('bar'))
    expect(() => production.advance(45_000)).toThrow('bar')
    expect(production.count(0, 'peasant')).toBe(3)
  })
})

describe('change', () => {
  it('names each producer whose view may differ, and a unit that comes out', () => {
    const { production, order, changes } = setUp()
    order('hall', 'peasant', 'a')
    production.advance(14_000)
    expect(changes.splice(0)).toEqual(['hall'])
    production.advance(1000)
    expect(changes).toEqual(['a', 'hall'])
  })

  it('names no one for what may show on any command card', () => {
    const { production, changes } = setUp()
    production.setPrice(0, 'peasant', { time: 1 })
    production.setLimit(0, 'peasant', 1)
    production.setResearchLevel(0, 'swords', 1)
    production.restore(production.snapshot())
    expect(changes).toEqual(Array(4).fill(undefined))
  })

  it('is not needed for a view to be fresh', () => {
    const { production, order, queued } = setUp()
    production.removeAllListeners()
    expect(queued('hall')).toEqual([])
    order('hall', 'peasant', 'a')
    expect(queued('hall')).toEqual(['a'])
  })
})

describe('a callback', () => {
  it.each([['remove', 'hall'], ['setLimit', 0, 'peasant', 0], ['snapshot']])(
    'may read production, but not call %s',
    (method, ...args) => {
      const createId = () => production.count(0, 'hall') && production[method](...args)
      const { production, state } = setUp({ createId })
      const before = state()
      expect(() => production.enqueue('hall', 'peasant')).toThrow(
        'Cannot change or save production inside createId',
      )
      expect(state()).toBe(before)
    },
  )

  it.each([
    ['hall', 'createId() must be unused by any entity or job, got "hall"'],
    [undefined, 'createId() must be a string or a finite number, got undefined'],
  ])('that gives the id %s is refused before anything is charged', (id, message) => {
    const { production, state } = setUp({ createId: () => id })
    const before = state()
    expect(() => production.enqueue('hall', 'peasant')).toThrow(message)
    expect(state()).toBe(before)
  })

  it('that throws at an exit blocks it, and the step finishes', () => {
    const { production, order } = setUp({ canExit: fail('no map') })
    order('hall', 'peasant', 'a')
    expect(() => production.advance(16_000)).toThrow('no map')
    expect([production.now, production.view('hall').state]).toEqual([16_000, 'exit-blocked'])
  })

  it("that throws on a repeat's id ends the repeat, and the step finishes", () => {
    const { production, order } = setUp({ createId: fail('no id') })
    order('hall', 'peasant', 'a')
    production.setRepeat('hall', true)
    expect(() => production.advance(16_000)).toThrow('no id')
    expect(production.view('hall')).toMatchObject({ state: 'idle', repeat: false })
  })
})
