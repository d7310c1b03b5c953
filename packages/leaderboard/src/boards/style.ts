import { checkBoolean, checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'
import type { BoardStyle } from '../types/options'

export const defaultStyle: BoardStyle = {
  showLabel: true,
  showNames: true,
  showValues: true,
  showIcons: true,
  showRanks: false,
}

const styleKeys: KnownKeys<BoardStyle> = {
  showLabel: 'boolean',
  showNames: 'boolean',
  showValues: 'boolean',
  showIcons: 'boolean',
  showRanks: 'boolean',
}

/** Checks the host's changes, and returns a frozen style that includes them. */
export function mergeStyle(style: BoardStyle, changes: Partial<BoardStyle>): BoardStyle {
  checkRecord(changes, 'style')
  checkSpelling(changes, styleKeys, 'style')
  const merged = { ...style }
  for (const key of Object.keys(style) as (keyof BoardStyle)[]) {
    const shown = changes[key]
    if (shown === undefined) continue
    checkBoolean(shown, key)
    merged[key] = shown
  }
  return Object.freeze(merged)
}
