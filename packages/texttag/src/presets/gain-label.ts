import {
  checkFinite,
  checkRecord,
  checkSpelling,
  checkString,
  type KnownKeys,
} from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'
import { checkLift, checkPosition } from '../limits/coordinates'
import type { GainStyles, Label, TextStyle } from '../style/types'
import { bounty, gold, lumber, lumberBounty, neutral } from './styles'

/** What a label needs to know about a gain. The economy's `gain` event fits it. */
export interface LabelledGain {
  /** The resource's name. */
  readonly resource: string
  /** How much was gained. */
  readonly amount: number
  /** `'bounty'` has styles of its own. */
  readonly kind?: string
  /** Where it happened. */
  readonly at?: Position | undefined
}

/** How gains become labels. */
export interface GainLabelOptions<Gain extends LabelledGain = LabelledGain> {
  /** By resource. One that is not listed is {@link neutral}. */
  readonly styles?: GainStyles
  /** Added to the gain's position, in world units; nothing by default. */
  readonly lift?: Partial<Position>
  /** The text; by default the amount with its sign, as in `+7`. */
  readonly format?: (gain: Gain) => string
}

const optionKeys: KnownKeys<GainLabelOptions & { table: unknown }> = {
  styles: 'object',
  lift: 'object',
  format: 'function',
  // `sendGain` passes its own options on.
  table: 'object',
}

function stockOptions(): Required<Omit<GainLabelOptions, 'format'>> {
  const { freeze } = Object
  return freeze({
    styles: freeze({ gold, lumber, goldBounty: bounty, lumberBounty }),
    lift: freeze({ x: 0, y: 0, z: 10 }),
  })
}

/** Warcraft's stock styles for gold, lumber and bounty, anchored ten units above the source. */
export const warcraftLabels = /* @__PURE__ */ stockOptions()

function styleNamed(styles: GainStyles, name: string): TextStyle | undefined {
  return Object.hasOwn(styles, name) ? styles[name] : undefined
}

/**
 * Makes the label for a gain of resources.
 *
 * @returns A label for `spawn`, or `undefined` if the gain has no position.
 * @example
 * ```ts continued TextTags
 * import { gainLabel } from '@rtskit/texttag/presets'
 *
 * const gain = { resource: 'ore', amount: 8, at: { x: 100, y: 200 } }
 * const label = gainLabel(gain, { styles: { ore: gold } })
 * if (label) tags.spawn(label)
 * ```
 */
export function gainLabel<Gain extends LabelledGain>(
  gain: Gain,
  options: GainLabelOptions<Gain> = {},
): Label | undefined {
  checkRecord(gain, 'gain')
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const { styles = {}, lift = {}, format } = options
  const { resource, amount, kind, at } = gain
  if (at === undefined || at === null) return undefined
  checkPosition(at, 'gain.at')
  checkString(resource, 'gain.resource')
  checkFinite(amount, 'gain.amount')
  checkLift(lift)
  const forBounty = kind === 'bounty' ? styleNamed(styles, `${resource}Bounty`) : undefined
  return {
    text: format ? format(gain) : `${amount < 0 ? '' : '+'}${amount}`,
    at: { x: at.x + (lift.x ?? 0), y: at.y + (lift.y ?? 0), z: (at.z ?? 0) + (lift.z ?? 0) },
    style: forBounty ?? styleNamed(styles, resource) ?? neutral,
  }
}
