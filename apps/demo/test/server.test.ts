import { matchMaker } from '@colyseus/core'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { content, ruleset } from '../src/node/game-files'
import { Closed } from '../src/protocol/lobby'
import { distance } from '../src/protocol/space'
import { startServer } from '../src/server/server'
import { playReplay } from '../src/sim/files/replay'
import { hashOf } from '../src/sim/files/save'
import { startMatch } from '../src/sim/match'
import { fillSeats } from '../src/sim/setup'
import type { World } from '../src/sim/world'
import { beginMatch, eventually, Guest } from './guest'

const uncapped = { ...ruleset, economy: { ...ruleset.economy, resourceCap: 2 ** 32 } }
let world: World
const settings = {
  speed: 10,
  maxRooms: 2,
  maxRoomsPerAddress: 2,
  startMatch(names: readonly string[]) {
    world = startMatch(content, { seed: 1, seats: fillSeats(names, 4), ruleset: uncapped })
    return world
  },
}
const { url, close } = await startServer({ host: '127.0.0.1', port: 0, settings })
afterAll(close)
afterEach(async () => {
  settings.speed = 10
  await Promise.all(matchMaker.disconnectAll())
})

test('no byte sent to a vision-only ally has another’s income, queues or hidden panels', async () => {
  const { ann, bo } = await beginMatch(url)
  const [hall] = ann.find('hall')
  const { player } = ann.mirror.welcome
  // MessagePack writes this balance, and any near it, with these first bytes.
  const balance = Buffer.from([0xce, 0x49, 0x96])
  world.economy.setBalance(player, 'gold', 0x4996_8000)
  world.boards.assigned(player).setLabel('Secret board')
  const traces = async () => {
    ann.send({ kind: 'produce', producer: hall.id, type: 'glow' })
    bo.send({ kind: 'focus', entity: hall.id })
    await bo.playFor(80)
    ann.send({ kind: 'muster', units: [ann.find('sett')[0].id] })
    await bo.playFor(20)
    return [ann, bo].map((guest) => {
      // The welcome is the same for everyone, and names every type.
      const sent = Buffer.concat(guest.bytes.filter((bytes) => !bytes.includes('welcome')))
      return {
        balance: sent.includes(balance),
        queue: sent.includes('glow'),
        labels: guest.gains.some(({ at }) => distance(at, hall) < 600),
        panels: sent.includes('Secret board') || sent.includes('Muster'),
      }
    })
  }
  const all = { balance: true, queue: true, labels: true, panels: true }
  expect(await traces()).toEqual([
    all,
    { balance: false, queue: false, labels: false, panels: false },
  ])
  ann.send({ kind: 'share', ally: bo.mirror.welcome.player, granted: true })
  expect(await traces()).toEqual([all, { ...all, panels: false }])
})

test('a send that fails drops that one client, and the match goes on for the others', async () => {
  const { ann, bo } = await beginMatch(url)
  const [client] = matchMaker.getLocalRoomById(ann.room.roomId).clients
  client.send = () => {
    throw new Error('This send fails on purpose')
  }
  await eventually(() => !world.connected.has(ann.mirror.welcome.player))
  await bo.playFor(20)
  const back = await Guest.join(url, ann, { name: 'Ann', key: ann.last('seated').key })
  await eventually(() => back.last('frame'))
  expect(world.connected.size).toBe(2)
})

