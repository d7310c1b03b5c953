import type { TextStyle } from '@rtskit/texttag'
import { combat } from '@rtskit/texttag/presets'
import { LabelTable } from '@rtskit/texttag/wire'
import type { Ruleset } from './messages'

const lettering: TextStyle = {
  fontWeight: 800,
  outline: { color: '#17122b', width: 2 },
  shadow: false,
}

const hit: TextStyle = { ...combat, ...lettering, font: 'Nunito, sans-serif', fontSize: 16 }

export const combatStyles = {
  /** Damage that the defenders deal, and that they take. */
  dealt: hit,
  taken: { ...hit, color: '#ff9a8a' },
  critical: { ...hit, color: '#ff5540', fontSize: 26 },
  miss: { ...hit, color: '#b8c4dc' },
} satisfies Record<string, TextStyle>

/** The gain styles from the rules, with the game's font. */
export function gainStyles({ styles }: Ruleset): Record<string, TextStyle> {
  return Object.fromEntries(
    Object.entries(styles).map(([name, style]) => [name, { ...style, ...lettering }]),
  )
}

/**
 * The server and the client build the same table from the welcome message, so a label can name its
 * font in two bytes.
 */
export function labelTable(ruleset: Ruleset): LabelTable {
  return new LabelTable({ ...gainStyles(ruleset), ...combatStyles })
}
