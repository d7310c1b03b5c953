/**
 * Labels on a canvas of their own, over any game.
 *
 * @module texttag/overlay
 */
export { createOverlay, type Overlay, type OverlayOptions } from './overlay'
