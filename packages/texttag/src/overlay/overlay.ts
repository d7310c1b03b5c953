import { checkSpelling, type KnownKeys, reject } from '@rtskit/common'
import { type Camera, checkCamera } from '../camera'
import { CanvasTextRenderer } from '../canvas/canvas-text-renderer'
import type { TextTags } from '../pool/text-tags'
import { type AtlasOptions, checkAlive, checkRenderer } from '../renderer-options'
import { WebGLTextRenderer } from '../webgl/webgl-text-renderer'
import { Cover } from './cover'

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
  /** Fits the host, clears, and draws the labels for each camera. Viewports are the host's. */
  draw(...cameras: Camera[]): void
  /** Removes the canvas, leaves the pool and frees everything. */
  destroy(): void
}

/**
 * Lays a pool's labels over a canvas or any other element, whatever draws in it.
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
  // The renderer reads the ratio from here at each draw, which spares it a look at the layout.
  const settings = { ...options, pixelRatio: 1, state: 'own' as const }
  const renderer = gl
    ? new WebGLTextRenderer(gl, tags, settings)
    : new CanvasTextRenderer(context as CanvasRenderingContext2D, tags, settings)
  const cover = new Cover(host, canvas, zIndex)
  let destroyed = false
  let blank = true
  return {
    canvas,
    backend: gl ? 'webgl' : 'canvas',
    draw(...cameras): void {
      checkAlive(destroyed)
      cameras.forEach(checkCamera)
      settings.pixelRatio = pixelRatio ?? devicePixelRatio
      cover.fit(settings.pixelRatio)
      // An untouched canvas costs the compositor nothing.
      if (blank && tags.size === 0) return
      blank = tags.size === 0
      gl?.clear(gl.COLOR_BUFFER_BIT)
      context?.clearRect(0, 0, canvas.width, canvas.height)
      for (const camera of cameras) renderer.draw(camera)
    },
    destroy(): void {
      if (destroyed) return
      destroyed = true
      renderer.destroy()
      canvas.remove()
      // A page may have only a few contexts, and this one would last until it was collected.
      gl?.getExtension('WEBGL_lose_context')?.loseContext()
      canvas.width = canvas.height = 0
    },
  }
}
