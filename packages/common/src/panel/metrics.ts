import { checkNonNegative, checkRecord, checkSpelling, checkString } from '../checks'
import { cssColor, toColor } from '../text'
import { defaultTheme, type PanelTheme, themeKeys } from './theme'

/** A theme with its lengths in CSS pixels and its colours as `'#rrggbbaa'`. */
export type Metrics = {
  readonly [Key in keyof PanelTheme]: PanelTheme[Key] extends number ? number : string
}

/** In a theme's units. */
const screenHeight = 0.6

export function toMetrics(theme: Partial<PanelTheme>, height: number): Metrics {
  checkRecord(theme, 'theme')
  checkSpelling(theme, themeKeys, 'theme')
  const scale = theme.scale ?? 1
  const metrics: Record<string, unknown> = { ...defaultTheme }
  for (const key of Object.keys(defaultTheme) as (keyof PanelTheme)[]) {
    const fallback = defaultTheme[key]
    const value = theme[key] ?? fallback
    if (typeof fallback === 'number') {
      if (value !== fallback) checkNonNegative(value, `theme.${key}`)
      metrics[key] = ((value as number) * height * scale) / screenHeight
    } else if (key === 'font') {
      checkString(value, 'theme.font')
      metrics[key] = value
    } else if (value !== fallback) {
      metrics[key] = cssColor(toColor(value as string, `theme.${key}`))
    }
  }
  return metrics as Metrics
}
