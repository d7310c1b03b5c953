import { checkSpelling, type KnownKeys, reject } from '@rtskit/common/checks'
import { type Camera, checkCamera } from '../../pool/camera'
import type { TextTags } from '../../pool/text-tags'
import { type AtlasOptions, checkAlive, checkRenderer } from '../options'
import { OwnCanvas } from '../own-canvas'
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
  /** Multiplies the size of every label. It can change at any time. */
  textScale: number
  /** Fits the host, clears, and draws the labels for each camera. Viewports are within the host. */
  draw(...cameras: Camera[]): void
  /** Removes the canvas, stops following the pool, and frees everything. */
  destroy(): void
}

/**
 * Shows a pool's labels over a canvas or any other element, with any engine.
 *
 * @returns The overlay. Call its `draw` once a frame.
 * @example
 * ```ts no-run
 * import { camera2d, TextTags } from '@rtskit/texttag'
 * import { createOverlay } from '@rtskit/texttag/overlay'
 *
 * declare const game: { canvas: HTMLCanvasElement }
 * const tags = new TextTags()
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
  const canvas = new OwnCanvas(host.ownerDocument)
  // The renderer reads the ratio from here at each draw, so it need not measure the page.
  const settings = { ...options, pixelRatio: 1, state: 'own' as const }
  const renderer = canvas.createRenderer(tags, settings)
  const fitter = new CanvasFitter(host, canvas.element, zIndex)
  let destroyed = false
  let isEmpty = true
  return {
    canvas: canvas.element,
    backend: canvas.backend,
    get textScale(): number {
      return renderer.textScale
    },
    set textScale(scale: number) {
      renderer.textScale = scale
    },
    draw(...cameras): void {
      checkAlive(destroyed)
      cameras.forEach(checkCamera)
      settings.pixelRatio = pixelRatio ?? devicePixelRatio
      fitter.fit(settings.pixelRatio)
      // The browser does no work for a canvas that is not touched.
      if (isEmpty && tags.size === 0) return
      isEmpty = tags.size === 0
      canvas.clear()
      for (const camera of cameras) renderer.draw(camera)
    },
    destroy(): void {
      if (destroyed) return
      destroyed = true
      renderer.destroy()
      canvas.destroy()
    },
  }
}
