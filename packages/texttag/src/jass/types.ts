import type { Position } from '@rtskit/common/host'
import type { Color, ColorInput } from '@rtskit/common/text'
import type { ScreenVector } from '../style/types'

/** One script tag, as plain data. It does not change as time passes. */
export interface ScriptTagView {
  /** The tag's id, which is its key in updates. */
  readonly id: number
  /** The text, with any markup, after `resolveString`. */
  readonly text: string
  /** Warcraft's text height, from 0 to 0.512. The font has 500 times as many pixels. */
  readonly height: number
  /** The anchor, in the world. */
  readonly at: Required<Position>
  /** The text's colour. */
  readonly color: Color
  /** Screen units a second, where the screen is 0.6 high and y is up. */
  readonly velocity: ScreenVector
  /** Whether it neither fades nor expires. */
  readonly permanent: boolean
  /** The age in ms at which it is destroyed. */
  readonly lifespan: number
  /** The age in ms at which it starts to fade. */
  readonly fadepoint: number
  /** Whether it has stopped getting older. */
  readonly suspended: boolean
  /** In ms: the game time at which its age was 0. While it is suspended, this is its age. */
  readonly time: number
}

/** What to change in a script tag. The fields and units are those of its view. */
export interface ScriptTagChanges
  extends Partial<Omit<ScriptTagView, 'id' | 'at' | 'color' | 'time'>> {
  /** It is copied. */
  readonly at?: Position
  /** The text's colour. */
  readonly color?: ColorInput
  /** In ms. It can be negative, down to -10¹¹. */
  readonly age?: number
}

/** A text tag that a script owns. Changing a destroyed one throws. */
export interface ScriptTag {
  /** From 1, and the same after a restore. */
  readonly id: number
  /** Whether it has been destroyed, has expired, or was left out of a restored snapshot. */
  readonly destroyed: boolean
  /** The data that is sent to a player who sees it. */
  readonly view: ScriptTagView
  /** In ms. */
  readonly age: number
  /** Edits it. If that leaves it past its lifespan, the next `advance` destroys it. */
  update(changes: ScriptTagChanges): void
  /** Shows or hides it for one player. With no player, it applies to everyone. */
  display(shown: boolean, player?: number): void
  /** Whether a player sees it. With no player, whether everyone sees it. */
  isDisplayed(player?: number): boolean
  /** Destroys it. Destroying it again does nothing. */
  destroy(): void
}

/** How to set up {@link ScriptTags}. */
export interface ScriptTagsOptions {
  /** Applied to a text when it is stored. A result over 1,024 characters is cut short. */
  readonly resolveString?: (text: string) => string
}

/** The events of {@link ScriptTags}. */
export interface ScriptTagsEvents {
  /** That player's view may have changed. With no player, anyone's view may have changed. */
  change: [player?: number]
}
