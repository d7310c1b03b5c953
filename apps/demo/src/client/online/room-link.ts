import { signal } from '@preact/signals'
import { Client, ErrorCode, type Room } from 'colyseus.js'
import {
  Closed,
  channel,
  type FromRoom,
  type JoinOptions,
  type LobbyView,
  roomName,
  type ToRoom,
} from '../../protocol/lobby'
import type { ServerMessage } from '../../protocol/messages'
import type { Connection } from '../connection'
import { download } from '../download'

const retryMs = 1000

/**
 * A running match sends its countdown each second, so this much silence means that the connection
 * is lost.
 */
const silenceMs = 6000

/** The server has refused the request. After any other failure, the client tries again. */
const refusals: readonly unknown[] = [ErrorCode.MATCHMAKE_INVALID_ROOM_ID, ErrorCode.AUTH_FAILED]

function explain({ code, message }: { code?: unknown; message: string }): string {
  if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) return 'That room has closed.'
  // Colyseus's own codes. A lower one is an HTTP status or a closed socket.
  if (typeof code === 'number' && code > 4200) return message
  return 'No game server answers here. `pnpm serve` starts one.'
}

/** A seat in a room. It takes the seat back after a lost connection or a reload. */
export class RoomLink implements Connection {
  readonly status = signal<'outside' | 'joining' | 'seated' | 'reconnecting' | 'closed'>('outside')
  readonly lobby = signal<LobbyView | null>(null)
  readonly playing = signal(false)
  readonly ended = signal(false)
  readonly problem = signal('')
  readonly #client = new Client(location.origin)
  /** Holds the match's first messages until the game listens. */
  readonly #early: ServerMessage[] = []
  #deliver = (message: ServerMessage): void => void this.#early.push(message)
  #room: Room | undefined
  #name = ''
  #watchdog: number | undefined

  /** The room in the address, if the page was opened by a link. */
  get roomId(): string | null {
    return new URLSearchParams(location.search).get('room')
  }

  /** Takes back the seat that this tab had before a reload, if any. */
  resume(): void {
    const seat = sessionStorage.getItem(this.#storageKey)
    if (seat) void this.enter((JSON.parse(seat) as JoinOptions).name)
  }

  /** Joins the room in the address, or creates one. */
  async enter(name: string): Promise<void> {
    const returning = this.status.value === 'reconnecting'
    if (!returning) this.status.value = 'joining'
    this.#name = name
    const options = { ...JSON.parse(sessionStorage.getItem(this.#storageKey) ?? '{}'), name }
    const { roomId } = this
    try {
      this.#follow(
        await (roomId
          ? this.#client.joinById(encodeURIComponent(roomId), options)
          : this.#client.create(roomName, options)),
      )
    } catch (error) {
      const failure = error as Error & { code?: unknown }
      if (returning && !refusals.includes(failure.code)) setTimeout(() => this.enter(name), retryMs)
      else this.#stop(returning ? 'closed' : 'outside', explain(failure))
    }
  }

  send(message: ToRoom): void {
    if (this.#room?.connection.isOpen) this.#room.send(channel, message)
  }

  listen(receive: (message: ServerMessage) => void): void {
    this.#deliver = receive
    for (const message of this.#early.splice(0)) receive(message)
  }

  get #storageKey(): string {
    return `beaconfall-seat-${this.roomId}`
  }

  #follow(room: Room): void {
    this.#room = room
    const address = new URL(location.href)
    address.searchParams.set('room', room.roomId)
    history.replaceState(null, '', address)
    room.onMessage(channel, (message: FromRoom) => this.#receive(message))
    room.onLeave((code, reason) => {
      if (!Object.values<number>(Closed).includes(code)) this.#reconnect()
      else this.#stop('closed', reason || 'The room has closed.')
    })
  }

  #receive(message: FromRoom): void {
    if (message.kind === 'seated') {
      const seat: JoinOptions = { name: this.#name, key: message.key }
      sessionStorage.setItem(this.#storageKey, JSON.stringify(seat))
      this.status.value = 'seated'
      this.problem.value = ''
    } else if (message.kind === 'lobby') this.lobby.value = message
    else if (message.kind === 'refused') this.problem.value = message.message
    else if (message.kind === 'replay') download('beaconfall-replay.json', message.replay)
    else {
      if (message.kind === 'frame' && message.hud?.outcome) this.ended.value = true
      this.#deliver(message)
      this.playing.value = true
      clearTimeout(this.#watchdog)
      if (!this.ended.value) this.#watchdog = window.setTimeout(() => this.#reconnect(), silenceMs)
    }
  }

  #reconnect(): void {
    this.#stop('reconnecting', '')
    void this.enter(this.#name)
  }

  #stop(status: 'outside' | 'reconnecting' | 'closed', problem: string): void {
    clearTimeout(this.#watchdog)
    this.#room?.removeAllListeners()
    this.#room?.connection.close()
    this.#room = undefined
    this.status.value = status
    this.problem.value = problem
  }
}
