import type { TextureData } from '../containers/texture-data'
import { defineLayout } from '../containers/word-layout'
import { isPerspective } from '../pool/camera'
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
  /** The renderer's `textScale`. Pass the same value to `Batch.update`. */
  textScale = 1
  /**
   * The last step for a position in clip space: it is multiplied by the scale, and then shifted.
   * This can flip the picture, or draw only a part of it.
   */
  outputScaleX = 1
  outputScaleY = 1
  outputShiftX = 0
  outputShiftY = 0
  /** An anchor's depth is `depthScale * z / w + depthShift + depthLog * log2(depthLogOffset + w)`. */
  depthScale = 1
  depthShift = 0
  depthLog = 0
  depthLogOffset = 1
  /** Multiplies every label's colour, as `0xrrggbb`. */
  tint = 0xffffff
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
  /** The width and the height of the atlas, in texels. */
  atlasSize: ['float', 1],
  /** The tint and the alpha, from 0 to 1. */
  frameTint: ['float', 4],
  outputScale: ['float', 2],
  outputShift: ['float', 2],
  depthScale: ['float', 1],
  depthShift: ['float', 1],
  depthLog: ['float', 1],
  depthLogOffset: ['float', 1],
  textScale: ['float', 1],
  /** 1 for a perspective camera, and otherwise 0. */
  perspective: ['float', 1],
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
  frame[at.atlasSize] = atlas.width
  frame[at.frameTint] = (settings.tint >> 16) / 255
  frame[at.frameTint + 1] = ((settings.tint >> 8) & 255) / 255
  frame[at.frameTint + 2] = (settings.tint & 255) / 255
  frame[at.frameTint + 3] = settings.alpha
  frame[at.outputScale] = settings.outputScaleX
  frame[at.outputScale + 1] = settings.outputScaleY
  frame[at.outputShift] = settings.outputShiftX
  frame[at.outputShift + 1] = settings.outputShiftY
  frame[at.depthScale] = settings.depthScale
  frame[at.depthShift] = settings.depthShift
  frame[at.depthLog] = settings.depthLog
  frame[at.depthLogOffset] = settings.depthLogOffset
  frame[at.textScale] = settings.textScale
  frame[at.perspective] = isPerspective(settings.viewProjection) ? 1 : 0
}
