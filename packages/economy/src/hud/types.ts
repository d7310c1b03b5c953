import type { Color, TextRun } from '@rtskit/common/text'

/** Hover help, as plain text and again as coloured runs. In both, `\n` breaks the line. */
export interface Tooltip {
  /** The name and the live value, such as `Gold: 257`. Upkeep's has a line for each rate. */
  readonly heading: string
  /** The explanation. Upkeep's ends with the legend of tiers. */
  readonly body: string
  /** `heading`, in colours. */
  readonly headingRuns: readonly TextRun[]
  /** `body`, in colours. */
  readonly bodyRuns: readonly TextRun[]
}

/** One value on the bar. */
export interface BarItem {
  /** Plain text, such as `257`, `51/60` or `Low Upkeep`. */
  readonly text: string
  /** The colour of `text`. */
  readonly color: Color
  /** What hovering shows. */
  readonly tooltip: Tooltip
}

/** A resource on the bar. Its `text` is such as `640 / 1200` if it needs storage. */
export interface ResourceItem extends BarItem {
  /** Income less drains and jobs, such as `+30/h`. It is left out if the resource has none of them. */
  readonly rate?: string
}

/** A whole resource bar. Frozen plain data. */
export interface ResourceBar<Resource extends string = string> {
  /** Each balance, in white. */
  readonly resources: Readonly<Record<Resource, ResourceItem>>
  /** `used/cap`, or `used` alone when the cap is 0. White, or red when used is above the cap. */
  readonly food: BarItem
  /** The tier's label, in its colour. */
  readonly upkeep: BarItem
}
