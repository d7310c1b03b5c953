import { randomInt } from 'node:crypto'
import { type AuthContext, type Client, logger, Room, ServerError } from '@colyseus/core'
import * as v from 'valibot'
import {
  Closed,
  channel,
  type FromRoom,
  heartbeatMs,
  joinSchema,
  returnSchema,
  type ToRoom,
  toRoomSchema,
} from '../protocol/lobby'
import { roomIdAt, roomIdCount } from '../protocol/room-id'
import { stepMs } from '../protocol/space'
import { Session } from '../sim/session'
import type { World } from '../sim/world'
import { guardSocket } from './guards'
import { Refusal } from './refusal'
import type { RoomLimits, RoomQuota } from './room-quota'
import { addSeat, checkNameIsFree, onlyVacantSeat, type Seat, viewOf } from './seats'
import { standIn } from './stand-in'

/** The settings that a server gives to all its rooms. */
export interface RoomSettings extends RoomLimits {
  /** Starts a match for these people, in seat order. */
  startMatch(names: readonly string[]): World
  /** Game seconds to each real second. */
  readonly speed: number
  /** Replaces `defaultWaits`. */
  readonly waits?: Waits
  /** Is called with the time that each step took, in ms, including the sending. */
  onStep?(ms: number, world: World): void
}

/** How long a room waits, in ms of real time. */
export const defaultWaits = {
  /** For someone who is away from the lobby, before their seat is freed. */
  lobbySeatMs: 60_000,
  /** For someone who is away from a match, before the computer stands in. */
  standInMs: 30_000,
  /** For anyone to connect, before the room closes. */
  emptyLobbyMs: 60_000,
  emptyMatchMs: 180_000,
  /** For the next match to begin, before the room closes. */
  nextMatchMs: 3_600_000,
}

type Waits = Readonly<typeof defaultWaits>

/** The server gives `settings` and `quota`, and `onAuth` adds `address`. */
interface CreateOptions {
  readonly settings: RoomSettings
  readonly quota: RoomQuota
  readonly address?: string
}

const standInTurnMs = 1000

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

function readJoin(options: unknown): v.InferOutput<typeof joinSchema> {
  const parsed = v.safeParse(joinSchema, options)
  if (!parsed.success) throw new Refusal(parsed.issues[0].message)
  return parsed.output
}

/**
 * A lobby, then a match, and then the lobby again. It handles the connections; the rules are all in
 * `Session`.
 */
export class MatchRoom extends Room {
  // The match goes on even if everyone is disconnected for a moment.
  override autoDispose = false
  // There is no shared state to patch: each client gets its own frames.
  override patchRate = 0

  #settings!: RoomSettings
  #quota!: RoomQuota
  #seats: Seat[] = []
  #session: Session | undefined
  /** It is set when the match ends. */
  #replay: string | undefined
  #matches = 0
  #emptyMs = 0
  #sinceBeginMs = 0

  /** Only this step sees the request, and only the options reach the process that gets the room. */
  static override async onAuth(_: string, options: object, { ip }: AuthContext): Promise<true> {
    Object.assign(options, { address: ip })
    return true
  }

  override async onCreate(options: CreateOptions): Promise<void> {
    // A room whose creator would get no seat must not open.
    checkNameIsFree(readJoin(options).name, [])
    this.roomId = roomIdAt(randomInt(roomIdCount))
    this.#settings = options.settings
    this.#quota = options.quota
    // Players can join the room only through its link.
    await this.setPrivate()
    this.#quota.claim(this.roomId, String(options.address))
    this.onMessage(channel, (client, data: unknown) => {
      const message = v.safeParse(toRoomSchema, data, { abortEarly: true })
      const refusal = message.success ? this.#receive(client, message.output) : explain(message)
      if (refusal) send(client, { kind: 'refused', message: refusal })
    })
    this.setSimulationInterval((ms) => this.#tick(ms), stepMs)
    this.clock.setInterval(() => this.#playStandIns(), standInTurnMs)
    this.clock.setInterval(() => {
      for (const { client } of this.#seats) send(client, { kind: 'alive' })
    }, heartbeatMs)
  }

  override onJoin(client: Client, options: unknown): void {
    const seat = this.#seatFor(options)
    // The server may not have noticed yet that the old connection is dead.
    seat.client?.leave(Closed.replaced, 'Your seat is now open in another tab.')
    Object.assign(seat, { client, awayMs: 0, hasStandIn: false })
    guardSocket(client)
    send(client, { kind: 'seated', name: seat.name, key: seat.key })
    this.#showSeats()
    if (seat.player === null) return
    this.#session?.join(seat.player)
    this.#sendReplay(seat)
  }

  override onLeave(client: Client): void {
    const seat = this.#seatOf(client)
    if (!seat) return
    seat.client = undefined
    if (seat.player !== null) this.#session?.leave(seat.player)
    this.#showSeats()
  }

  override onDispose(): void {
    this.#quota.release(this.roomId)
  }

  /** With this method defined, an error in one room does not stop the other rooms. */
  override onUncaughtException(error: Error, method: string): void {
    if (method === 'onCreate') this.clock.stop()
    if (error.cause instanceof ServerError) return
    logger.error(`Room ${this.roomId} failed in ${method}`, error)
    void this.disconnect()
  }

  /** The lobby is open before the first match, and once someone has asked to play again. */
  get #isLobbyOpen(): boolean {
    return !this.#session || this.#seats.some(({ player }) => player === null)
  }

  /** The first person who is in the lobby and connected. */
  get #starter(): number {
    return this.#seats.findIndex(({ client, player }) => client && player === null)
  }

  #seatOf(client: Client): Seat | undefined {
    return this.#seats.find((seat) => seat.client === client)
  }

