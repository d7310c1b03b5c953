import { EventEmitter } from 'eventemitter3'
import { expect, it } from 'vitest'
import { Dispatcher } from '../src/events'

function setup() {
  const emitter = new EventEmitter()
  return { emitter, events: new Dispatcher(emitter) }
}

it('gives an event to every listener, though one before it throws', () => {
  const { emitter, events } = setup()
  const heard = []
  emitter.on('note', () => {
    throw new Error('first')
  })
  emitter.once('note', (note) => heard.push(`once ${note}`))
  emitter.on('note', heard.push, heard)
  expect(() => events.send('note', 'a')).toThrow('first')
  expect(() => events.send('note', 'b')).toThrow('first')
  expect(heard).toEqual(['once a', 'a', 'b'])
})

it('leaves a listener that is added during an event for the next one', () => {
  const { emitter, events } = setup()
  const heard = []
  const listen = () => emitter.once('note', (note) => heard.push(note))
  emitter.once('note', listen).once('note', listen)
  events.send('note', 'a')
  events.send('note', 'b')
  expect(heard).toEqual(['b', 'b'])
})

it.each([1, 2, 1000])('stops listeners that answer each event with %i more', (answers) => {
  const { emitter, events } = setup()
  let [made, heard] = [0, 0]
  const change = () => {
    events.checkWritable()
    made++
    events.send('note', made)
  }
  emitter.on('note', () => {
    heard++
    for (let i = 0; i < answers; i++) change()
  })
  expect(change).toThrow(/never settle.*"note"/)
  expect(heard).toBe(made)
  emitter.removeAllListeners()
  expect(change).not.toThrow()
})

it('lets a long chain of answers, and the answers to a large change, run to their end', () => {
  const { emitter, events } = setup()
  let ends = 0
  emitter.on('count', (left) => (left > 0 ? events.send('count', left - 1) : ends++))
  events.send('count', 50_000)
  events.transaction(() => {
    for (let i = 0; i < 60_000; i++) events.post('count', 4)
  })
  expect(ends).toBe(60_001)
})

it('refuses changes only while a restore is announced', () => {
  const { emitter, events } = setup()
  emitter.on('change', () => events.checkWritable())
  events.post('change')
  expect(() => events.finishRestore('the economy')).toThrow(/Cannot change the economy.*restore/)
  expect(() => events.send('change', 1)).not.toThrow()
})