test('a dropped player keeps earning and the seat, and comes back to a whole HUD', async () => {
  const { ann, bo } = await beginMatch(url)
  const { player, home } = ann.mirror.welcome
  ann.send({ kind: 'share', ally: bo.mirror.welcome.player, granted: true })
  await eventually(() => bo.mirror.hud.allies[0].resources)
  ann.socket.close()
  await eventually(() => !world.connected.has(player))
  const before = world.economy.balance(player, 'gold')
  bo.frames.length = 0
  await bo.playFor(80)
  expect(world.economy.balance(player, 'gold')).toBeGreaterThan(before)
  expect(bo.gains.filter(({ at }) => distance(at, home) < 300)).not.toEqual([])

  for (const key of [undefined, 'guess']) {
    await expect(Guest.join(url, ann, { name: 'Ann', key })).rejects.toThrow('has begun')
  }
  bo.send({ kind: 'produce', producer: ann.find('hall')[0].id, type: 'sett' })
  await eventually(() => bo.mirror.queues.size > 0)
  settings.speed = 0
  const back = await Guest.join(url, ann, { name: 'Ann', key: ann.last('seated').key })
  await eventually(() => back.frames.length > 0)
  expect(back.frames[0].hud).toMatchObject({
    resources: world.economy.view(player),
    timers: world.dialogs.view(player),
    board: world.boards.view(player),
  })
  await expect.poll(() => back.mirror.entities).toEqual(bo.mirror.entities)
  expect(back.mirror.queues).toEqual(bo.mirror.queues)
})

describe('a bad client', () => {
  test('is told what is wrong with a command', async () => {
    const { ann, bo } = await beginMatch(url)
    const at = { x: 1, y: 1 }
    expect(await bo.refusalOf({ kind: 'order', units: [1], at: { ...at, x: NaN } })).toMatch('at.x')
    expect(await bo.refusalOf({ kind: 'stop', units: Array(101).fill(1) })).toMatch('units')
    expect(await bo.refusalOf({ kind: 'speed', speed: 32 })).toMatch('kind')
    expect(await bo.refusalOf(null)).toMatch('its root')
    bo.send({ kind: 'order', units: [ann.find('pike')[0].id], at })
    await eventually(() => bo.effects('error').length > 0)
    expect(bo.effects('error')[0].text).toMatch('not yours')
  })

  const flood = (guest: Guest) => {
    for (let i = 0; i < 300; i++) guest.send({ kind: 'focus', entity: null })
  }
  test.each([
    ['floods', flood, Closed.misbehaved],
    ['sends too much at once', (guest) => guest.send('x'.repeat(3000)), 1009],
    ['uses another message type', (guest) => guest.room.send('constructor'), Closed.misbehaved],
    ['sends an empty frame', (guest) => guest.socket.send(Buffer.alloc(0)), Closed.misbehaved],
    ['sends a cut message', (guest) => guest.socket.send(Buffer.from('0d00dc09', 'hex')), 4002],
    [
      'claims a vast list',
      (guest) => guest.socket.send(Buffer.from('0d00ddffffffff', 'hex')),
      4002,
    ],
  ])('that %s is dropped, and the room goes on', async (_, misbehave, code) => {
    const { ann, bo } = await beginMatch(url)
    misbehave(bo)
    await eventually(() => bo.closed)
    await ann.playFor(10)
    expect([bo.closed.code, ann.closed]).toEqual([code, undefined])
  })

  test.each([
    ['too long', 'x'.repeat(3000), 413],
    ['not JSON', '{', 200],
  ])('whose matchmaking request is %s gets no room', async (_, body, status) => {
    const response = await fetch(`${url}matchmake/create/beaconfall`, { method: 'POST', body })
    expect(response.status).toBe(status)
    expect(matchMaker.stats.local.roomCount).toBe(0)
  })
})

test('a finished match can be downloaded, and replays to the same hash', async () => {
  settings.speed = 200
  const { ann, bo } = await beginMatch(url)
  ann.send({ kind: 'produce', producer: ann.find('hall')[0].id, type: 'sett' })
  await bo.playFor(100)
  bo.send({ kind: 'muster', units: [bo.find('hall')[0].id] })
  await eventually(() => bo.mirror.hud.outcome)
  const { replay } = await eventually(() => bo.last('replay'))
  expect(JSON.parse(replay).content.inputs).toHaveLength(2)
  expect(hashOf(playReplay(content, replay))).toBe(hashOf(world))
})
