import { matchMaker } from '@colyseus/core'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { content, ruleset } from '../src/node/game-files'
import { Closed } from '../src/protocol/lobby'
import { isRoomId, roomIdAt, roomIdCount } from '../src/protocol/room-id'
import { defaultWaits } from '../src/server/room'
import { startServer } from '../src/server/server'
import { playReplay } from '../src/sim/files/replay'
import { hashOf } from '../src/sim/files/save'
import { startMatch } from '../src/sim/match'
import { fillSeats } from '../src/sim/setup'
import type { World } from '../src/sim/world'
import { beginMatch, eventually, Guest } from './guest'

let world: World
const usual = { speed: 10, waits: defaultWaits }
const settings = {
  ...usual,
  maxRooms: 2,
  maxRoomsPerAddress: 2,
  startMatch(names: readonly string[]) {
    world = startMatch(content, { seed: 1, seats: fillSeats(names, 4), ruleset })
    return world
  },
}
const { url, close } = await startServer({ host: '127.0.0.1', port: 0, settings })
afterAll(close)
afterEach(async () => {
  Object.assign(settings, usual)
  await Promise.all(matchMaker.disconnectAll())
})

const seatsSeenBy = (guest: Guest) =>
  guest.last('room')?.seats.map(({ name, presence }) => `${name} ${presence}`)

async function gather() {
  const ann = await Guest.create(url, 'Ann')
  const bo = await Guest.join(url, ann, { name: 'Bo' })
  await eventually(() => ann.last('seated') && bo.last('room'))
  return { ann, bo }
}

test('any one wrong, swapped or missing character makes a room’s id invalid', () => {
  for (const index of [0, 1, 123_456_789_012, roomIdCount - 1]) {
    const id = roomIdAt(index)
    const typos = [...id].flatMap((own, at) => [
      ...Array.from({ length: 36 }, (_, digit) => [...id].with(at, digit.toString(36)).join('')),
      [...id].toSpliced(at, 1).join(''),
      [...id].toSpliced(at, 2, id[at + 1], own).join(''),
    ])
    expect(new Set([...typos, `${id}.`].filter(isRoomId))).toEqual(new Set([id]))
  }
})

describe('names', () => {
  test.each(['', ' ', '\u200b', 'x'.repeat(25), 'two\nlines', 7, 'the gloom'])(
    '%j gets no seat and takes up no room',
    async (name) => {
      const reason = /A name needs 1 to 24|That name is taken/
      await expect(Guest.create(url, name)).rejects.toThrow(reason)
      expect(matchMaker.stats.local.roomCount).toBe(0)
      await expect(Guest.join(url, await Guest.create(url, 'Ann'), { name })).rejects.toThrow(
        reason,
      )
    },
  )

  test('no two people have names that read alike', async () => {
    const ann = await Guest.create(url, 'Ann Lee')
    for (const name of ['Ann Lee', ' ann  LEE ', 'A\u200bnn\u00a0Lee', 'Ａnn Lee']) {
      await expect(Guest.join(url, ann, { name })).rejects.toThrow('That name is taken')
    }
  })

  test('the computer does not use a person’s name', () => {
    const names = (people: string[]) => fillSeats(people, 4).map(({ name }) => name)
    expect(names(['Ann'])).toEqual(['Ann', 'Briar', 'Corrie', 'Dunlin'])
    expect(names(['dunlin', 'Corrie'])).toEqual(['dunlin', 'Corrie', 'Alder', 'Briar'])
  })
})

