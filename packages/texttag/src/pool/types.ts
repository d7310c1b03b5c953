import type { Position } from '@rtskit/common/host'
import type { ScreenVector, TextStyle } from '../style/types'

/** How to set up a pool. */
export interface TextTagsOptions {
  /** The most labels at once, up to 1,000,000; 4,096 by default. Memory follows use. */
  readonly capacity?: number
  /** An integer that seeds the random velocities of cones; 0 by default. */
  readonly seed?: number
  /** Labels fade where they are, without moving or scaling. Off by default. */
  readonly reducedMotion?: boolean
  /** How long a `once` key is remembered, in ms of game time; 10,000 by default. */
  readonly onceWindow?: number
}

/** Your own name for a label or an event. `1` and `'1'` are different keys. */
export type LabelKey = string | number

/** Names the labels that merge or stack. It can also be any object, such as the unit that was hit. */
export type GroupKey = LabelKey | object

/** How a label is attached to its position. */
export interface Anchoring {
  /**
   * Keeps the position object and reads it whenever the label is drawn, so the label moves with
   * it. While it is not finite the label is hidden. By default the position is copied.
   */
  readonly follow?: boolean
  /** Added to the position, in world units, for example from a unit's feet to its head. */
  readonly lift?: Partial<Position>
}

/** What can differ between labels of one style. */
export interface SpawnOptions extends Anchoring {
  /**
   * While a label with this key lives, it is reused and keeps its id. Numbers add up. A string is
   * shown in place of the total, which is kept. The label bumps where it is, moves to the front and
   * starts its life again.
   */
  readonly merge?: GroupKey
  /** In ms. A hit this long after the last one starts a new label. By default there is no limit. */
  readonly mergeWindow?: number
  /**
   * Labels with the same key form a column at the newest one's anchor. Each new label eases the
   * older ones up. A label in a column ignores its velocity, gravity, cone and drift.
   */
  readonly stack?: GroupKey
  /** Multiplies the label's size, from 0 to 16; 1 by default. */
  readonly scale?: number
  /** Degrees, clockwise; 0 by default. */
  readonly angle?: number
  /**
   * Names the event that the label shows. Spawning with the same key again, as a rollback game
   * does when it replays a frame, changes nothing and returns the first id.
   */
  readonly once?: LabelKey
  /** The text for a number, or for a merged total; by default it is rounded. The label keeps it. */
  readonly format?: (amount: number) => string
  /** In pixels a second. It replaces the random velocity from the style's cone. */
  readonly drift?: Partial<ScreenVector>
}

/** What to change in a label. `follow` and `lift` are read only with `at`. */
export interface LabelChanges extends Anchoring {
  /** A number goes through the label's `format`, and becomes its total. */
  readonly text?: string | number
  /** The anchor. For a label in a stack, it moves the whole stack. */
  readonly at?: Position
  /** The style. The label keeps its age and its drift. */
  readonly style?: TextStyle
  /**
   * In ms. A temporary label whose age reaches its lifetime is removed. At a negative age, a label
   * is that far back along its path.
   */
  readonly age?: number
  /** Whether it stops getting older. */
  readonly paused?: boolean
}

/** A label on the screen. One object is reused for every label, so copy what you keep. */
export interface ProjectedLabel {
  /** The id that `spawn` returned. */
  readonly id: number
  /** The text, with any markup. */
  readonly text: string
  /** In CSS pixels from the canvas's left edge: the centre, or the side that `align` names. */
  readonly x: number
  /** The centre, in CSS pixels from the canvas's top edge. */
  readonly y: number
  /** The size, scaled around `x, y`. At 1 it has the style's font size. */
  readonly scale: number
  /** Multiplies `scale` for the width. */
  readonly scaleX: number
  /** Multiplies `scale` for the height. */
  readonly scaleY: number
  /** Degrees clockwise around `x, y`. The label is scaled first, and then turned. */
  readonly angle: number
  /** From 0 to 1: how far its colours have moved toward white. */
  readonly flash: number
  /** From 0 to 1. It multiplies the colour's alpha. */
  readonly opacity: number
  /** The object that it was spawned with. {@link resolveStyle} fills in the defaults. */
  readonly style: TextStyle
}
