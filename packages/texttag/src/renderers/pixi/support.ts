import { type Renderer, RendererType, VERSION, type WebGLRenderer } from 'pixi.js'

/**
 * From 8.23, PixiJS can upload several parts of a buffer or a texture in one frame, and its WebGPU
 * renderer uploads float textures correctly.
 */
export const isRecentPixi = VERSION.localeCompare('8.23', 'en', { numeric: true }) >= 0

/** Throws if a layer cannot draw with this renderer. */
export function checkKind(renderer: Renderer): void {
  if (renderer.type === RendererType.WEBGPU) {
    if (isRecentPixi) return
    throw new Error(`With WebGPU, TextTagLayer needs PixiJS 8.23 or later, but this is ${VERSION}`)
  }
  const version = (renderer as WebGLRenderer).context?.webGLVersion
  if (version === 2) return
  const found = version ? 'WebGL 1' : 'Canvas 2D'
  throw new Error(
    `TextTagLayer needs WebGL 2 or WebGPU, but PixiJS has ${found}. Use createOverlay`,
  )
}
