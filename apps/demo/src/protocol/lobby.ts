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
  /** The secret that came with a seat, to take that seat back. */
  key: v.optional(v.string()),
})

export type JoinOptions = v.InferInput<typeof joinSchema>

export const toRoomSchema = v.variant('kind', [
  clientMessageSchema,
  // From whoever has the first seat.
  v.strictObject({ kind: v.literal('begin') }),
  // Only once the match has ended, since a replay shows everything.
  v.strictObject({ kind: v.literal('replay') }),
])

export type ToRoom = v.InferOutput<typeof toRoomSchema>

export interface LobbyView {
  readonly kind: 'lobby'
  /** By seat; null where the computer will sit. Typed by people, so only ever shown as text. */
  readonly names: readonly (string | null)[]
  /** The receiver's own. */
  readonly seat: number
}

export type FromRoom =
  | ServerMessage
  | LobbyView
  | { readonly kind: 'seated'; readonly key: string }
  /** `replay` is JSON text. */
  | { readonly kind: 'replay'; readonly replay: string }
  | { readonly kind: 'refused'; readonly message: string }

/** WebSocket close codes after which a client should not come back by itself. */
export const Closed = { roomOver: 4000, misbehaved: 4100, replaced: 4101 } as const
