import { checkOneOf, checkSpelling, checkString, isInRange, numberInRange, reject } from '../checks'
import { cssColor, toColor } from '../text'
import { placements } from './placement'
import { type DefaultTheme, defaultTheme, type PanelTheme, themeKeys } from './theme'

/** A theme with its lengths in CSS pixels and its colours as `'#rrggbbaa'`. */
export type PixelTheme = Required<Omit<DefaultTheme, 'scale'>>

/** The height of the screen, in screen units. */
const screenHeight = 0.6

// A value past one of these limits can only be a mistake, such as 16 written for 16 pixels.
const maxScale = 20
const maxPixels = 10_000
const maxUnitsAcross = 0.999
const maxUnitsWide = 2.4

const pixelLength = /^(?:\d+|\d*\.\d+)px$/

/** Reads a length such as `'16px'`. Returns `undefined` for anything else. */
function parsePixels(value: unknown): number | undefined {
  if (typeof value !== 'string' || !pixelLength.test(value)) return undefined
  const pixels = Number.parseFloat(value)
  return pixels <= maxPixels ? pixels : undefined
}

function toMinFontSize(value: unknown): number {
  const pixels = parsePixels(value) ?? value
  if (pixels === 0 || isInRange(pixels, 1, maxPixels)) return pixels
  return reject('minFontSize', `0, or from 1 to ${maxPixels} pixels`, value)
}

/** Checks the host's theme, fills in the defaults, and scales it to a screen of this height. */
export function toPixelTheme(theme: Partial<PanelTheme>, height: number): PixelTheme {
  checkSpelling(theme, themeKeys, 'theme')
  const scale = numberInRange(theme.scale ?? 1, 0, maxScale, 'theme.scale')
  const minFontSize = toMinFontSize(theme.minFontSize ?? defaultTheme.minFontSize)
  const placement = theme.placement ?? defaultTheme.placement
  const font = theme.font ?? defaultTheme.font
  checkOneOf(placement, placements, 'placement')
  checkString(font, 'theme.font')

  const unit = (height * scale) / screenHeight
  const length = (key: keyof PanelTheme, pixelsPerUnit: number, max = screenHeight): number => {
    const value = theme[key] ?? defaultTheme[key]
    if (isInRange(value, 0, max)) return value * pixelsPerUnit
    const pixels = parsePixels(value)
    if (pixels !== undefined) return pixels * scale
    const units = `a number from 0 to ${max}, where the screen is ${screenHeight} high`
    return reject(`theme.${key}`, `pixels such as "16px" (up to ${maxPixels}), or ${units}`, value)
  }
  const color = (key: keyof PanelTheme & `${string}Color`): string => {
    const value = theme[key] ?? defaultTheme[key]
    return value === defaultTheme[key]
      ? defaultTheme[key]
      : cssColor(toColor(value, `theme.${key}`))
  }
  // Where the text stops shrinking, so does the space around it.
  const spaceUnit = Math.max(unit, minFontSize / defaultTheme.textFontSize)
  const right = length('right', unit, maxUnitsAcross)
  return {
    font,
    placement,
    minFontSize,
    titleFontSize: Math.max(minFontSize, length('titleFontSize', unit)),
    textFontSize: Math.max(minFontSize, length('textFontSize', unit)),
    titleColor: color('titleColor'),
    textColor: color('textColor'),
    mutedColor: color('mutedColor'),
    shadowColor: color('shadowColor'),
    backgroundColor: color('backgroundColor'),
    borderColor: color('borderColor'),
    highlightColor: color('highlightColor'),
    top: length('top', unit),
    right,
    bottom: theme.bottom === undefined ? right : length('bottom', unit),
    left: theme.left === undefined ? right : length('left', unit, maxUnitsAcross),
    borderWidth: length('borderWidth', spaceUnit),
    cornerRadius: length('cornerRadius', spaceUnit),
    gap: length('gap', spaceUnit),
    inset: length('inset', spaceUnit),
    padding: length('padding', spaceUnit),
    titleGap: length('titleGap', spaceUnit),
    minRowHeight: length('minRowHeight', spaceUnit),
    minWidth: length('minWidth', spaceUnit, maxUnitsWide),
  }
}
