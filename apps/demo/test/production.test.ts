import { progressAt } from '@rtskit/production-queue'
import { expect, test } from 'vitest'
import { kill } from '../src/sim/units/lifecycle'
import { quietMatch } from './play'

function rich() {
  const match = quietMatch()
  const { world, me } = match
  world.economy.setBalance(me.player, 'gold', 5000)
  world.economy.setBalance(me.player, 'lumber', 5000)
  const produce = ({ id }: { id: number }, type: string) =>
    me.send({ kind: 'produce', producer: id, type })
  const buttons = ({ id }: { id: number }) => {
    me.send({ kind: 'focus', entity: id })
    return me.inbox.mirror.hud.card.buttons
  }
  return { ...match, mirror: me.inbox.mirror, produce, buttons }
}

test('a queue stalls at zero without food, says so once, and resumes when a farm finishes', () => {
  const { me, mirror, produce, until, wait } = rich()
  me.give('pike', 0, 3)
  for (let i = 0; i < 4; i++) produce(me.hall, 'sett')
  wait(45)
  const queue = mirror.queues.get(me.hall.id)
  expect([queue.state, progressAt(queue, mirror.now)]).toEqual(['food-blocked', 0])
  expect(me.inbox.effects('error')).toMatchObject([{ text: expect.stringContaining('farm') }])

  const at = { x: me.hall.x + 250, y: me.hall.y - 200 }
  me.send({ kind: 'build', builder: me.settlers[0].id, type: 'farm', at })
  until(() => mirror.queues.get(me.hall.id).state === 'working')
  expect(mirror.hud.resources.food).toMatchObject({ used: 13, cap: 20 })
  expect(mirror.hud.board.rows[1]).toMatchObject({ label: 'Farms built', valueText: '1 / 4' })
})

test('cancelling an item refunds it', () => {
  const { me, mirror, produce } = rich()
  produce(me.hall, 'sett')
  const [{ id }] = mirror.queues.get(me.hall.id).items
  me.send({ kind: 'cancel', producer: me.hall.id, item: id })
  expect([mirror.queues.size, mirror.hud.resources.balances.gold]).toEqual([0, 5000])
})

test('a card says why a button cannot be used', () => {
  const { world, me, buttons } = rich()
  world.economy.setBalance(me.player, 'gold', 55)
  expect(buttons(me.hall)).toMatchObject([
    { type: 'sett', state: 'unaffordable', refusal: 'You need more gold.' },
    { type: 'glow', state: 'available', refusal: null },
    { type: 'chan', state: 'disabled', refusal: expect.stringMatching(/^Requires \w/) },
    { type: 'keep', state: 'disabled' },
  ])
})

test('an upgrade opens the next level of a research', () => {
  const { me, produce, buttons, wait } = rich()
  const forge = me.give('forg', 4.5, 4.5)
  me.give('barr', 0, 5)
  produce(forge, 'edge')
  wait(26)
  expect(buttons(forge)[0]).toMatchObject({ label: 'Keen Edges 2', state: 'disabled' })
  produce(me.hall, 'keep')
  wait(41)
  expect(me.inbox.find('keep')).toMatchObject([{ id: me.hall.id }])
  expect(buttons(forge)[0].state).toBe('available')
})

test('research lowers the price of buildings, and speeds up training that is under way', () => {
  const { me, mirror, produce, buttons, wait } = rich()
  const forge = me.give('forg', 4.5, 4.5)
  const yard = me.give('barr', 0, 5)
  const farmGold = () => buttons(me.settlers[0])[0].cost.gold
  expect(farmGold()).toBe(70)
  for (const type of ['join', 'dril']) produce(forge, type)
  wait(38)
  expect(farmGold()).toBe(56)
  produce(yard, 'pike')
  const { endsAt } = mirror.queues.get(yard.id)
  wait(2)
  expect(mirror.queues.get(yard.id).endsAt).toBeCloseTo(mirror.now + (endsAt - mirror.now) / 1.25)
})

test('a batch costs as much as five, and comes out together in the time of four', () => {
  const { world, me, mirror, wait } = rich()
  me.send({ kind: 'produce', producer: me.hall.id, type: 'sett', batch: true })
  expect(mirror.hud.resources.balances.gold).toBe(5000 - 5 * 60)
  wait((4 * world.type('sett').buildMs) / 1000 - 0.2)
  expect(me.inbox.find('sett')).toHaveLength(5)
  wait(0.2)
  expect(me.inbox.find('sett')).toHaveLength(10)
})

test('an item moves only within its own producer’s queue', () => {
  const { me, ally, mirror, produce } = rich()
  for (const type of ['sett', 'glow']) produce(me.hall, type)
  const types = () => mirror.queues.get(me.hall.id).items.map(({ type }) => type)
  const item = mirror.queues.get(me.hall.id).items[1].id
  ally.send({ kind: 'move', producer: ally.hall.id, item, slot: 0 })
  expect(types()).toEqual(['sett', 'glow'])
  me.send({ kind: 'move', producer: me.hall.id, item, slot: 0 })
  expect(types()).toEqual(['glow', 'sett'])
})

test('there is one hero, who is revived at the same level', () => {
  const { world, me, buttons, wait } = rich()
  const shrine = me.give('shri', 4.5, 4.5)
  const hero = Object.assign(me.give('Ward', 0, 3), { experience: 1600 })
  wait(0.1)
  expect(buttons(shrine)).toEqual([])
  kill(world, hero)
  me.send(buttons(shrine)[0].command)
  wait(65)
  expect(me.inbox.find('Ward')).toMatchObject([{ id: hero.id, level: 3 }])
})

test('nobody commands, or sees the card of, what is not theirs', () => {
  const { world, me, ally, produce, buttons } = rich()
  produce(ally.hall, 'sett')
  expect(me.inbox.effects('error')).toMatchObject([{ text: 'That is not yours to command.' }])
  expect(world.production.view(ally.hall.id).state).toBe('idle')
  expect(buttons(ally.hall)).toEqual([])
})

test('a quiet HUD is sent nothing but its countdowns, once a second', () => {
  const { me, wait } = quietMatch()
  wait(3)
  me.inbox.frames.length = 0
  wait(10)
  const parts = me.inbox.frames.map(({ kind, tick, hud, ...rest }) => [Object.keys(hud), rest])
  expect(parts).toEqual(Array(10).fill([['timers'], {}]))
})
