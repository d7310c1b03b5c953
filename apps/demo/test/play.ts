import { decodeLabel } from '@rtskit/texttag/wire'
import { content, ruleset } from '../src/node/game-files'
import type { ClientMessage } from '../src/protocol/commands'
import { labelTable } from '../src/protocol/labels'
import type { Effect, Frame, ServerMessage } from '../src/protocol/messages'
import { Mirror } from '../src/protocol/mirror'
import { distance, type Point, stepMs, tileCenter } from '../src/protocol/space'
import { startMatch } from '../src/sim/match'
import { wilds } from '../src/sim/players'
import { Session } from '../src/sim/session'
import { fillSeats } from '../src/sim/setup'
import { findTree } from '../src/sim/units/gathering'
import { spawn } from '../src/sim/units/lifecycle'

/** All that one client has been sent. */
export class Inbox {
  mirror!: Mirror
  readonly frames: Frame[] = []

  receive(message: ServerMessage) {
    if (message.kind === 'welcome') this.mirror = new Mirror(message)
    else {
      this.frames.push(message)
      this.mirror.apply(message)
    }
  }

  get labels() {
    const table = labelTable(this.mirror.welcome.ruleset)
    return this.frames
      .flatMap(({ labels = [] }) => labels)
      .map((bytes) => decodeLabel(bytes, table))
  }

  get gains() {
    return this.labels.filter(({ text }) => text.startsWith('+'))
  }

  effects<Kind extends Effect['kind']>(kind: Kind) {
    return this.frames
      .flatMap(({ effects = [] }) => effects)
      .filter((effect): effect is Extract<Effect, { kind: Kind }> => effect.kind === kind)
  }

  texts(kind: 'error' | 'notice') {
    return this.effects(kind).map(({ text }) => text)
  }

  /** The entities of a type; by default, the client's own. */
  find(type: string, owner = this.mirror.welcome.player) {
    return [...this.mirror.entities.values()].filter(
      (entity) => entity.owner === owner && this.mirror.typeOf(entity).id === type,
    )
  }
}

export const newMatch = (seed: number, people: string[] = [], seats = 2) =>
  startMatch(content, { seed, seats: fillSeats(people, seats), ruleset })

/** A match of two people, whose settlers have been told to stand still. */
export function quietMatch() {
  const world = newMatch(1, ['Ann', 'Bo'])
  const inboxes = new Map<number, Inbox>()
  const session = new Session(world, (player, message) =>
    inboxes.get(player)?.receive(structuredClone(message)),
  )
  const [me, ally] = world.defenders.map(({ player }) => {
    const inbox = new Inbox()
    inboxes.set(player, inbox)
    session.join(player)
    const send = (message: ClientMessage) => {
      session.receive(player, message)
      session.advance(0, 1)
    }
    const settlers = inbox.find('sett')
    send({ kind: 'stop', units: settlers.map(({ id }) => id) })
    const hall = inbox.find('hall')[0]
    /** Creates an entity at no cost, the given number of tiles east and north of the hall. */
    const give = (type: string, east: number, north: number, owner = player) =>
      spawn(world, type, owner, { x: hall.x + east * 64, y: hall.y + north * 64 })
    const order = (unit: { id: number }, { x, y, id }: Point & { id?: number }) =>
      send({ kind: 'order', units: [unit.id], at: { x, y }, target: id })
    return { player, inbox, send, settlers, hall, give, order }
  })
  const wait = (seconds: number) => {
    for (let ms = 0; ms < seconds * 1000; ms += stepMs) session.advance(stepMs, 1)
  }
  const until = (done: () => unknown, seconds = 90) => {
    for (let ms = 0; !done(); ms += stepMs) {
      if (ms > seconds * 1000) throw new Error(`Not within ${seconds} s: ${done}`)
      session.advance(stepMs, 1)
    }
  }
  return { world, session, me, ally, wait, until }
}

/** A quiet match, with the first player's nearest mines and tree and one of its settlers. */
export function atWork() {
  const match = quietMatch()
  const { world, me } = match
  const mines = me.inbox
    .find('mine', wilds)
    .sort((a, b) => distance(a, me.hall) - distance(b, me.hall))
  const settler = world.entities.get(me.settlers[0].id)
  const tree = tileCenter(findTree(world, settler, settler))
  return { ...match, mines, settler, tree }
}
