import { checkSpelling, type KnownKeys, reject } from '@rtskit/common/checks'
import { type Camera, checkCamera } from '../../pool/camera'
import type { TextTags } from '../../pool/text-tags'
import { CanvasTextRenderer } from '../canvas/canvas-text-renderer'
import { type AtlasOptions, checkAlive, checkRenderer } from '../options'
import { WebGLTextRenderer } from '../webgl/webgl-text-renderer'
import { CanvasFitter } from './canvas-fitter'

/** How to lay labels over a game. */
export interface OverlayOptions extends AtlasOptions {
  /** The CSS z-index of the overlay's canvas; 100 by default. */
  readonly zIndex?: number
}

const ownOptionKeys: KnownKeys<Omit<OverlayOptions, keyof AtlasOptions>> = { zIndex: 'number' }

/** A transparent canvas of labels that covers a game's own. The pointer passes through it. */
export interface Overlay {
  /** The overlay's canvas, which is the host's next sibling. */
  readonly canvas: HTMLCanvasElement
  /** What it draws with: Canvas 2D where WebGL 2 is missing. */
  readonly backend: 'webgl' | 'canvas'
  /** Fits the host, clears, and draws the labels for each camera. Viewports are within the host. */
  draw(...cameras: Camera[]): void
  /** Removes the canvas, stops following the pool, and frees everything. */
  destroy(): void
}

/**
 * Shows a pool's labels over a canvas or any other element, with any engine.
 *
 * @example
 * ```ts
 * const overlay = createOverlay(game.canvas, tags)
 * overlay.draw(camera2d({ width: 1280, height: 720, x: scrollX, y: scrollY }))
 * ```
 */
export function createOverlay(
  host: HTMLElement,
  tags: TextTags,
  options: OverlayOptions = {},
): Overlay {
  if (typeof host?.offsetLeft !== 'number') reject('host', 'an HTML element', host)
  checkRenderer(tags, options)
  checkSpelling(options, ownOptionKeys, 'options')
  const { zIndex = 100, pixelRatio } = options
  if (!Number.isInteger(zIndex)) reject('zIndex', 'an integer', zIndex)
  const canvas = host.ownerDocument.createElement('canvas')
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false })
  const context = gl ? null : canvas.getContext('2d')
  // The renderer reads the ratio from here at each draw, so it need not measure the page.
  const settings = { ...options, pixelRatio: 1, state: 'own' as const }
  const renderer = gl
    ? new WebGLTextRenderer(gl, tags, settings)
    : new CanvasTextRenderer(context as CanvasRenderingContext2D, tags, settings)
  const fitter = new CanvasFitter(host, canvas, zIndex)
  let destroyed = false
  let isEmpty = true
  return {
    canvas,
    backend: gl ? 'webgl' : 'canvas',
    draw(...cameras): void {
      checkAlive(destroyed)
      cameras.forEach(checkCamera)
      settings.pixelRatio = pixelRatio ?? devicePixelRatio
      fitter.fit(settings.pixelRatio)
      // The browser does no work for a canvas that is not touched.
      if (isEmpty && tags.size === 0) return
      isEmpty = tags.size === 0
      gl?.clear(gl.COLOR_BUFFER_BIT)
      context?.clearRect(0, 0, canvas.width, canvas.height)
      for (const camera of cameras) renderer.draw(camera)
    },
    destroy(): void {
      if (destroyed) return
      destroyed = true
      renderer.destroy()
      canvas.remove()
      // A page may have only a few contexts, and this one would last until garbage collection.
      gl?.getExtension('WEBGL_lose_context')?.loseContext()
      canvas.width = canvas.height = 0
    },
  }
}
