import {
  checkFinite,
  checkNonNegative,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  reject,
} from '@rtskit/common/checks'
import { radiansPerDegree } from '../limits/coordinates'

/** A rectangle of the canvas, in CSS pixels from its top left corner. */
export interface Viewport {
  /** The left edge. */
  readonly x: number
  /** The top edge. */
  readonly y: number
  /** The width. */
  readonly width: number
  /** The height. */
  readonly height: number
}

/** How the world maps onto the screen. */
export interface Camera {
  /** The projection times the view: 16 numbers, column by column, as WebGL takes them. */
  readonly viewProjection: ArrayLike<number>
  /** Where the world is drawn. Labels are clipped to it. */
  readonly viewport: Viewport
}

/** A view of a 2D world whose y points down. */
export interface Camera2dOptions {
  /** The viewport's width, in CSS pixels. */
  readonly width: number
  /** The viewport's height, in CSS pixels. */
  readonly height: number
  /** The world's x at the viewport's left edge; 0 by default. */
  readonly x?: number
  /** The world's y at the viewport's top edge; 0 by default. */
  readonly y?: number
  /** CSS pixels for each world unit; 1 by default. Labels keep their size. */
  readonly zoom?: number
  /** Turns the picture clockwise around the viewport's centre, in degrees. Labels stay upright. */
  readonly angle?: number
  /** The viewport's left edge on the canvas, in CSS pixels; 0 by default. */
  readonly left?: number
  /** The viewport's top edge on the canvas, in CSS pixels; 0 by default. */
  readonly top?: number
}

const optionKeys: KnownKeys<Camera2dOptions> = {
  width: 'number',
  height: 'number',
  x: 'number',
  y: 'number',
  zoom: 'number',
  angle: 'number',
  left: 'number',
  top: 'number',
}

/**
 * A camera for a 2D game. It ignores z.
 *
 * @returns A camera for `project`, or for a renderer's `draw`.
 * @example
 * ```ts
 * import { camera2d } from '@rtskit/texttag'
 *
 * const camera = camera2d({ width: 1280, height: 720, x: 400, y: 300, zoom: 2 })
 * ```
 */
export function camera2d(options: Camera2dOptions): Camera {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const { width, height, x = 0, y = 0, zoom = 1, angle = 0, left = 0, top = 0 } = options
  checkFinite(x, 'x')
  checkFinite(y, 'y')
  checkFinite(angle, 'angle')
  if (!(Number.isFinite(zoom) && zoom > 0)) reject('zoom', 'a finite number above 0', zoom)
  // A hidden canvas has no size, and shows nothing.
  const scaleX = width > 0 ? (2 * zoom) / width : 0
  const scaleY = height > 0 ? (-2 * zoom) / height : 0
  const cos = Math.cos(angle * radiansPerDegree)
  const sin = Math.sin(angle * radiansPerDegree)
  const centreX = x + width / zoom / 2
  const centreY = y + height / zoom / 2
  const camera = {
    // biome-ignore format: each line is one column
    viewProjection: [
      scaleX * cos, scaleY * sin, 0, 0,
      -scaleX * sin, scaleY * cos, 0, 0,
      0, 0, 0, 0,
      scaleX * (centreY * sin - centreX * cos), -scaleY * (centreX * sin + centreY * cos), 0, 1,
    ],
    viewport: { x: left, y: top, width, height },
  }
  checkCamera(camera)
  return camera
}

/** Whether things look smaller as they get further away. */
export function isPerspective(viewProjection: ArrayLike<number>): boolean {
  return viewProjection[3] !== 0 || viewProjection[7] !== 0 || viewProjection[11] !== 0
}

export function checkCamera(camera: Camera): void {
  checkRecord(camera, 'camera')
  const { viewProjection, viewport } = camera
  if (viewProjection?.length !== 16) reject('camera.viewProjection', '16 numbers', viewProjection)
  for (let i = 0; i < 16; i++) {
    const cell = viewProjection[i]
    if (!Number.isFinite(cell)) checkFinite(cell, `camera.viewProjection[${i}]`)
  }
  checkRecord(viewport, 'camera.viewport')
  checkFinite(viewport.x, 'camera.viewport.x')
  checkFinite(viewport.y, 'camera.viewport.y')
  checkNonNegative(viewport.width, 'camera.viewport.width')
  checkNonNegative(viewport.height, 'camera.viewport.height')
}
