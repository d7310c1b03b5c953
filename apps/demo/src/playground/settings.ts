import { resolveStyle, type TextStyle } from '@rtskit/texttag'
import * as presets from '@rtskit/texttag/presets'
import { type RendererName, renderers } from './renderers'

export const mostLabels = 100_000

/** The package's exports that are styles, rather than helpers. */
export type PresetName = Exclude<
  keyof typeof presets,
  'combatText' | 'combine' | 'gainLabel' | 'shake' | 'warcraftLabels'
>

/** What a label says and how it looks. */
export interface Sample {
  readonly preset: PresetName
  /** These fields override the preset's. */
  readonly changes: TextStyle
  /** If it is empty, labels show random numbers. */
  readonly text: string
}

/** Everything that the page's controls set. */
export interface Settings extends Sample {
  readonly renderer: RendererName
  /** How many labels to keep alive. */
  readonly count: number
  /** Game seconds to each real second. */
  readonly speed: number
  readonly reducedMotion: boolean
  readonly follow: boolean
  readonly merge: boolean
  readonly once: boolean
  readonly format: boolean
  readonly drift: boolean
  /** In world units, which here are pixels. */
  readonly lift: number
}

const presetStyles: Record<PresetName, TextStyle> = presets

export function styleOf({ preset, changes }: Sample): TextStyle {
  return { ...presetStyles[preset], ...changes }
}

export function countOf({ count, renderer }: Settings): number {
  return Math.min(count, renderers[renderer].mostLabels ?? mostLabels)
}

/**
 * How many labels to spawn each ms to keep their number steady. Permanent ones are not replaced.
 */
export function spawnRate(settings: Settings): number {
  const { permanent, lifetime } = resolveStyle(styleOf(settings))
  return permanent ? 0 : countOf(settings) / lifetime
}