  #seatFor(options: unknown): Seat {
    if (v.is(returnSchema, options)) return onlyVacantSeat(this.#seats, options.keys)
    const { name, key } = readJoin(options)
    const own = this.#seats.find((seat) => seat.key === key)
    if (own) return own
    if (this.#isLobbyOpen) return addSeat(this.#seats, name, key)
    throw new Refusal(`This match has ${this.#replay ? 'ended' : 'begun'}.`)
  }

  #showSeats(): void {
    const room = { seats: this.#seats.map(viewOf), starter: this.#starter, matches: this.#matches }
    for (const [seat, { client }] of this.#seats.entries()) {
      send(client, { kind: 'room', seat, ...room })
    }
  }

  #sendReplay({ client }: Seat): void {
    if (this.#replay) send(client, { kind: 'replay', replay: this.#replay })
  }

  /**
   * Returns the reason if the message is refused. A second `begin` or `again` is no fault: on a slow
   * connection, a player clicks again before the answer to the first click has come.
   */
  #receive(client: Client, message: ToRoom): string | undefined {
    const seat = this.#seatOf(client)
    if (!seat) return undefined
    if (seat.player === null) {
      if (message.kind === 'again') return undefined
      if (message.kind !== 'begin') return 'The match has not begun.'
      if (seat !== this.#seats[this.#starter]) return 'Only the first seat can begin the match.'
      this.#begin()
    } else if (message.kind === 'again') {
      if (!this.#replay) return 'The match has not ended.'
      this.#session?.leave(seat.player)
      seat.player = null
      this.#showSeats()
    } else if (message.kind !== 'begin') this.#session?.receive(seat.player, message)
    return undefined
  }

  /** Everyone with a seat plays, including anyone who is away just now. */
  #begin(): void {
    const world = this.#settings.startMatch(this.#seats.map(({ name }) => name))
    const session = new Session(world, (player, message) =>
      send(this.#seats.find((seat) => seat.player === player)?.client, message),
    )
    this.#session = session
    this.#replay = undefined
    this.#matches++
    this.#sinceBeginMs = 0
    for (const [index, seat] of this.#seats.entries()) {
      seat.player = world.defenders[index]?.player ?? null
    }
    this.#showSeats()
    for (const { client, player } of this.#seats) {
      if (client && player !== null) session.join(player)
    }
  }

  #tick(ms: number): void {
    const waits = this.#settings.waits ?? defaultWaits
    this.#emptyMs = this.clients.length > 0 ? 0 : this.#emptyMs + ms
    this.#sinceBeginMs += ms
    const patience = this.#session ? waits.emptyMatchMs : waits.emptyLobbyMs
    if (this.#emptyMs > patience || this.#sinceBeginMs > waits.nextMatchMs) void this.disconnect()
    for (const seat of this.#seats) if (!seat.client) this.#waitFor(seat, ms, waits)
    if (this.#session) this.#advance(this.#session, ms)
  }

  #waitFor(seat: Seat, ms: number, { lobbySeatMs, standInMs }: Waits): void {
    seat.awayMs += ms
    if (this.#isLobbyOpen) {
      if (seat.awayMs < lobbySeatMs) return
      this.#seats = this.#seats.filter((other) => other !== seat)
    } else {
      if (seat.awayMs < standInMs || seat.hasStandIn) return
      seat.hasStandIn = true
    }
    this.#showSeats()
  }

  #playStandIns(): void {
    for (const { player, hasStandIn } of this.#seats) {
      if (this.#session && player !== null && hasStandIn) standIn(this.#session, player)
    }
  }

  #advance(session: Session, ms: number): void {
    const start = performance.now()
    session.advance(ms, this.#settings.speed)
    this.#settings.onStep?.(performance.now() - start, session.world)
    if (this.#replay || !session.world.progress.ending) return
    this.#replay = session.replay()
    for (const seat of this.#seats) this.#sendReplay(seat)
  }
}

function explain({
  issues: [issue],
}: {
  issues: readonly [v.BaseIssue<unknown>, ...unknown[]]
}): string {
  return `Bad message at ${v.getDotPath(issue) ?? 'its root'}: ${issue.message}`
}
