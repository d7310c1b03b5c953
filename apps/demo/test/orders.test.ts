import { describe, expect, test } from 'vitest'
import { content } from '../src/node/game-files'
import { distance } from '../src/protocol/space'
import { hashOf, loadMatch, saveMatch } from '../src/sim/files/save'
import { playUntil } from '../src/sim/match'
import { gloom, keeper, wilds } from '../src/sim/players'
import { kill } from '../src/sim/units/lifecycle'
import { maxPlanLength } from '../src/sim/units/plans'
import { atWork } from './play'

/** A settler who is mining, and who can be told to build east of the hall. */
function builder() {
  const match = atWork()
  const { me, settler, mines } = match
  me.order(settler, mines[0])
  const build = (east: number, queue = false) => {
    const at = { x: me.hall.x + east * 64, y: me.hall.y - 200 }
    me.send({ kind: 'build', builder: settler.id, type: 'farm', at, queue })
  }
  return { ...match, build, sites: () => me.inbox.mirror.hud.sites }
}

describe('queued orders', () => {
  test('are followed in turn, and the unit is never shown as idle between them', () => {
    const { me, until } = atWork()
    const pike = me.give('pike', 0, 3)
    const stops = [200, 400, 0].map((east, i) => ({ x: pike.x + east, y: pike.y + i * 60 }))
    me.send({ kind: 'focus', entity: pike.id })
    for (const at of stops) me.send({ kind: 'order', units: [pike.id], at, queue: true })
    expect(me.inbox.mirror.hud.card.waypoints).toEqual(stops)
    for (const at of stops) {
      until(() => {
        expect(me.inbox.mirror.entities.get(pike.id).activity).not.toBe('idle')
        return distance(pike, at) < 20
      })
    }
  })

  test('stop at a limit that the refusal states', () => {
    const { me, settler } = atWork()
    for (let i = 0; i <= maxPlanLength; i++) {
      me.send({ kind: 'order', units: [settler.id], at: { x: 2000, y: 2000 + i }, queue: true })
    }
    expect(me.inbox.texts('error')).toEqual(['A unit can hold 32 orders at most.'])
  })

  test('are saved', () => {
    const { world, build } = builder()
    for (const east of [4, 7]) build(east)
    const loaded = loadMatch(content, saveMatch(world))
    for (const one of [world, loaded]) playUntil(one, 200)
    expect(hashOf(loaded)).toBe(hashOf(world))
  })
})

describe('planned buildings', () => {
  test.each([false, true])('are all placed before work goes on, with Shift %s', (queue) => {
    const { me, ally, settler, build, sites, until } = builder()
    for (const east of [4, 7]) build(east, queue)
    expect(sites()).toMatchObject([{ type: 'farm' }, { type: 'farm' }])
    expect(ally.inbox.mirror.hud.sites).toEqual([])
    until(() => me.inbox.find('farm').length === 2)
    expect([sites(), settler.order.kind]).toEqual([[], 'mine'])
  })

  test('outlast a muster, and the orders that the levy gets', () => {
    const { me, settler, build, sites, until } = builder()
    build(7)
    me.send({ kind: 'muster', units: [me.hall.id] })
    me.order(settler, { x: me.hall.x, y: me.hall.y + 300 })
    expect(sites()).toHaveLength(1)
    until(() => me.inbox.find('farm').length === 1)
    expect(settler.order.kind).toBe('mine')
  })

  test('cannot overlap', () => {
    const { me, build, sites } = builder()
    for (const east of [4, 5]) build(east)
    expect(me.inbox.texts('error')).toEqual(['A building is already planned there.'])
    expect(sites()).toHaveLength(1)
  })

  test.each([
    ['a move', ({ me, settler, tree }) => me.order(settler, tree), 'No longer planned: Farm.'],
    [
      'a stop',
      ({ me, settler }) => me.send({ kind: 'stop', units: [settler.id] }),
      'No longer planned: Farm.',
    ],
    ['death', ({ world, settler }) => kill(world, settler), 'No longer planned: Farm.'],
    [
      'a lack of gold',
      ({ world, me }) => world.economy.setBalance(me.player, 'gold', 0),
      'The Farm was not built. You need more gold.',
    ],
  ])('are not lost to %s without a word', (_, happen, notice) => {
    const match = builder()
    match.build(4)
    happen(match)
    match.until(() => match.sites().length === 0)
    expect(match.me.inbox.texts('notice')).toEqual([notice])
  })
})

