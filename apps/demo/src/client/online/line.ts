import { signal } from '@preact/signals'
import type { Room } from 'colyseus.js'
import {
  Closed,
  channel,
  type FromRoom,
  heartbeatMs,
  type JoinOptions,
  type ToRoom,
} from '../../protocol/lobby'
import { dial, Refused, RoomGone } from './dial'

/** After this much silence, an attempt has failed or a connection is lost. */
const silenceMs = 3 * heartbeatMs
const retryMs = 1000

/** How long a page keeps trying to get a seat, and to get one back. */
const joinPatienceMs = 10_000
const returnPatienceMs = 30_000

/** Why there is no connection, and nothing more is being tried. */
export interface Stop {
  readonly cause: 'refused' | 'unanswered' | 'closed' | 'replaced'
  readonly text: string
}

export type LineState = 'idle' | 'joining' | 'connected' | 'reconnecting' | Stop

const closed: Stop = { cause: 'closed', text: 'This room has closed.' }
const unanswered: Stop = { cause: 'unanswered', text: 'The game server does not answer.' }

/** The room and the seat to ask for. A `roomId` of null asks for a new room. */
export interface Destination {
  readonly roomId: string | null
  readonly options: JoinOptions
}

/** The connection to a seat. It notices a loss, tries to come back for a while, and then stops. */
export class Line {
  readonly state = signal<LineState>('idle')
  readonly #receive: (message: FromRoom, roomId: string) => void
  #destination!: Destination
  #room: Room | undefined
  #attempt = new AbortController()
  #timer: number | undefined
  #giveUpAt = 0

  constructor(receive: (message: FromRoom, roomId: string) => void) {
    this.#receive = receive
    addEventListener('online', () => {
      if (this.state.value === unanswered) this.retry()
    })
  }

  /** With `returning`, the page believes that the seat is already its own, and tries for longer. */
  open(destination: Destination, returning = false): void {
    this.#destination = destination
    this.state.value = returning ? 'reconnecting' : 'joining'
    this.#giveUpAt = performance.now() + (returning ? returnPatienceMs : joinPatienceMs)
    void this.#connect()
  }

  /** Asks again for the last seat. */
  retry(): void {
    this.open(this.#destination, true)
  }

  send(message: ToRoom): void {
    if (this.#room?.connection.isOpen) this.#room.send(channel, message)
  }

  async #connect(): Promise<void> {
    this.#hangUp()
    const { signal } = this.#attempt
    this.#after(silenceMs, () => this.#fail())
    try {
      this.#follow(await dial(this.#destination.roomId, this.#destination.options, signal))
    } catch (error) {
      if (signal.aborted) return
      if (error instanceof RoomGone) this.#stop(closed)
      else if (error instanceof Refused) this.#stop({ cause: 'refused', text: error.message })
      else this.#fail()
    }
  }

  #follow(room: Room): void {
    const { roomId } = room
    this.#room = room
    room.onMessage(channel, (message: FromRoom) => {
      if (message.kind === 'seated') {
        this.#destination = { roomId, options: { name: message.name, key: message.key } }
        this.state.value = 'connected'
      }
      this.#receive(message, roomId)
      // Counted from after the message, because opening a match can keep a slow machine busy.
      this.#after(silenceMs, () => this.#fail())
    })
    room.onLeave((code, reason = '') => {
      if (code === Closed.roomOver) this.#stop(closed)
      else if (code === Closed.replaced) this.#stop({ cause: 'replaced', text: reason })
      else if (code === Closed.misbehaved) this.#stop({ cause: 'refused', text: reason })
      else this.#fail()
    })
  }

  #fail(): void {
    this.#hangUp()
    if (this.state.value === 'connected') this.retry()
    else if (performance.now() < this.#giveUpAt) this.#after(retryMs, () => this.#connect())
    else this.#stop(unanswered)
  }

  #stop(stop: Stop): void {
    this.#hangUp()
    this.state.value = stop
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer)
    this.#timer = window.setTimeout(act, ms)
  }

  #hangUp(): void {
    clearTimeout(this.#timer)
    this.#attempt.abort()
    this.#attempt = new AbortController()
    this.#room = undefined
  }
}
