import { checkCallback, checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'
import { type ColorInput, cssColor, toColor } from '@rtskit/common/text'
import { RecentMap } from '../containers/recent-map'
import { toText } from '../limits/text'
import type { TextTags } from '../pool/text-tags'
import type { GroupKey, SpawnOptions } from '../pool/types'
import type { ScreenVector, TextStyle } from '../style/types'
import { combat } from './styles'

/** What combat text needs to know about a hit. Your own event can hold more. */
export interface Hit {
  /** The damage. */
  readonly amount: number
  /** Where it landed. */
  readonly at: Position
}

/** A hit's label, about to be spawned. */
export interface CombatLabel extends SpawnOptions {
  /** A number is rounded. */
  readonly text: string | number
  /** The anchor. */
  readonly at: Position
  /** The style, in the hit's colours. */
  readonly style: TextStyle
}

/** The steps from a hit to its label. Each can be replaced; the animation is part of `style`. */
export interface CombatTextOptions<Event extends Hit = Hit> {
  /** {@link combat} by default. */
  readonly style?: TextStyle
  /**
   * By default the amount, rounded. When hits merge and it returns a string, it is called again
   * with their total as the `amount`.
   */
  readonly text?: (hit: Event) => string | number
  /** If it is left out or returns `undefined`, the style's colour is used. */
  readonly color?: (hit: Event) => ColorInput | undefined
  /** If it is left out or returns `undefined`, the colour of the style's shadow is used. */
  readonly shadowColor?: (hit: Event) => ColorInput | undefined
  /** The drift in pixels a second; by default from the cone. `random` is the pool's own. */
  readonly direction?: (hit: Event, random: () => number) => Partial<ScreenVector>
  /** The key of the hit's stack, such as its victim. By default hits do not stack. */
  readonly stack?: (hit: Event) => GroupKey | undefined
  /** The label's size, from 0 to 16, so that a large hit can look large; 1 by default. */
  readonly scale?: (hit: Event) => number | undefined
  /** The last step before the label is spawned. Return the label, or a changed copy. */
  readonly prepare?: (label: CombatLabel, hit: Event) => CombatLabel
}

const optionKeys: KnownKeys<CombatTextOptions> = {
  style: 'object',
  text: 'function',
  color: 'function',
  shadowColor: 'function',
  direction: 'function',
  stack: 'function',
  scale: 'function',
  prepare: 'function',
}

const minColoredStyles = 256

function colorKey(color: ColorInput | undefined): string {
  return typeof color === 'object' ? cssColor(toColor(color)) : `${typeof color} ${color}`
}

/**
 * A copy of a style with the colours that are given. A fill replaces a gradient, and a style with no
 * shadow does not get one.
 */
function withColors(style: TextStyle, fill?: ColorInput, shade?: ColorInput): TextStyle {
  const { shadow } = style
  const keepsShadow = shade === undefined || shadow === false
  return {
    ...style,
    color: fill === undefined ? style.color : toColor(fill),
    gradient: fill === undefined && style.gradient,
    shadow: keepsShadow ? shadow : { ...shadow, color: toColor(shade, 'shadowColor') },
  }
}

/** The text of a hit, as if its amount were a total. `ownText` is its text for its own amount. */
function formatTotal<Event extends Hit>(
  text: (hit: Event) => string | number,
  hit: Event,
  ownText: string,
): (total: number) => string {
  const { amount } = hit
  return (total) =>
    total === amount ? ownText : toText(text(Object.create(hit, { amount: { value: total } })))
}

/**
 * Returns a function that shows a hit in a pool and returns the label's id.
 *
 * @returns A function to call with each hit.
 * @example
 * ```ts continued TextTags
 * import { combatText } from '@rtskit/texttag/presets'
 *
 * const showHit = combatText(tags, { color: (hit) => (hit.amount > 100 ? '#ff4040' : undefined) })
 * showHit({ amount: 128.6, at: { x: 100, y: 200 } })
 * ```
 */
export function combatText<Event extends Hit = Hit>(
  tags: TextTags,
  options: CombatTextOptions<Event> = {},
): (hit: Event) => number {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const { style = combat, text, color, shadowColor, direction, stack, scale, prepare } = options
  for (const [name, step] of Object.entries({
    text,
    color,
    shadowColor,
    direction,
    stack,
    scale,
    prepare,
  })) {
    checkCallback(step, name)
  }
  const random = (): number => tags.random()
  const coloredStyles = new RecentMap<string, TextStyle>(minColoredStyles)

  // Styles are kept by their two colours, because reusing a style object makes `spawn` faster.
  const styleIn = (fill: ColorInput | undefined, shade: ColorInput | undefined): TextStyle => {
    if (fill === undefined && shade === undefined) return style
    const key = colorKey(fill) + colorKey(shade)
    return coloredStyles.getOrCompute(key, () => withColors(style, fill, shade))
  }

  return (hit) => {
    checkRecord(hit, 'hit')
    const plain: CombatLabel = {
      text: text ? text(hit) : hit.amount,
      at: hit.at,
      style: styleIn(color?.(hit), shadowColor?.(hit)),
      drift: direction?.(hit, random),
      stack: stack?.(hit),
      scale: scale?.(hit),
    }
    const label = prepare ? prepare(plain, hit) : plain
    checkRecord(label, 'the result of prepare')
    if (!text || label.merge === undefined || label.text !== plain.text) {
      return tags.spawn(label.text, label.at, label.style, label)
    }
    // A string cannot be added up, so the amount is merged, and the total becomes text afterwards.
    const addsAmount = typeof label.text === 'string' && Number.isFinite(hit.amount)
    const format = addsAmount ? formatTotal(text, hit, label.text) : (label.format ?? toText)
    return tags.spawn(addsAmount ? hit.amount : label.text, label.at, label.style, {
      ...label,
      format,
    })
  }
}
