/**
 * Labels in a PixiJS stage.
 *
 * @module texttag/pixi
 */
export { TextTagLayer } from './text-tag-layer'
