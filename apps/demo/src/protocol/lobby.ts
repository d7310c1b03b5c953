import * as v from 'valibot'
import { clientMessageSchema } from './commands'
import type { ServerMessage } from './messages'

export const roomName = 'beaconfall'

/** The one Colyseus message type that either side uses. Each message names its own `kind`. */
export const channel = 0

export const maxNameLength = 24

const nameRule = `A name needs 1 to ${maxNameLength} characters, on one line.`

export const joinSchema = v.object({
  name: v.pipe(
    v.string(nameRule),
    v.trim(),
    v.nonEmpty(nameRule),
    v.maxLength(maxNameLength, nameRule),
    v.regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, nameRule),
  ),
  /** The secret that was given with a seat. Sending it takes that seat back. */
  key: v.optional(v.string()),
})

export type JoinOptions = v.InferInput<typeof joinSchema>

export const toRoomSchema = v.variant('kind', [
  clientMessageSchema,
  // Only the player in the first seat may send it.
  v.strictObject({ kind: v.literal('begin') }),
  // Allowed only after the match has ended, because a replay shows everything.
  v.strictObject({ kind: v.literal('replay') }),
])

export type ToRoom = v.InferOutput<typeof toRoomSchema>

export interface LobbyView {
  readonly kind: 'lobby'
  /**
   * The names by seat, with null where the computer will play. People type them, so show them only
   * as text.
   */
  readonly names: readonly (string | null)[]
  /** The seat of the player who receives this message. */
  readonly seat: number
}

export type FromRoom =
  | ServerMessage
  | LobbyView
  | { readonly kind: 'seated'; readonly key: string }
  /** `replay` is JSON text. */
  | { readonly kind: 'replay'; readonly replay: string }
  | { readonly kind: 'refused'; readonly message: string }

/** WebSocket close codes after which a client should not reconnect by itself. */
export const Closed = { roomOver: 4000, misbehaved: 4100, replaced: 4101 } as const
