import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { content } from '../src/node/game-files'
import { commandSchema } from '../src/protocol/commands'
import { distance, mapSize } from '../src/protocol/space'
import { digest } from '../src/sim/files/envelope'
import { playReplay } from '../src/sim/files/replay'
import { hashOf, loadMatch, saveMatch } from '../src/sim/files/save'
import { playUntil } from '../src/sim/match'
import { gloom } from '../src/sim/players'
import { Session } from '../src/sim/session'
import { Inbox, newMatch, quietMatch } from './play'

const played = (world: ReturnType<typeof newMatch>, tick?: number) => {
  playUntil(world, tick)
  return world
}

describe('a whole match', () => {
  test('the computer wins on most seeds', () => {
    const results = [1, 2, 3, 4, 5].map((seed) => played(newMatch(seed)).progress.ending?.result)
    expect(results.filter((result) => result === 'victory').length).toBeGreaterThanOrEqual(4)
  })

  test.each([1, 2, 3])('doing nothing loses, seed %i', (seed) => {
    expect(played(newMatch(seed, ['Idle'])).progress.ending?.result).toBe('defeat')
  })

  test('a client’s copy of its queues and army is right throughout', () => {
    const world = newMatch(2)
    const inbox = new Inbox()
    const session = new Session(world, (_, message) => inbox.receive(message))
    const [{ player }] = world.defenders
    session.join(player)
    while (!world.progress.ending) {
      session.advance(1000, 3)
      const owned = world.ownedBy(player).map(({ id }) => id)
      const queues = owned.map((id) => [id, world.production.view(id)])
      expect(inbox.mirror.queues).toEqual(
        new Map(queues.filter(([, { state }]) => state !== 'idle')),
      )
      const seen = [...inbox.mirror.entities.values()].filter(({ owner }) => owner === player)
      expect(new Set(seen.map(({ id }) => id))).toEqual(new Set(owned))
    }
  })

  test('the Gloom’s creatures are not sent until a defender can see them', () => {
    const { world, me, wait } = quietMatch()
    wait(30)
    const [hidden] = world.ownedBy(gloom).filter(({ type }) => type.speed > 0)
    expect(me.inbox.mirror.entities.has(hidden.id)).toBe(false)
    Object.assign(me.give('glow', 0, 3), { x: hidden.x, y: hidden.y - 500 })
    wait(0.1)
    expect(me.inbox.mirror.entities.has(hidden.id)).toBe(true)
  })

  test('a seed gives one hash, however often the match is saved and loaded', () => {
    let world = newMatch(7)
    for (let tick = 777; tick < 6000; tick += 777) {
      world = loadMatch(content, saveMatch(played(world, tick)))
    }
    expect(hashOf(played(world))).toBe(hashOf(played(newMatch(7))))
    expect(hashOf(newMatch(8))).not.toBe(hashOf(newMatch(7)))
  })
})

describe('saves', () => {
  const fixture = readFileSync(new URL('fixtures/save-format-1.json', import.meta.url), 'utf8')

  test('format 1 opens whole, and plays to its end', () => {
    const world = loadMatch(content, fixture)
    const { setup, entities, economy, production, timers, dialogs, boards, ...state } =
      JSON.parse(fixture).content
    const saved = JSON.parse(saveMatch(world)).content
    const { strings, ...ruleset } = setup.ruleset
    expect(saved).toMatchObject({
      ...state,
      setup: { ...setup, ruleset },
      entities: entities.map(({ interrupted, ...entity }) => entity),
    })
    expect(saved.setup.ruleset.economy.taxRounding).toBe('down')
    // Each package opens its own format 1 snapshot.
    const plain = newMatch(setup.seed)
    const members = { economy, production, timers, dialogs, boards }
    for (const [name, snapshot] of Object.entries(members)) {
      plain[name].restore(snapshot)
      expect(saved.timeline.members[name]).toEqual(plain[name].snapshot())
    }
    expect(saved.timeline.members.production.entities).toMatchObject(production.entities)
    expect(played(world).progress.ending).not.toBeNull()
  })

  test('one that an editor has reformatted opens', () => {
    const edited = `\ufeff${JSON.stringify(JSON.parse(fixture), null, 2).replaceAll('\n', '\r\n')}`
    expect(hashOf(loadMatch(content, edited))).toBe(hashOf(loadMatch(content, fixture)))
  })

  const resealed = (change: object) => {
    const file = JSON.parse(fixture)
    const content = { ...file.content, ...change }
    return JSON.stringify({ ...file, content, checksum: digest(content) })
  }

  test('a format 1 builder and levy go back to their work', () => {
    const { entities } = JSON.parse(fixture).content
    const [builder, levy] = entities.filter(({ order }) => order.kind === 'mine')
    const work = [builder.order, levy.order]
    const at = { x: 2048, y: 2048 }
    Object.assign(builder, { interrupted: work[0], order: { kind: 'build', type: 'farm', at } })
    Object.assign(levy, { interrupted: work[1], order: { kind: 'guard', at }, type: 'mili' })
    const world = loadMatch(content, resealed({ entities }))
    expect(world.entities.get(builder.id)).toMatchObject({ queued: [work[0]], shelved: [] })
    expect(world.entities.get(levy.id)).toMatchObject({ queued: [], shelved: [work[1]] })
  })

  test.each([
    ['cut short', fixture.slice(0, -40), /not a whole Beaconfall save/],
    ['with a digit changed', fixture.replace('"tick":3', '"tick":4'), /checksum/],
    ['from a later game', fixture.replace('"version":1', '"version":3'), /format 3/],
    ['with a field retyped', resealed({ entities: [{ id: 'x' }] }), /entities\.0\.id/],
    ['with a bad snapshot', resealed({ economy: {} }), /economy/],
  ])('one %s is refused', (_, text, message) => {
    expect(() => loadMatch(content, text)).toThrow(message)
  })
})

