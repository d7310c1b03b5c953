import { checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'
import { type ColorInput, cssColor, toColor } from '@rtskit/common/text'
import { RecentMap } from '../containers/recent-map'
import type { TextTags } from '../pool/text-tags'
import type { SpawnOptions } from '../pool/types'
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
  /** By default the amount, rounded. */
  readonly text?: (hit: Event) => string | number
  /** If it is left out or returns `undefined`, the style's colour is used. */
  readonly color?: (hit: Event) => ColorInput | undefined
  /** If it is left out or returns `undefined`, the colour of the style's shadow is used. */
  readonly shadowColor?: (hit: Event) => ColorInput | undefined
  /** The drift in pixels a second; by default from the cone. `random` is the pool's own. */
  readonly direction?: (hit: Event, random: () => number) => Partial<ScreenVector>
  /** The last step before the label is spawned. Return the label, or a changed copy. */
  readonly prepare?: (label: CombatLabel, hit: Event) => CombatLabel
}

const optionKeys: KnownKeys<CombatTextOptions> = {
  style: 'object',
  text: 'function',
  color: 'function',
  shadowColor: 'function',
  direction: 'function',
  prepare: 'function',
}

const minColoredStyles = 256

function colorKey(color: ColorInput | undefined): string {
  return typeof color === 'object' ? cssColor(toColor(color)) : `${color}`
}

/** A copy of a style with the colours that are given. A style with no shadow does not get one. */
function withColors(style: TextStyle, fill?: ColorInput, shade?: ColorInput): TextStyle {
  const { shadow } = style
  const keepsShadow = shade === undefined || shadow === false
  return {
    ...style,
    color: fill === undefined ? style.color : toColor(fill),
    shadow: keepsShadow ? shadow : { ...shadow, color: toColor(shade, 'shadowColor') },
  }
}

/**
 * Returns a function that shows a hit in a pool and returns the label's id.
 *
 * @example
 * ```ts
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
  const { style = combat, text, color, shadowColor, direction, prepare } = options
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
    }
    const label = prepare ? prepare(plain, hit) : plain
    checkRecord(label, 'the result of prepare')
    return tags.spawn(label.text, label.at, label.style, label)
  }
}
