// What the settings mean. The stage and the copied program both read them through these functions.

import { resolveStyle, type TextStyle } from '@rtskit/texttag'
import { combine } from '@rtskit/texttag/presets'
import { animations, mostLabels, presetStyles } from './choices'
import type { Crowd } from './parts/crowd'
import { renderers } from './renderers'
import type { Changes, Sample, Settings } from './settings'

const mostUnits = 4096
/** Labels merge or stack only if a unit is hit again while its last label is still shown. */
const hitsInGroup = 4
const typedNumber = /^[+-]?(\d{1,15}|\d{1,3}(,\d{3}){1,4})(\.\d+)?$/
const still = { x: 0, y: 0 }

/** A permanent label that moved would leave the view for ever, so it has no motion here. */
export function changesOf({ changes }: Sample): Changes {
  return changes.permanent ? { ...changes, velocity: still, gravity: still, cone: false } : changes
}

export function styleOf(sample: Sample): TextStyle {
  const { animation, ...fields } = changesOf(sample)
  const style = { ...presetStyles[sample.preset], ...fields }
  if (!animation) return style
  const [first, second] = animation
  return {
    ...style,
    animation: second ? combine(animations[first], animations[second]) : animations[first],
  }
}

/** What each label shows. `undefined` stands for a random number. */
export function contentOf({ text }: Sample): string | number | undefined {
  if (typedNumber.test(text.trim())) return Number(text.replaceAll(',', ''))
  return text || undefined
}

/** The spawn options that apply. A number that was typed with a + keeps it. */
export function spawningOf(sample: Sample): Sample['spawning'] {
  const { spawning, changes, text } = sample
  const hasPlus = typeof contentOf(sample) === 'number' && text.includes('+')
  return {
    ...spawning,
    mergeWindow: (spawning.merge && spawning.mergeWindow) || undefined,
    format: spawning.format || hasPlus,
    drift: spawning.drift && !changes.permanent,
  }
}

export function countOf({ count, renderer }: Settings): number {
  return Math.min(count, renderers[renderer].mostLabels ?? mostLabels)
}

/** Only a perspective camera shows `distanceScale`. */
export function hasDepth({ changes }: Sample): boolean {
  return Boolean(changes.distanceScale)
}

/** The crowd that keeps the number of labels steady. Permanent ones are not replaced. */
export function crowdOf(settings: Settings): Omit<Crowd, 'width' | 'height'> {
  const { merge, stack, follow } = settings.spawning
  const { permanent, lifetime } = resolveStyle(styleOf(settings))
  const hits = countOf(settings)
  return {
    units: Math.min(mostUnits, merge || stack ? Math.ceil(hits / hitsInGroup) : hits),
    hits,
    period: permanent ? undefined : lifetime,
    // A merged label ends only after a pause between hits.
    atRandom: merge || undefined,
    walks: follow || undefined,
    hasDepth: hasDepth(settings) || undefined,
  }
}
