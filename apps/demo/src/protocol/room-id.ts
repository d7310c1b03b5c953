const digits = 10

/**
 * A room's id is a multiple of this prime, in base 36. One wrong character, or two neighbours that
 * are swapped, never gives another multiple. So a page can tell a mistyped link from a closed room.
 */
const prime = 1009

/** How many different ids there are. */
export const roomIdCount = Math.floor(36 ** digits / prime)

/** `index` is a whole number below `roomIdCount`. */
export function roomIdAt(index: number): string {
  return (index * prime).toString(36).padStart(digits, '0')
}

export function isRoomId(text: string): boolean {
  return (
    text.length === digits && /^[0-9a-z]+$/.test(text) && Number.parseInt(text, 36) % prime === 0
  )
}
