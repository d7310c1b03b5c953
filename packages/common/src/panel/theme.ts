import type { KnownKeys } from '../checks'
import type { ColorInput } from '../text'

/**
 * How countdowns and leaderboards look. A length of 0.6 is the screen's height, so
 * 0.01 is 12 pixels at 720p. Layouts take any part of a theme and default the rest.
 */
export interface PanelTheme {
  /** Multiplies every length. Default 1. */
  readonly scale: number
  /** A CSS font family list. Default `'system-ui, sans-serif'`. */
  readonly font: string
  /** The size of a title. Default 0.0125. */
  readonly titleFontSize: number
  /** The size of a time, a row's label and its value. Default 0.012. */
  readonly textFontSize: number
  /** For a title with no colour of its own. Default gold. */
  readonly titleColor: ColorInput
  /** For a time, label or value with no colour of its own. Default off-white. */
  readonly textColor: ColorInput
  /** For ranks, and the dash between a name and a label. Default grey. */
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
  readonly borderWidth: number
  /** Default 0.004. */
  readonly cornerRadius: number
  /** From the top of the screen. Default 0.035. */
  readonly top: number
  /** From the right of the screen, and the least from its other edges. Default 0.006. */
  readonly right: number
  /** Between dialogs, and from them down to the leaderboard. Default 0.004. */
  readonly gap: number
  /** Inside a panel, left and right. Default 0.006. */
  readonly inset: number
  /** Inside a panel, top and bottom. Default 0.004. */
  readonly padding: number
  /** Between a leaderboard's title and its rows. Default 0.002. */
  readonly titleGap: number
  /** A line is the larger of this and 1.25 times its font size. Default 0.012. */
  readonly minRowHeight: number
  /** The least width of a panel. Default 0.06. */
  readonly minWidth: number
}

/** What a layout uses for each part of a theme that it is not given. */
export const defaultTheme: PanelTheme = /* @__PURE__ */ Object.freeze({
  scale: 1,
  font: 'system-ui, sans-serif',
  titleFontSize: 0.0125,
  textFontSize: 0.012,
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

/** For finding a misspelt key in a theme. */
export const themeKeys: KnownKeys<PanelTheme> = {
  scale: 'number',
  font: 'string',
  titleFontSize: 'number',
  textFontSize: 'number',
  titleColor: colorKinds,
  textColor: colorKinds,
  mutedColor: colorKinds,
  shadowColor: colorKinds,
  backgroundColor: colorKinds,
  borderColor: colorKinds,
  highlightColor: colorKinds,
  borderWidth: 'number',
  cornerRadius: 'number',
  top: 'number',
  right: 'number',
  gap: 'number',
  inset: 'number',
  padding: 'number',
  titleGap: 'number',
  minRowHeight: 'number',
  minWidth: 'number',
}
