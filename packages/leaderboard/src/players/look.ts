import { checkRecord, checkSpelling, checkString, type KnownKeys } from '@rtskit/common/checks'
import { type Color, toColorOrNull } from '@rtskit/common/text'
import type { PlayerLook } from '../types/options'

/** A player's name, colour and icon, with every default filled in. */
export interface Look {
  readonly name: string
  readonly color: Color | null
  readonly icon: string | null
}

const lookKeys: KnownKeys<PlayerLook> = {
  name: 'string',
  color: ['string', 'number', 'array'],
  icon: 'string',
}

/** Checks and copies the host's look. Returns `undefined` if it holds only defaults. */
export function toLook(look: PlayerLook): Look | undefined {
  checkRecord(look, 'look')
  checkSpelling(look, lookKeys, 'look')
  const { name = '', icon = null } = look
  checkString(name, 'name')
  if (icon !== null) checkString(icon, 'icon')
  const color = toColorOrNull(look.color ?? null)
  return name || color || icon !== null ? { name, color, icon } : undefined
}
