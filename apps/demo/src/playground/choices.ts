// What the controls offer. An address may ask for these values and no others.

import type { TextStyle } from '@rtskit/texttag'
import * as presets from '@rtskit/texttag/presets'
import { bounce } from './parts/bounce'
import { squash } from './parts/squash'

export const mostLabels = 100_000
export const longestText = 60

export type Range = readonly [least: number, most: number, step?: number]

export const ranges = {
  speed: [0, 2, 0.1],
  spread: [0.2, 2, 0.1],
  textScale: [0.5, 3, 0.1],
  size: [6, 64],
  fontWeight: [100, 900, 100],
  shadowOffset: [-8, 8],
  blur: [0, 16],
  outlineWidth: [0.5, 8, 0.5],
  distance: [100, 1500, 50],
  smallestScale: [0.1, 1, 0.1],
  largestScale: [1, 4, 0.1],
  lifetime: [200, 6000, 100],
  fadeStart: [0, 6000, 50],
  motion: [-200, 200],
  halfAngle: [0, 180],
  coneSpeed: [0, 300],
  mergeWindow: [0, 2000, 50],
  scale: [0.3, 3, 0.1],
  angle: [-180, 180],
  lift: [0, 100],
} as const satisfies Record<string, Range>

/** The package's exports that are styles, rather than helpers. */
export type PresetName = Exclude<
  keyof typeof presets,
  'combatText' | 'gainLabel' | 'warcraftLabels' | 'combine' | 'shake'
>

export const presetStyles: Record<PresetName, TextStyle> = presets

/** What each stock style says when it is chosen. */
export const presetTexts: Record<PresetName, string> = {
  gold: '+7',
  lumber: '+10',
  neutral: '+3',
  bounty: '+24',
  lumberBounty: '+15',
  miss: 'miss',
  criticalStrike: '212!',
  shadowStrike: '75!',
  manaBurn: '-50',
  bash: '25!',
  combat: '',
}

export const animations = {
  steady: 'steady',
  pop: 'pop',
  shake: presets.shake,
  bounce,
  squash,
} as const

export type AnimationName = keyof typeof animations

export const fonts = [
  'sans-serif',
  'serif',
  'monospace',
  'Nunito',
  'Cinzel',
  'pixelDigits',
] as const
export const iconNames = ['coin', 'heart'] as const
export const sides = ['left', 'right'] as const
export const alignments = ['left', 'center', 'right'] as const
export const cullRules = ['anchor', 'label'] as const

export function namesOf<Name extends string>(record: Record<Name, unknown>): Name[] {
  return Object.keys(record) as Name[]
}
