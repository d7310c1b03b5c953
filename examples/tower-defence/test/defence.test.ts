import { expect, test } from 'vitest'
import { Defence, keeper } from '../src/rules/defence'
import { winningOrders } from './winning-orders'

/** Plays to the end, giving each order once it is accepted. Orders are tried every 5 s. */
function play(orders, frame = 5000) {
  const defence = new Defence()
  const waiting = [...orders]
  for (let time = 0; time < 300_000 && !defence.outcome; time += frame) {
    while (time % 5000 === 0 && waiting[0] && defence.grow(...waiting[0])) waiting.shift()
    defence.advance(frame)
  }
  return defence
}

test('planting and upgrading with the bounty wins', () => {
  const defence = play(winningOrders)
  expect(defence.outcome).toBe('won')
  expect(defence.production.count(keeper, 'starcap')).toBe(2)
  expect(defence.dialogs.view(keeper)).toEqual([])
})

test('the first three towers alone lose', () => {
  const defence = play(winningOrders.slice(0, 3))
  expect([defence.outcome, defence.lives]).toEqual(['lost', 0])
})

test('the frame rate does not change a game', () => {
  const [slow, fast] = [play(winningOrders), play(winningOrders, 20)]
  expect(fast.economy.snapshot()).toEqual(slow.economy.snapshot())
})

test('selling pays half of a tower and its upgrade, and frees the plot', () => {
  const defence = new Defence()
  defence.grow(0, 'thorn')
  defence.advance(2000)
  defence.grow(0, 'briar')
  defence.advance(3000)
  expect(defence.towerAt(0)).toBe('briar')
  defence.production.sell(0)
  expect(defence.economy.balance(keeper, 'amber')).toBe(140 - 100 + 50)
  expect(defence.grow(0, 'briar')).toBe(false)
  expect(defence.grow(0, 'puffball')).toBe(true)
})

test('sending a wave early restarts the countdown for the next', () => {
  const defence = new Defence()
  defence.advance(4500)
  expect(defence.dialogs.view(keeper)).toMatchObject([{ title: 'Wave 1 of 5', time: '00:11' }])
  defence.sendWave()
  expect(defence.beetles).toHaveLength(8)
  expect(defence.dialogs.view(keeper)).toMatchObject([{ title: 'Wave 2 of 5', time: '00:15' }])
})
