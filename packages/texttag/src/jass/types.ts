import type { Color, ColorInput, Position } from '@rtskit/common'
import type { ScreenVector } from '../style/types'

/** One script tag, as plain data. It does not change as time passes. */
export interface ScriptTagView {
  /** The tag's id, which is its key in updates. */
  readonly id: number
  /** With any markup, and already resolved. */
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
  /** Whether its age stands still. */
  readonly suspended: boolean
  /** In ms: the game time at which its age was 0 or, while it is suspended, its age. */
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
  /** What a player who sees it is sent. */
  readonly view: ScriptTagView
  /** In ms. */
  readonly age: number
  /** Edits it. If that leaves it past its lifespan, the next `advance` destroys it. */
  update(changes: ScriptTagChanges): void
  /** Shows or hides it for one player or, with none, for everyone. */
  display(shown: boolean, player?: number): void
  /** Whether a player sees it or, with none, whether everyone does. */
  isDisplayed(player?: number): boolean
  /** Ends it for good. Destroying it again does nothing. */
  destroy(): void
}

/** How to set up {@link ScriptTags}. */
export interface ScriptTagsOptions {
  /** Applied to a text when it is stored. A result over 1,024 characters is cut short. */
  readonly resolveString?: (text: string) => string
}

/** The events of {@link ScriptTags}. */
export interface ScriptTagsEvents {
  /** A view may have changed: that player's or, with none, anyone's. */
  change: [player?: number]
}