test('units go round a building, and do not stand inside each other', () => {
  const { world, me, wait } = quietMatch()
  const army = Array.from({ length: 12 }, () => me.give('pike', 0, -3))
  const at = { x: me.hall.x, y: me.hall.y + 250 }
  me.send({ kind: 'order', units: army.map(({ id }) => id), at })
  for (let step = 0; step < 120; step++) {
    wait(0.1)
    expect(army.filter(({ x, y }) => !world.grid.fits(x, y))).toEqual([])
  }
  for (const unit of army) {
    expect(distance(unit, at)).toBeLessThan(200)
    const gaps = army.flatMap((other) => (other === unit ? [] : distance(unit, other)))
    expect(Math.min(...gaps)).toBeGreaterThan(unit.type.radius * 1.9)
  }
})

test('any well-formed commands leave a match that saves, and replays to the same hash', () => {
  const id = fc.integer({ min: 0, max: 90 })
  const coordinate = fc.oneof(fc.double({ min: 0, max: mapSize, noNaN: true }), fc.nat(mapSize))
  const at = fc.record({ x: coordinate, y: coordinate })
  const type = fc.constantFrom(...content.blurbs.keys(), 'nope')
  const units = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 3 })
  const own = fc.oneof(fc.integer({ min: 4, max: 11 }), id)
  const queue = fc.boolean()
  const shapes = {
    order: { units, at, target: id, queue },
    attack: { units, at, target: id, queue, force: fc.boolean() },
    stop: { units },
    muster: { units },
    build: { builder: own, type, at, queue },
    produce: { producer: own, type, batch: fc.boolean() },
    revive: { producer: own, hero: id },
    cancel: { producer: own, item: id },
    move: { producer: own, item: id, slot: fc.nat(9) },
    rally: { producer: own, at, target: id },
    share: { ally: fc.nat(9), granted: fc.boolean() },
  }
  const command = fc.oneof(
    ...Object.entries(shapes).map(([kind, shape]) =>
      fc.record({ kind: fc.constant(kind), ...shape }),
    ),
  )
  const script = fc.array(fc.tuple(fc.nat(1), command), { minLength: 300, maxLength: 400 })
  fc.assert(
    fc.property(script, (commands) => {
      const world = newMatch(3, ['Ann', 'Bo'])
      const session = new Session(world, () => {})
      for (const { player } of world.defenders) session.join(player)
      for (const [seat, message] of commands) {
        const { player } = world.defenders[seat]
        session.receive(player, v.parse(commandSchema, message))
        session.receive(player, { kind: 'focus', entity: world.tick % 60 })
        session.advance(400, 1)
      }
      expect(hashOf(loadMatch(content, saveMatch(world)))).toBe(hashOf(world))
      expect(hashOf(playReplay(content, session.replay()))).toBe(hashOf(world))
    }),
    { numRuns: 12, endOnFailure: true },
  )
})
