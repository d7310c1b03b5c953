import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { computed, signal } from '@preact/signals'
import type { FromRoom, RoomView, SeatView, ToRoom } from '../../protocol/lobby'
import type { ServerMessage } from '../../protocol/messages'
import { isRoomId } from '../../protocol/room-id'
import type { Connection, SharedRoom } from '../connection'
import { Line, type Stop } from './line'
import { type RememberedSeat, remember, seatOfThisTab, seatsIn } from './remembered-seats'

/** How long the server's refusal of a message is shown. */
const refusalMs = 4000

/** A seat in a room. It takes the seat back after a lost connection, a reload or a closed tab. */
export class RoomLink implements Connection, SharedRoom {
  readonly room: SharedRoom = this
  readonly line = new Line((message, roomId) => this.#receive(message, roomId))
  readonly view = signal<RoomView | null>(null)
  /** Is set anew by each welcome, before the game sees it. `match` is the match's number. */
  readonly welcomed = signal<{ readonly match: number } | null>(null)
  /** The replay of the match that has ended, as JSON text. */
  readonly replay = signal<string | null>(null)
  readonly refusal = signal('')
  readonly isInMatch = computed(() => {
    const view = this.view.value
    return view !== null && view.seats[view.seat]?.player !== null
  })
  /** Why the line has stopped, if the player needs to know. */
  readonly stop = computed<Stop | undefined>(() => {
    const state = this.line.state.value
    if (typeof state === 'string') return undefined
    // If the server cannot tell which seat is this tab's, the page simply asks the player.
    return state.cause === 'refused' && this.#isGuessing ? undefined : state
  })
  seat: RememberedSeat | undefined
  /** The page chooses the key, so that a request whose answer was lost can be repeated. */
  readonly #newKey = bytesToHex(randomBytes(16))
  /** Holds the match's first messages until the game listens. */
  readonly #early: ServerMessage[] = []
  #deliver = (message: ServerMessage): void => void this.#early.push(message)
  #isGuessing = false

  /** The room in the address, if the page was opened by a link. */
  get roomId(): string | null {
    return new URLSearchParams(location.search).get('room')?.toLowerCase() ?? null
  }

  get isMistyped(): boolean {
    return this.roomId !== null && !isRoomId(this.roomId)
  }

  /** The seats that this browser has had in the room. */
  get knownSeats(): RememberedSeat[] {
    return this.roomId === null ? [] : seatsIn(this.roomId)
  }

  /** Takes back this tab's seat after a reload, or the seat of a tab that was closed. */
  resume(): void {
    const own = seatOfThisTab()
    const keys = this.knownSeats.map(({ key }) => key)
    if (own) this.line.open({ roomId: own.room, options: own }, true)
    else if (keys.length > 0) {
      this.#isGuessing = true
      this.line.open({ roomId: this.roomId, options: { keys } })
    }
  }

  /** Joins the room in the address, or creates one. With a key, it takes that seat back. */
  enter(name: string, key = this.#newKey): void {
    this.#isGuessing = false
    this.line.open({ roomId: this.roomId, options: { name, key } })
  }

  send(message: ToRoom): void {
    this.line.send(message)
  }

  listen(receive: (message: ServerMessage) => void): void {
    this.#deliver = receive
    for (const message of this.#early.splice(0)) receive(message)
  }

  presenceOf(player: number): SeatView['presence'] {
    return this.view.value?.seats.find((seat) => seat.player === player)?.presence ?? 'here'
  }

  readonly playAgain = (): void => this.send({ kind: 'again' })

  #receive(message: FromRoom, room: string): void {
    switch (message.kind) {
      case 'seated': {
        const { name, key } = message
        this.#isGuessing = false
        this.seat ??= { ...seatsIn(room).find((seat) => seat.key === key), room, name, key }
        remember(this.seat)
        break
      }
      case 'room':
        this.view.value = message
        break
      case 'replay':
        this.replay.value = message.replay
        break
      case 'refused':
        this.refusal.value = message.message
        setTimeout(() => {
          this.refusal.value = ''
        }, refusalMs)
        break
      case 'welcome':
        this.replay.value = null
        this.welcomed.value = { match: this.view.value?.matches ?? 0 }
        this.#deliver(message)
        break
      case 'frame':
        this.#deliver(message)
    }
  }
}
