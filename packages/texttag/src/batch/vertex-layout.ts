import { defineLayout } from '../containers/word-layout'

/**
 * One vertex of a label. The writer, the shaders and every renderer take their offsets from here.
 * To add a field, list it here and fill it in `vertex-writer.ts`. A shader then has it by name.
 */
export const vertexLayout = /* @__PURE__ */ defineLayout({
  // These fields are the same in every vertex of a label.

  /** In the world. With a moving anchor, x is its index and y is the label's level in its stack. */
  anchor: ['float', 3],
  /** The low 32 bits of the label's `time`, in µs. */
  timeLow: ['uint', 1],
  /** The next 20 bits of the time, and the bits that {@link timeBits} describes. */
  timeHigh: ['uint', 1],
  /** In µs. */
  lifetime: ['float', 1],
  /** In µs, or -1 for a permanent label. */
  fadeStart: ['float', 1],
  /** These three are in CSS pixels and seconds, with y up. */
  velocity: ['float', 2],
  gravity: ['float', 2],
  offset: ['float', 2],
  /** In µs, or -1 for a label that no hit was merged into. */
  heldTravel: ['float', 1],
  /** The label's scale, angle and flags, as {@link formBits} describes. */
  form: ['uint', 1],
  /** The distance at which the scale is 1, or 0 if the size does not follow the distance. */
  fullSizeAt: ['float', 1],
  /** A packed pair: the smallest and the largest scale that the distance gives, in `scaleSteps`. */
  scaleRange: ['uint', 1],

  // The fields from here on differ between the vertices of a label.

  /** A packed colour, which multiplies the glyph's. */
  tint: ['uint', 1],
  /** A packed pair of signed device pixels from the label's position, with y down. */
  corner: ['uint', 1],
  /** A packed pair: the column and the row in the atlas. */
  texel: ['uint', 1],
})

/** How many words at the start of a vertex are the same for the whole label. */
export const wordsPerLabel = vertexLayout.offsets.tint

/** The parts of `timeHigh`. With 52 bits of time, a label is still exact after years of play. */
export const timeBits = {
  timeMask: 0xfffff,
  /** The number of the label's curve in the curve table takes ten bits. 0 means no curve. */
  curveShift: 20,
  curveMask: 0x3ff,
  /** The time is the label's age, and not the moment when it began. */
  paused: 0x40000000,
  /** The label has a moving anchor. */
  follows: 0x80000000,
} as const

/** A scale is stored as a whole number of steps, with this many in 1. */
export const scaleSteps = 2048

/** The parts of `form`. Its low 16 bits are the scale, in `scaleSteps`. */
export const formBits = {
  angleShift: 16,
  /** The angle takes 14 bits, which divide a full turn. */
  angleMask: 0x3fff,
  /** The label is shown even while its anchor is outside the viewport. */
  ignoresEdge: 0x40000000,
  /** The label is pixel art, so its texels are not blended. */
  crisp: 0x80000000,
} as const

export const bytesPerWord = 4
export const wordsPerVertex = vertexLayout.size
export const verticesPerQuad = 4
export const wordsPerQuad = wordsPerVertex * verticesPerQuad
/** A quad is two triangles. */
export const indicesPerQuad = 6

/** Every attribute is four unsigned integers. A shader converts the float fields back. */
export const wordsPerAttribute = 4

/** The attributes that a renderer must declare, by location. Offsets are in words. */
export const vertexAttributes = /* @__PURE__ */ Array.from(
  { length: wordsPerVertex / wordsPerAttribute },
  (_, location) => ({ name: `aWords${location}`, offset: location * wordsPerAttribute }),
)
