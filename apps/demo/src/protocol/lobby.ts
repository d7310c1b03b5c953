import * as v from 'valibot'
import { clientMessageSchema } from './commands'
import type { ServerMessage } from './messages'

export const roomName = 'beaconfall'

/** The one Colyseus message type that either side uses. Each message names its own `kind`. */
export const channel = 0

/** A room sends `alive` this often, so that a client can tell a quiet room from a dead connection. */
export const heartbeatMs = 2000

export const maxNameLength = 24

/** The most keys that a client may offer at once. */
export const maxKeys = 20

const readsAs = new Intl.Collator('en', { sensitivity: 'accent' }).compare

/** Names are the same if they differ only in case, in width or in characters that are not drawn. */
export function isSameName(a: string, b: string): boolean {
  return readsAs(a, b) === 0
}

const nameRule = `A name needs 1 to ${maxNameLength} characters, on one line.`

/** The secret of a seat. Sending it takes that seat back. */
const key = v.pipe(v.string(), v.maxLength(64))

/** Asks for the seat with this key, or else for a new seat. The new seat gets that key, if given. */
export const joinSchema = v.object(
  {
    name: v.pipe(
      v.string(nameRule),
      v.trim(),
      v.regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, nameRule),
      v.transform((name) => name.replace(/\p{Zs}+/gu, ' ')),
      v.check((name) => !isSameName(name.replaceAll(' ', ''), ''), nameRule),
      v.maxLength(maxNameLength, nameRule),
    ),
    key: v.optional(key),
  },
  nameRule,
)

/**
 * A new tab does not know which of its browser's seats is its own, so it offers all their keys. It
 * gets a seat only if exactly one of them is vacant.
 */
export const returnSchema = v.object({ keys: v.pipe(v.array(key), v.maxLength(maxKeys)) })

export type JoinOptions = v.InferInput<typeof joinSchema | typeof returnSchema>

export const toRoomSchema = v.variant('kind', [
  clientMessageSchema,
  // Only the lobby's `starter` may send it.
  v.strictObject({ kind: v.literal('begin') }),
  // Goes back to the lobby once the match has ended.
  v.strictObject({ kind: v.literal('again') }),
])

export type ToRoom = v.InferOutput<typeof toRoomSchema>

export interface SeatView {
  /** A person types it, so show it only as text. */
  readonly name: string
  /** The person's player number in the match. It is null while the person is in the lobby. */
  readonly player: number | null
  /** `standIn` means away for so long that the computer plays for this person. */
  readonly presence: 'here' | 'away' | 'standIn'
}

/** Who is in the room. It is sent whenever that changes, and before every welcome. */
export interface RoomView {
  readonly kind: 'room'
  /** The seats that people have taken. The computer plays the rest. */
  readonly seats: readonly SeatView[]
  /** The index of the seat that receives this message. */
  readonly seat: number
  /** The index of the seat that may start the next match, or -1. */
  readonly starter: number
  /** How many matches have begun in this room. */
  readonly matches: number
}

export type FromRoom =
  | ServerMessage
  | RoomView
  | { readonly kind: 'seated'; readonly name: string; readonly key: string }
  | { readonly kind: 'alive' }
  /** `replay` is JSON text. It comes only when the match has ended, because it shows everything. */
  | { readonly kind: 'replay'; readonly replay: string }
  | { readonly kind: 'refused'; readonly message: string }

/** WebSocket close codes after which a client should not reconnect by itself. */
export const Closed = { roomOver: 4000, misbehaved: 4100, replaced: 4101 } as const
