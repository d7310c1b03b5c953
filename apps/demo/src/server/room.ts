import { randomUUID } from 'node:crypto'
import { type Client, ErrorCode, logger, matchMaker, Room, ServerError } from '@colyseus/core'
import * as v from 'valibot'
import {
  Closed,
  channel,
  type FromRoom,
  joinSchema,
  type ToRoom,
  toRoomSchema,
} from '../protocol/lobby'
import { stepMs } from '../protocol/space'
import { maxSeats } from '../sim/players'
import { Session } from '../sim/session'
import type { World } from '../sim/world'
import { guardSocket } from './guards'

/** The settings that a server gives to all its rooms. */
export interface RoomSettings {
  /** Starts a match for these people, in seat order. */
  startMatch(names: readonly string[]): World
  /** Game seconds to each real second. */
  readonly speed: number
  /** The most rooms in this process. */
  readonly maxRooms: number
  /** Is called with the time that each step took, in ms, including the sending. */
  onStep?(ms: number, world: World): void
}

interface Seat {
  readonly name: string
  /** Only the person who took this seat knows it. */
  readonly key: string
  client: Client | undefined
  /** It is set when the match begins. */
  player: number | undefined
}

/** How long an empty room waits, and the longest that any room lasts. */
const emptyLobbyMs = 20_000
const emptyMatchMs = 180_000
const lifetimeMs = 3_600_000

/** WebSocket's close code for a fault in the server. The page reconnects after it. */
const internalError = 1011

/**
 * A client that has missed a message is disconnected. It gets the whole state when it reconnects.
 */
function send(client: Client | undefined, message: FromRoom): void {
  try {
    client?.send(channel, message)
  } catch (error) {
    logger.error(`Could not send to client ${client?.sessionId}`, error)
    client?.leave(internalError)
  }
}

/** A lobby, and then one match. It handles the connections; the rules are all in `Session`. */
export class MatchRoom extends Room {
  // The match goes on even if everyone is disconnected for a moment.
  override autoDispose = false
  // There is no shared state to patch: each client gets its own frames.
  override patchRate = 0

  #settings!: RoomSettings
  #seats: Seat[] = []
  #session: Session | undefined
  #emptyMs = 0
  readonly #hasReplay = new WeakSet<Client>()

  override async onCreate({ settings }: { settings: RoomSettings }): Promise<void> {
    if (matchMaker.stats.local.roomCount >= settings.maxRooms) {
      this.clock.stop()
      throw new ServerError(ErrorCode.MATCHMAKE_UNHANDLED, 'This server is full. Try again later.')
    }
    this.#settings = settings
    // Players can join the room only through its link.
    await this.setPrivate()
    this.onMessage(channel, (client, data: unknown) => {
      const message = v.safeParse(toRoomSchema, data, { abortEarly: true })
      const refusal = message.success ? this.#receive(client, message.output) : explain(message)
      if (refusal) send(client, { kind: 'refused', message: refusal })
    })
    this.setSimulationInterval((ms) => this.#tick(ms), stepMs)
  }

  override onJoin(client: Client, options: unknown): void {
    const parsed = v.safeParse(joinSchema, options)
    if (!parsed.success) throw new ServerError(ErrorCode.AUTH_FAILED, parsed.issues[0].message)
    const { name, key } = parsed.output
    const seat = this.#seats.find((taken) => taken.key === key) ?? this.#addSeat(name)
    // The server may not have noticed yet that the old connection is dead.
    seat.client?.leave(Closed.replaced, 'This seat was taken back from another page.')
    seat.client = client
    guardSocket(client)
    send(client, { kind: 'seated', key: seat.key })
    if (seat.player === undefined) this.#showLobby()
    else this.#session?.join(seat.player)
  }

  override onLeave(client: Client): void {
    const seat = this.#seatOf(client)
    if (!seat) return
    seat.client = undefined
    if (seat.player !== undefined) {
      this.#session?.leave(seat.player)
      return
    }
    this.#seats = this.#seats.filter((other) => other !== seat)
    this.#showLobby()
  }

  /** With this method defined, an error in one room does not stop the other rooms. */
  override onUncaughtException(error: Error, method: string): void {
    if (error.cause instanceof ServerError) return
    logger.error(`Room ${this.roomId} failed in ${method}`, error)
    void this.disconnect()
  }

  #seatOf(client: Client): Seat | undefined {
    return this.#seats.find((seat) => seat.client === client)
  }

  #addSeat(name: string): Seat {
    if (this.#session) throw new ServerError(ErrorCode.AUTH_FAILED, 'This match has begun.')
    if (this.#seats.length === maxSeats) {
      throw new ServerError(ErrorCode.AUTH_FAILED, 'Every seat is taken.')
    }
    const seat = { name, key: randomUUID(), client: undefined, player: undefined }
    this.#seats.push(seat)
    return seat
  }

  #showLobby(): void {
    const names = Array.from({ length: maxSeats }, (_, seat) => this.#seats[seat]?.name ?? null)
    for (const [seat, { client }] of this.#seats.entries()) {
      send(client, { kind: 'lobby', names, seat })
    }
  }

  /** Returns the reason if the message is refused. */
  #receive(client: Client, message: ToRoom): string | undefined {
    const seat = this.#seatOf(client)
    const session = this.#session
    if (message.kind === 'begin') {
      if (session) return 'This match has begun.'
      if (seat !== this.#seats[0]) return 'Only the first seat can begin the match.'
      this.#begin()
    } else if (!session || seat?.player === undefined) return 'The match has not begun.'
    else if (message.kind !== 'replay') session.receive(seat.player, message)
    else if (!session.world.progress.ending) return 'The replay comes when the match has ended.'
    else if (this.#hasReplay.has(client)) return 'The replay has been sent.'
    else {
      this.#hasReplay.add(client)
      send(client, { kind: 'replay', replay: session.replay() })
    }
    return undefined
  }

  #begin(): void {
    const world = this.#settings.startMatch(this.#seats.map(({ name }) => name))
    const session = new Session(world, (player, message) =>
      send(this.#seats.find((seat) => seat.player === player)?.client, message),
    )
    this.#session = session
    for (const [index, { player }] of world.defenders.entries()) {
      const seat = this.#seats[index]
      if (!seat) continue
      seat.player = player
      session.join(player)
    }
  }

  #tick(ms: number): void {
    this.#emptyMs = this.clients.length > 0 ? 0 : this.#emptyMs + ms
    const patience = this.#session ? emptyMatchMs : emptyLobbyMs
    if (this.#emptyMs > patience || this.clock.elapsedTime > lifetimeMs) void this.disconnect()
    if (!this.#session) return
    const start = performance.now()
    this.#session.advance(ms, this.#settings.speed)
    this.#settings.onStep?.(performance.now() - start, this.#session.world)
  }
}

function explain({
  issues: [issue],
}: {
  issues: readonly [v.BaseIssue<unknown>, ...unknown[]]
}): string {
  return `Bad message at ${v.getDotPath(issue) ?? 'its root'}: ${issue.message}`
}
