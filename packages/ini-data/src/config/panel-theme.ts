import type { Color } from '@rtskit/common/text'
import type { LayeredFields } from '../layers/fields'
import type { FdfFile, FdfProperty } from '../parsers/fdf'
import { rejectEntry } from '../parsers/values'
import { between, readNumber, share } from './number-ranges'
import { fontFamily } from './text-styles'
import type { GamePanelTheme } from './types'

const fontHeight = /* @__PURE__ */ between(0.001, 0.6)

function rejectProperty(property: FdfProperty, expected: string): never {
  return rejectEntry({ ...property, key: property.name, value: property.args.join(' ') }, expected)
}

function readSize(property: FdfProperty | undefined): number | undefined {
  if (!property) return undefined
  const size = property.args[1]
  return typeof size === 'number' && fontHeight.accepts(size)
    ? size
    : rejectProperty(property, `a font and ${fontHeight.expected}`)
}

function readColor(property: FdfProperty | undefined): Color | undefined {
  if (!property) return undefined
  const [red, green, blue, alpha = 1, extra] = property.args
  return [red, green, blue, alpha].map((channel) =>
    typeof channel === 'number' && share.accepts(channel) && extra === undefined
      ? Math.round(channel * 255)
      : rejectProperty(property, '3 or 4 numbers from 0 to 1'),
  ) as unknown as Color
}

/**
 * Reads a panel's theme from its frames. A leaderboard's rows have no frame: their font size is in
 * `[FontHeights]`, and the map's script sets their colours.
 */
export function panelTheme(
  panel: 'TimerDialog' | 'LeaderBoard',
  frames: FdfFile | undefined,
  fontHeights: LayeredFields,
  skin: LayeredFields,
): GamePanelTheme {
  const title = (name: string): FdfProperty | undefined => frames?.property(`${panel}Title`, name)
  const value = (name: string): FdfProperty | undefined => frames?.property(`${panel}Value`, name)
  const font = title('FrameFont')?.args[0]
  const theme = {
    font: font === undefined ? font : fontFamily(skin.text(`${font}`) || `${font}`),
    titleFontSize: readSize(title('FrameFont')),
    textFontSize: readSize(value('FrameFont')) ?? readNumber(fontHeights, panel, fontHeight),
    titleColor: readColor(title('FontColor')),
    textColor: readColor(value('FontColor')),
    shadowColor: readColor(title('FontShadowColor')),
  }
  return Object.fromEntries(Object.entries(theme).filter(([, part]) => part !== undefined))
}
