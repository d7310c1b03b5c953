import { describe, expect, test } from 'vitest'
import { distance } from '../src/protocol/space'
import { gloom, wilds } from '../src/sim/players'
import { kill } from '../src/sim/units/lifecycle'
import { atWork, quietMatch } from './play'

describe('income', () => {
  test.each([
    [0, '+10'],
    [30, '+7'],
    [55, '+4'],
  ])('with %i more food a load shows %s, at the hall', (used, text) => {
    const { world, me, mines, settler, until } = atWork()
    world.economy.food.set('army', { owner: me.player, used })
    me.order(settler, mines[0])
    until(() => me.inbox.gains.length > 0)
    const [label] = me.inbox.gains
    expect(label.text).toBe(text)
    expect(distance(label.at, me.hall)).toBeLessThan(160)
    expect(me.inbox.mirror.hud.resources.balances.gold).toBe(420 + Number(text))
  })

  test('a muster hands in what is carried, where the settler stands', () => {
    const { me, settler, tree, until } = atWork()
    me.order(settler, tree)
    until(() => settler.carrying === 'lumber')
    me.send({ kind: 'muster', units: [me.hall.id] })
    expect(me.inbox.gains).toMatchObject([{ text: '+10', at: { x: expect.closeTo(settler.x, 1) } }])
    expect(me.inbox.mirror.hud.timers.map(({ title }) => title)).toContain('Muster')
    until(() => settler.type.id === 'sett')
    expect(settler.order.kind).toBe('chop')
  })

  test('a glowmoth earns at its tree', () => {
    const { me, tree, until } = atWork()
    me.order(me.give('glow', 0, -3), tree)
    until(() => me.inbox.gains.length > 0)
    expect(me.inbox.gains[0].text).toBe('+5')
    expect(distance(me.inbox.gains[0].at, tree)).toBeLessThan(100)
  })

  test.each([
    ['root', 'glow'],
    ['rune', 'chan'],
  ])('a %s mine with a %s pays at the mine', (type, worker) => {
    const { me, mines, settler, until } = atWork()
    const at = { x: mines[1].x, y: mines[1].y }
    me.give('shri', 4.5, 4.5)
    me.send({ kind: 'build', builder: settler.id, type, at })
    until(() => me.inbox.find(type).length > 0)
    me.order(me.give(worker, 0, -3), me.inbox.find(type)[0])
    until(() => me.inbox.gains.length > 0)
    expect(me.inbox.gains).toMatchObject([{ text: '+10', at }])
  })

  test('a pickup pays no upkeep', () => {
    const { world, me, settler, until } = atWork()
    world.economy.food.set('army', { owner: me.player, used: 60 })
    me.order(settler, me.give('coin', 0, -4, wilds))
    until(() => me.inbox.gains.length > 0)
    expect(me.inbox.gains[0].text).toBe('+100')
  })
})

describe('bounty', () => {
  test('is paid once, and shown to the killer alone', () => {
    const { world, me, ally, wait } = quietMatch()
    me.send({ kind: 'share', ally: ally.player, granted: true })
    const wolf = me.give('wolf', 0, 4, wilds)
    const killer = me.give('pike', 0, 3)
    kill(world, wolf, killer)
    kill(world, wolf, killer)
    wait(0.1)
    expect([me.inbox.gains.length, me.inbox.effects('coins').length]).toEqual([1, 1])
    expect([ally.inbox.gains, ally.inbox.effects('coins')]).toEqual([[], []])
  })

  test('is not paid for an illusion or a friend', () => {
    const { world, me, ally, wait } = quietMatch()
    const killer = me.give('pike', 0, 3)
    kill(world, Object.assign(me.give('trix', 0, 4, gloom), { illusion: true }), killer)
    kill(world, ally.give('pike', 0, 3), killer)
    wait(0.1)
    expect(me.inbox.effects('death')).toHaveLength(2)
    expect(me.inbox.gains).toEqual([])
  })
})

test('advanced control shows an ally’s labels, resources and queues, until it is revoked', () => {
  const { me, ally, mines, settler, wait } = atWork()
  const seen = () => {
    ally.inbox.frames.length = 0
    me.send({ kind: 'produce', producer: me.hall.id, type: 'sett' })
    me.order(settler, mines[0])
    wait(8)
    const { hud, queues } = ally.inbox.mirror
    return [ally.inbox.gains.length > 0, hud.allies[0].resources !== null, queues.has(me.hall.id)]
  }
  expect(seen()).toEqual([false, false, false])
  me.send({ kind: 'share', ally: ally.player, granted: true })
  expect(seen()).toEqual([true, true, true])
  me.send({ kind: 'share', ally: ally.player, granted: false })
  expect(seen()).toEqual([false, false, false])
})

test('a fight shows hits, criticals and misses', () => {
  const { me, wait } = quietMatch()
  me.give('Ward', 0, 3)
  for (let i = 0; i < 4; i++) me.give('trix', 0, 4, gloom)
  wait(25)
  const shapes = me.inbox.labels.map(({ text }) => text.replace(/\d+/, '1'))
  expect(shapes).toEqual(expect.arrayContaining(['1', '1!', 'miss']))
})

test('a stopped settler stays stopped after a muster', () => {
  const { me, mines, settler, until } = atWork()
  me.order(settler, mines[0])
  me.send({ kind: 'muster', units: [settler.id] })
  until(() => settler.type.id === 'sett')
  me.send({
    kind: 'build',
    builder: settler.id,
    type: 'farm',
    at: { x: me.hall.x + 600, y: me.hall.y - 200 },
  })
  me.send({ kind: 'stop', units: [settler.id] })
  me.send({ kind: 'muster', units: [settler.id] })
  until(() => settler.type.id === 'sett')
  expect(settler.order.kind).toBe('guard')
})

test('a hero learns nothing from killing a friend', () => {
  const { me, until } = quietMatch()
  const hero = me.give('Ward', 0, 3)
  const friend = me.give('glow', 1, 3)
  me.send({ kind: 'attack', units: [hero.id], at: { x: 0, y: 0 }, target: friend.id, force: true })
  until(() => friend.health === 0)
  expect(hero.experience).toBe(0)
})
