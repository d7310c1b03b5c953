import { Client, ErrorCode, type Room } from 'colyseus.js'
import { type JoinOptions, roomName } from '../../protocol/lobby'

/** The server has answered with a refusal, so there is no use in asking again. */
export class Refused extends Error {}

/** The room has closed. */
export class RoomGone extends Refused {}

/** Closes its socket when the signal aborts, even if the socket is still opening. */
class AbortableClient extends Client {
  readonly #signal: AbortSignal

  constructor(signal: AbortSignal) {
    super(location.origin)
    this.#signal = signal
  }

  protected override createRoom<State>(name: string): Room<State> {
    const room = super.createRoom<State>(name)
    this.#signal.addEventListener('abort', () => {
      room.onError.invoke(0, 'The request was given up.')
      room.removeAllListeners()
      room.connection.close()
    })
    return room
  }
}

function errorFor({ code, message }: { code?: unknown; message: string }): Error {
  if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) return new RoomGone(message)
  return code === ErrorCode.AUTH_FAILED ? new Refused(message) : new Error(message)
}

/**
 * Makes one attempt to join a room, or to create one if there is no id. The signal ends the attempt
 * or the connection. Colyseus's own `joinById` cannot be ended, and a late answer to it would take
 * the seat from a newer connection.
 */
export async function dial(
  roomId: string | null,
  options: JoinOptions,
  signal: AbortSignal,
): Promise<Room> {
  const path = roomId === null ? `create/${roomName}` : `joinById/${roomId}`
  const body = JSON.stringify(options)
  const response = await fetch(`/matchmake/${path}`, { method: 'POST', body, signal })
  const answer = await response.json()
  signal.throwIfAborted()
  if (answer.error) throw errorFor({ code: answer.code, message: answer.error })
  return new AbortableClient(signal).consumeSeatReservation(answer).catch((error: Error) => {
    throw errorFor(error)
  })
}
