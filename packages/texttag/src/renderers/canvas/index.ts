/**
 * Labels on a 2D canvas.
 *
 * @module texttag/canvas
 */
export { CanvasTextRenderer } from './canvas-text-renderer'
