import type { TextureData } from '../containers/texture-data'
import { defineLayout } from '../containers/word-layout'
import type { LabelStore } from '../pool/label-store'

/** What a renderer knows about one draw. It keeps one such object, and updates it each time. */
export class DrawSettings {
  /** 16 numbers, column by column. */
  viewProjection: ArrayLike<number> = []
  /** The viewport's size, in device pixels. */
  width = 1
  height = 1
  /** Device pixels for each CSS pixel. */
  pixelRatio = 1
  /** Whether the top of the picture is at the bottom of clip space. */
  flipped = false
  /** Multiplies every label's opacity. */
  alpha = 1
}

/** The name of the shader's array of `vec4` that holds {@link frameLayout}. */
export const frameUniformName = 'uFrame'

/** The values that are the same for every label in one draw. A shader has each one by name. */
export const frameLayout = /* @__PURE__ */ defineLayout({
  viewProjection: ['float', 16],
  /** In device pixels. */
  viewportSize: ['float', 2],
  pixelRatio: ['float', 1],
  /** 0 with reduced motion, and otherwise 1. */
  motion: ['float', 1],
  /** The time in µs, split so that floats hold it exactly: 16 bits, 16 bits and the rest. */
  clock: ['float', 3],
  alpha: ['float', 1],
  /** The size of one texel of the atlas, in texture coordinates. */
  texelSize: ['float', 2],
  /** -1 if the picture is flipped, and otherwise 1. */
  flipY: ['float', 1],
})

/** Fills an array that has {@link frameLayout}. */
export function writeFrame(
  frame: Float32Array,
  settings: DrawSettings,
  store: LabelStore,
  atlas: TextureData,
): void {
  const at = frameLayout.offsets
  const now = store.clock.micros
  for (let i = 0; i < 16; i++) frame[at.viewProjection + i] = settings.viewProjection[i] as number
  frame[at.viewportSize] = settings.width
  frame[at.viewportSize + 1] = settings.height
  frame[at.pixelRatio] = settings.pixelRatio
  frame[at.motion] = store.reducedMotion ? 0 : 1
  frame[at.clock] = now & 0xffff
  frame[at.clock + 1] = now >>> 16
  frame[at.clock + 2] = Math.floor(now / 2 ** 32)
  frame[at.alpha] = settings.alpha
  frame[at.texelSize] = 1 / atlas.width
  frame[at.texelSize + 1] = 1 / atlas.height
  frame[at.flipY] = settings.flipped ? -1 : 1
}