describe('the lobby', () => {
  test('seats people in order, and gives the computer the rest', async () => {
    const { ann, bo } = await beginMatch(url)
    expect(isRoomId(ann.room.roomId)).toBe(true)
    expect([ann.mirror.welcome.player, bo.mirror.welcome.player]).toEqual([2, 5])
    const seated = bo.mirror.welcome.players.filter(({ seated }) => seated)
    expect(seated.map(({ computer }) => computer)).toEqual([false, false, true, true])
  })

  test('refuses a fifth person, and a start by anyone but the first', async () => {
    const { ann, bo } = await gather()
    for (const name of ['Cy', 'Di']) await Guest.join(url, ann, { name })
    await expect(Guest.join(url, ann, { name: 'Ed' })).rejects.toThrow('Every seat is taken')
    expect(await bo.refusalOf({ kind: 'begin' })).toMatch('Only the first seat')
  })

  test('takes a second start as the same one', async () => {
    const { ann } = await beginMatch(url)
    ann.send({ kind: 'begin' })
    await ann.playFor(20)
    expect([ann.last('refused'), ann.last('room').matches]).toEqual([undefined, 1])
  })

  test('keeps the seat of someone who drops, even through the start', async () => {
    const { ann, bo } = await gather()
    ann.socket.close()
    await expect.poll(() => seatsSeenBy(bo)).toEqual(['Ann away', 'Bo here'])
    bo.send({ kind: 'begin' })
    await eventually(() => bo.frames.length > 0)
    const back = await Guest.join(url, ann, ann.last('seated'))
    await eventually(() => back.frames.length > 0)
    expect(back.mirror.welcome.player).toBe(2)
    await expect.poll(() => seatsSeenBy(bo)).toEqual(['Ann here', 'Bo here'])
  })

  test('frees a seat, and then closes, when nobody comes back', async () => {
    settings.waits = { ...defaultWaits, lobbySeatMs: 1, emptyLobbyMs: 500 }
    const { ann, bo } = await gather()
    ann.socket.close()
    await expect.poll(() => seatsSeenBy(bo)).toEqual(['Bo here'])
    bo.socket.close()
    await eventually(() => matchMaker.stats.local.roomCount === 0)
  })

  test('gives a new tab the one vacant seat of its browser, and never another', async () => {
    const { ann, bo } = await gather()
    const cy = await Guest.join(url, ann, { name: 'Cy' })
    const keys = [ann, bo].map((guest) => guest.last('seated').key)
    await expect(Guest.join(url, ann, { keys })).rejects.toThrow('Choose a seat')
    bo.socket.close()
    await expect.poll(() => seatsSeenBy(cy)).toEqual(['Ann here', 'Bo away', 'Cy here'])
    const back = await Guest.join(url, ann, { keys })
    expect((await eventually(() => back.last('seated'))).name).toBe('Bo')

    for (const { socket } of [ann, back]) socket.close()
    await expect.poll(() => seatsSeenBy(cy)).toEqual(['Ann away', 'Bo away', 'Cy here'])
    await expect(Guest.join(url, ann, { keys })).rejects.toThrow('Choose a seat')
  })

  test('gives a repeated request the same seat', async () => {
    const ann = await Guest.create(url, 'Ann')
    const first = await Guest.join(url, ann, { name: 'Bo', key: 'chosen by the page' })
    await Guest.join(url, ann, { name: 'Bo', key: 'chosen by the page' })
    expect((await eventually(() => first.closed)).code).toBe(Closed.replaced)
    expect(seatsSeenBy(ann)).toEqual(['Ann here', 'Bo here'])
  })
})

test('the computer stands in until its player is back, and the replay stays exact', async () => {
  settings.waits = { ...defaultWaits, standInMs: 200 }
  const { ann, bo } = await beginMatch(url)
  bo.send({ kind: 'share', ally: 2, granted: true })
  ann.socket.close()
  await expect.poll(() => seatsSeenBy(bo)).toEqual(['Ann standIn', 'Bo here'])
  const owned = world.ownedBy(2).length
  await eventually(() => world.ownedBy(2).length > owned)
  expect(world.mayCommand(5, 2)).toBe(false)

  const back = await Guest.join(url, ann, ann.last('seated'))
  await eventually(() => back.frames.length > 0)
  settings.speed = 200
  const { replay } = await eventually(() => back.last('replay'))
  const ticks = JSON.parse(replay).content.inputs.map(([tick]) => tick)
  expect(Math.max(...ticks)).toBeLessThanOrEqual(back.frames[0].tick)
  expect(hashOf(playReplay(content, replay))).toBe(hashOf(world))
}, 30_000)

test('after a match, everyone gets its replay and can play again', async () => {
  const { ann, bo } = await beginMatch(url)
  expect(await bo.refusalOf({ kind: 'again' })).toMatch('has not ended')
  expect(bo.last('replay')).toBeUndefined()
  world.progress.ending = { result: 'defeat', reason: 'The test is over.' }
  await eventually(() => ann.last('replay') && bo.last('replay'))
  await expect(Guest.join(url, ann, { name: 'Cy' })).rejects.toThrow('This match has ended')
  const back = await Guest.join(url, ann, ann.last('seated'))
  await eventually(() => back.last('replay'))

  bo.send({ kind: 'again' })
  await eventually(() => bo.last('room').starter === 1)
  const cy = await Guest.join(url, ann, { name: 'Cy' })
  bo.send({ kind: 'begin' })
  for (const guest of [back, bo, cy]) {
    await eventually(() => guest.last('room')?.matches === 2 && guest.mirror?.hud.outcome === null)
  }
})
