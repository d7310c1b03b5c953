import {
  type ColorInput,
  checkRecord,
  checkSpelling,
  cssColor,
  type KnownKeys,
  type Position,
  toColor,
} from '@rtskit/common'
import type { TextTags } from '../pool/text-tags'
import type { SpawnOptions } from '../pool/types'
import type { ScreenVector, TextStyle } from '../style/types'
import { combat } from './styles'

/** The least that combat text needs to know of a hit. Your own event can hold more. */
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
  /** By default, and for `undefined`, the style's colour. */
  readonly color?: (hit: Event) => ColorInput | undefined
  /** By default, and for `undefined`, the colour of the style's shadow. */
  readonly shadowColor?: (hit: Event) => ColorInput | undefined
  /** The drift in pixels a second, with the pool's seeded `random`. By default, from the cone. */
  readonly direction?: (hit: Event, random: () => number) => Partial<ScreenVector>
  /** The last word on the label: give it back, or a changed copy. */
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

const mostRecolourings = 256

function colorKey(color: ColorInput | undefined): string {
  return typeof color === 'object' ? cssColor(toColor(color)) : `${color}`
}

/**
 * Gives a function that shows a hit in a pool and returns the label's id.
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
  const recolourings = new Map<string, TextStyle>()

  const recolour = (fill: ColorInput | undefined, shade: ColorInput | undefined): TextStyle => {
    if (fill === undefined && shade === undefined) return style
    const key = colorKey(fill) + colorKey(shade)
    let found = recolourings.get(key)
    if (!found) {
      const { shadow } = style
      found = {
        ...style,
        color: fill === undefined ? style.color : toColor(fill),
        shadow:
          shade === undefined || shadow === false
            ? shadow
            : { ...shadow, color: toColor(shade, 'shadowColor') },
      }
      if (recolourings.size === mostRecolourings) recolourings.clear()
      recolourings.set(key, found)
    }
    return found
  }

  return (hit) => {
    checkRecord(hit, 'hit')
    const plain: CombatLabel = {
      text: text ? text(hit) : hit.amount,
      at: hit.at,
      style: recolour(color?.(hit), shadowColor?.(hit)),
      drift: direction?.(hit, random),
    }
    const label = prepare ? prepare(plain, hit) : plain
    checkRecord(label, 'the result of prepare')
    return tags.spawn(label.text, label.at, label.style, label)
  }
}
