import type { KnownKeys } from '../checks'
import type { ColorInput } from '../text'

/** A corner of the screen, or the middle of its top edge. */
export type Placement = 'top-left' | 'top-center' | 'top-right' | 'bottom-left' | 'bottom-right'

/**
 * CSS pixels, written as `'16px'`, or a number in screen units. The screen is 0.6 units high, so
 * 0.01 is 12 pixels at 720p and grows with the screen.
 */
export type Length = number | `${number}px`

/** How countdowns and leaderboards look. Layouts take any part of a theme and default the rest. */
export interface PanelTheme {
  /** Where on the screen a panel goes. Default `'top-right'`. */
  readonly placement: Placement
  /** Multiplies every length except `minFontSize`. It is from 0 to 20. Default 1. */
  readonly scale: number
  /** A CSS font family list. Default `'system-ui, sans-serif'`. */
  readonly font: string
  /** The size of a title. Default 0.0125. */
  readonly titleFontSize: Length
  /** The size of a time, a row's label and its value. Default 0.012. */
  readonly textFontSize: Length
  /**
   * No text is smaller than this, which is in CSS pixels even as a plain number. On a small screen,
   * the space inside a panel stops shrinking with the text. Default 12.
   */
  readonly minFontSize: Length
  /** For a title with no colour of its own. Default gold. */
  readonly titleColor: ColorInput
  /** For a time, label or value with no colour of its own. Default off-white. */
  readonly textColor: ColorInput
  /** For ranks, headings, and the dash between a name and a label. Default grey. */
  readonly mutedColor: ColorInput
  /** Under all text. Default black. */
  readonly shadowColor: ColorInput
  /** Default translucent navy. */
  readonly backgroundColor: ColorInput
  /** Default bronze. */
  readonly borderColor: ColorInput
  /** Behind the viewer's own row. Default faint gold. */
  readonly highlightColor: ColorInput
  /** Default 0.001. */
  readonly borderWidth: Length
  /** Default 0.004. */
  readonly cornerRadius: Length
  /** From the top of the screen. Default 0.035. */
  readonly top: Length
  /** From the right of the screen. Default 0.006. */
  readonly right: Length
  /** From the bottom of the screen. Default: the same as `right`. */
  readonly bottom?: Length
  /** From the left of the screen. Default: the same as `right`. */
  readonly left?: Length
  /** Between dialogs, and from them to the leaderboard. Default 0.004. */
  readonly gap: Length
  /** Inside a panel, left and right. Default 0.006. */
  readonly inset: Length
  /** Inside a panel, top and bottom. Default 0.004. */
  readonly padding: Length
  /** Between a leaderboard's title and its rows. Default 0.002. */
  readonly titleGap: Length
  /** A line is the larger of this and 1.25 times its font size. Default 0.012. */
  readonly minRowHeight: Length
  /** The least width of a panel. Default 0.06. */
  readonly minWidth: Length
}

/** A theme whose lengths are numbers, and whose colours are strings. */
export type DefaultTheme = {
  readonly [Key in keyof PanelTheme]: Key extends `${string}Color`
    ? string
    : Exclude<PanelTheme[Key], `${number}px`>
}

/** What a layout uses for each part of a theme that it is not given. */
export const defaultTheme: DefaultTheme = /* @__PURE__ */ Object.freeze({
  placement: 'top-right',
  scale: 1,
  font: 'system-ui, sans-serif',
  titleFontSize: 0.0125,
  textFontSize: 0.012,
  minFontSize: 12,
  titleColor: '#fcd312ff',
  textColor: '#f4f1e8ff',
  mutedColor: '#9aa3b5ff',
  shadowColor: '#000000cc',
  backgroundColor: '#0d1220e6',
  borderColor: '#a08648ff',
  highlightColor: '#fcd31224',
  borderWidth: 0.001,
  cornerRadius: 0.004,
  top: 0.035,
  right: 0.006,
  gap: 0.004,
  inset: 0.006,
  padding: 0.004,
  titleGap: 0.002,
  minRowHeight: 0.012,
  minWidth: 0.06,
})

const colorKinds = ['string', 'number', 'array'] as const
const lengthKinds = ['number', 'string'] as const

/** For finding a misspelt key in a theme. */
export const themeKeys: KnownKeys<PanelTheme> = {
  placement: 'string',
  scale: 'number',
  font: 'string',
  titleFontSize: lengthKinds,
  textFontSize: lengthKinds,
  minFontSize: lengthKinds,
  titleColor: colorKinds,
  textColor: colorKinds,
  mutedColor: colorKinds,
  shadowColor: colorKinds,
  backgroundColor: colorKinds,
  borderColor: colorKinds,
  highlightColor: colorKinds,
  borderWidth: lengthKinds,
  cornerRadius: lengthKinds,
  top: lengthKinds,
  right: lengthKinds,
  bottom: lengthKinds,
  left: lengthKinds,
  gap: lengthKinds,
  inset: lengthKinds,
  padding: lengthKinds,
  titleGap: lengthKinds,
  minRowHeight: lengthKinds,
  minWidth: lengthKinds,
}
