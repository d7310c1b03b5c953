import { Client, type Room } from 'colyseus.js'
import { vi } from 'vitest'
import { channel, type FromRoom, type JoinOptions, roomName } from '../src/protocol/lobby'
import { Inbox } from './play'

export const eventually = (check: () => unknown) =>
  vi.waitUntil(check, { timeout: 30_000, interval: 10 })

/** A real client, which keeps every byte and message that it is sent. */
export class Guest extends Inbox {
  readonly bytes: Buffer[] = []
  readonly messages: FromRoom[] = []
  readonly room: Room
  readonly socket: WebSocket
  closed: { code: number; reason?: string } | undefined

  constructor(room: Room) {
    super()
    this.room = room
    this.socket = room.connection.transport.ws
    this.socket.addEventListener('message', ({ data }) => this.bytes.push(Buffer.from(data)))
    room.onLeave((code, reason) => {
      this.closed = { code, reason }
    })
    room.onMessage(channel, (message: FromRoom) => {
      this.messages.push(message)
      if (message.kind === 'welcome' || message.kind === 'frame') this.receive(message)
    })
  }

  static async create(url: string, name: string) {
    return new Guest(await new Client(url).create(roomName, { name }))
  }

  static async join(url: string, { room }: Guest, options: JoinOptions) {
    return new Guest(await new Client(url).joinById(room.roomId, options))
  }

  send(message: unknown) {
    this.room.send(channel, message)
  }

  last(kind: FromRoom['kind']) {
    return this.messages.findLast((message) => message.kind === kind)
  }

  /** Sends a message and returns the server's reason for refusing it. */
  async refusalOf(message: unknown) {
    const before = this.last('refused')
    this.send(message)
    await eventually(() => this.last('refused') !== before)
    return this.last('refused').message
  }

  async playFor(ticks: number) {
    const end = this.mirror.tick + ticks
    await eventually(() => this.mirror.tick >= end)
  }
}

/** Two people in a match that has begun. The second may connect through another address. */
export async function beginMatch(url: string, otherUrl = url) {
  const ann = await Guest.create(url, 'Ann')
  const bo = await Guest.join(otherUrl, ann, { name: 'Bo' })
  ann.send({ kind: 'begin' })
  await eventually(() => ann.frames.length > 0 && bo.frames.length > 0)
  return { ann, bo }
}