test('an attack-move onto a friend is a move, and force hits only the player’s own', () => {
  const { world, me, ally } = atWork()
  const pike = me.give('pike', 0, 3)
  const [beacon] = world.ownedBy(keeper)
  const orderOn = ({ id, x, y }, force: boolean) => {
    me.send({ kind: 'attack', units: [pike.id], at: { x, y }, target: id, force })
    return pike.order.kind
  }
  const targets = [beacon, ally.hall, me.hall]
  expect(targets.map((one) => orderOn(one, false))).toEqual(['advance', 'advance', 'advance'])
  expect(targets.map((one) => orderOn(one, true))).toEqual(['advance', 'advance', 'attack'])
})

test('a cancelled site says what it cost, and a destroyed building is announced', () => {
  const { world, me, ally, build, until, wait } = builder()
  build(4)
  until(() => me.inbox.find('farm').length === 1)
  const [{ id }] = me.inbox.find('farm')
  me.send({ kind: 'cancel', producer: id, item: id })
  kill(world, me.give('forg', 4.5, 4.5), me.give('gloo', 9, 9, gloom))
  wait(0.1)
  expect(me.inbox.texts('notice')).toEqual([
    'Farm cancelled. 18 gold and 5 lumber did not come back.',
    'Your Forge has been destroyed.',
  ])
  expect(ally.inbox.texts('notice')).toEqual([])
})

test('a right click on the hall hands in a load, and a worker then goes back to work', () => {
  const { me, settler, tree, until } = atWork()
  for (const stops of [false, true]) {
    me.order(settler, tree)
    until(() => settler.carrying === 'lumber')
    if (stops) me.send({ kind: 'stop', units: [settler.id] })
    me.order(settler, me.hall)
    until(() => settler.carrying === 'none')
    expect(settler.order.kind).toBe(stops ? 'guard' : 'chop')
  }
  expect(me.inbox.gains).toHaveLength(2)
})

describe('mines', () => {
  test('miners use another mine while theirs is built on, and return if it is cancelled', () => {
    const { world, me, mines, settler, until } = atWork()
    const at = { x: mines[0].x, y: mines[0].y }
    const miner = world.entities.get(me.settlers[1].id)
    for (const one of [settler, miner]) me.order(one, mines[0])
    me.send({ kind: 'build', builder: settler.id, type: 'root', at })
    until(() => me.inbox.find('root').length === 1)
    until(() => settler.activity === 'inside')
    expect(distance(settler, at)).toBeGreaterThan(150)
    const [{ id }] = me.inbox.find('root')
    me.send({ kind: 'cancel', producer: id, item: id })
    for (const one of [settler, miner]) {
      until(() => one.activity === 'inside' && distance(one, at) < 150)
    }
    const mine = me.inbox.find('mine', wilds).find((one) => distance(one, at) === 0)
    expect(world.entities.get(me.hall.id).rally.target).toBe(mine.id)
  })

  test('a worker that cannot use a mine says why', () => {
    const { me, mines, settler } = atWork()
    const root = me.give('root', 4.5, 4.5)
    me.order(me.give('glow', 0, -3), mines[0])
    me.order(settler, root)
    for (let i = 0; i < 6; i++) me.order(me.give('glow', 0, -3), root)
    expect(me.inbox.texts('error')).toEqual([
      'Glowmoths draw gold only from your own Rooted Mine.',
      'Settlers cannot work in a Rooted Mine.',
      'That mine is full: it holds 5 workers.',
    ])
  })

  test('one is shown as full when another settler would add no gold', () => {
    const goldWith = (extra: number) => {
      const { me, mines, wait } = atWork()
      me.order(me.give('sett', -3, 0), mines[0])
      const [{ places }] = me.inbox.mirror.hud.mines
      for (let i = 1; i < places + extra; i++) me.order(me.give('sett', -3, 0), mines[0])
      wait(60)
      return me.inbox.gains.length
    }
    expect(goldWith(-1)).toBeLessThan(goldWith(0) - 1)
    expect(goldWith(1)).toBeLessThanOrEqual(goldWith(0) + 1)
  })
})
