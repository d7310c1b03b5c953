import { checkNonNegative, checkRecord, checkSpelling, checkString } from '../checks'
import { cssColor, toColor } from '../text'
import { defaultTheme, type PanelTheme, themeKeys } from './theme'

/** A theme with its lengths in CSS pixels and its colours as `'#rrggbbaa'`. */
export type PixelTheme = {
  readonly [Key in keyof PanelTheme]: PanelTheme[Key] extends number ? number : string
}

/** The height of the screen, in a theme's units. */
const screenHeight = 0.6

/** Checks the host's theme, fills in the defaults, and scales it to a screen of this height. */
export function toPixelTheme(theme: Partial<PanelTheme>, height: number): PixelTheme {
  checkRecord(theme, 'theme')
  checkSpelling(theme, themeKeys, 'theme')
  const scale = theme.scale ?? 1
  const pixels: Record<string, unknown> = { ...defaultTheme }
  for (const key of Object.keys(defaultTheme) as (keyof PanelTheme)[]) {
    const fallback = defaultTheme[key]
    const value = theme[key] ?? fallback
    if (typeof fallback === 'number') {
      if (value !== fallback) checkNonNegative(value, `theme.${key}`)
      pixels[key] = ((value as number) * height * scale) / screenHeight
    } else if (key === 'font') {
      checkString(value, 'theme.font')
      pixels[key] = value
    } else if (value !== fallback) {
      pixels[key] = cssColor(toColor(value as string, `theme.${key}`))
    }
  }
  return pixels as PixelTheme
}
