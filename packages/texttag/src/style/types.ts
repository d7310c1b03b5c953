import type { Position } from '@rtskit/common/host'
import type { ColorInput } from '@rtskit/common/text'

/**
 * A distance, velocity or acceleration on the screen, in CSS pixels. Positive y is up. If an axis
 * is optional and left out, it is 0.
 */
export interface ScreenVector {
  /** To the right. */
  readonly x: number
  /** Upward. */
  readonly y: number
}

/** A copy of the text, drawn behind it. */
export interface Shadow {
  /** Black by default. */
  readonly color?: ColorInput
  /** By default one pixel to the right and one down: `{ x: 1, y: -1 }`. Each up to 32 pixels. */
  readonly offset?: Partial<ScreenVector>
  /** How far the edge spreads, in pixels, up to 32. The default of 0 is a hard shadow. */
  readonly blur?: number
}

/** A line around each letter. */
export interface Outline {
  /** Black by default. */
  readonly color?: ColorInput
  /** In pixels, up to 32; 1 by default. */
  readonly width?: number
}

/** The range of a label's random velocity. The pool's seeded generator picks one for each label. */
export interface Cone {
  /** Degrees to either side of straight up, from 0 to 180; 30 by default. */
  readonly halfAngle?: number
  /** Pixels a second; 60 by default. */
  readonly minSpeed?: number
  /** Pixels a second; 120 by default. */
  readonly maxSpeed?: number
}

/** A picture beside the text. */
export interface Icon {
  /** The picture's name in the renderer's `icons` option. */
  readonly name: string
  /** Its width and height in pixels, up to 256; the font size by default. */
  readonly size?: number
  /** `'left'` by default. */
  readonly side?: 'left' | 'right'
}

/** How a label's size follows its distance from a perspective camera. */
export interface DistanceScale {
  /** The distance, in world units, at which the scale is 1. At twice that distance it is 0.5. */
  readonly at: number
  /** The smallest scale, from 0 to 16; 0.5 by default. */
  readonly min?: number
  /** The largest scale, from `min` to 16; 2 by default. */
  readonly max?: number
}

/** How a label looks at one moment of an animation. */
export interface Pose {
  /** 1 by default. */
  readonly scale?: number
  /** Multiplies the width alone, to squash or stretch the label; 1 by default. */
  readonly scaleX?: number
  /** Multiplies the height alone; 1 by default. */
  readonly scaleY?: number
  /** Degrees, clockwise; 0 by default. */
  readonly angle?: number
  /** From 0, the default, to 1, at which the whole label is white. */
  readonly flash?: number
  /** From 0 to 1; 1 by default. */
  readonly opacity?: number
  /** How long the label has been moving, as a share of its lifetime; `progress` by default. */
  readonly travel?: number
  /** Extra pixels to the right; 0 by default. */
  readonly x?: number
  /** Extra pixels upward; 0 by default. */
  readonly y?: number
}

/**
 * An animation of your own. `progress` runs from 0 to 1 over the lifetime. It is sampled once, at
 * 201 points, and every renderer plays the samples, so it must depend on `progress` alone.
 */
export type AnimationCurve = (progress: number) => Pose

/**
 * How a label looks and moves. Every field is optional. A label keeps what its style said when it
 * was spawned. Reusing one object is faster than making one for each label.
 */
export interface TextStyle {
  /** White by default. */
  readonly color?: ColorInput
  /**
   * The colours at the top and the bottom of each line. They replace `color`, whose alpha still
   * applies. None by default.
   */
  readonly gradient?: readonly ColorInput[] | false
  /**
   * A CSS font family, a list of them, or a name in the renderer's `fonts` option; `'sans-serif'`
   * by default.
   */
  readonly font?: string
  /** In CSS pixels, from 1 to 256; 12 by default. */
  readonly fontSize?: number
  /** From 1 to 1000, as in CSS; 700 (bold) by default. */
  readonly fontWeight?: number
  /** Off by default. */
  readonly italic?: boolean
  /** Which part of each line is at the label's position; `'center'` by default. */
  readonly align?: 'left' | 'center' | 'right'
  /** By default a label has the same size at every distance. */
  readonly distanceScale?: DistanceScale | false
  /**
   * `'anchor'`, the default, hides the label while its anchor is outside the viewport. `'label'`
   * shows it while any part of it is inside.
   */
  readonly cull?: 'anchor' | 'label'
  /** In ms, above 0; 2,000 by default. The label is gone when its age reaches it. */
  readonly lifetime?: number
  /**
   * The age in ms at which a linear fade begins; at or past the lifetime there is none. By default
   * `'steady'` fades from half its lifetime, and other animations control their own fade.
   */
  readonly fadeStart?: number
  /** The label stays until it is removed and never fades. A full pool keeps it. Off by default. */
  readonly permanent?: boolean
  /** Pixels a second; none by default. */
  readonly velocity?: Partial<ScreenVector>
  /** Adds a random velocity to `velocity`; none by default. */
  readonly cone?: Cone | false
  /** Pixels a second, each second; none by default. */
  readonly gravity?: Partial<ScreenVector>
  /** Pixels from the anchor to the label's position at rest; none by default. */
  readonly offset?: Partial<ScreenVector>
  /** A small, hard, black shadow by default. */
  readonly shadow?: Shadow | false
  /** None by default. */
  readonly outline?: Outline | false
  /** None by default. */
  readonly icon?: Icon | false
  /**
   * `'steady'`, the default, keeps its size and moves from the start. `'pop'` grows from 0.5 to 1.2
   * in the first tenth of its life, settles to 1 in the second, then moves and fades.
   */
  readonly animation?: 'steady' | 'pop' | AnimationCurve
  /** Reads `|cAARRGGBB`, `|r`, `|n` and `||` in the text. Off by default. */
  readonly markup?: boolean
}

/** What to show, where and how. */
export interface Label {
  /** The text. */
  readonly text: string
  /** The anchor, in the world. */
  readonly at: Position
  /** How it looks and moves. */
  readonly style: TextStyle
}

/**
 * Styles for gains, by resource name: `gold`. Bounty looks first for the name followed by `Bounty`:
 * `goldBounty`.
 */
export type GainStyles = Readonly<Record<string, TextStyle | undefined>>
