/**
 * Labels in your own WebGL 2 context.
 *
 * @module texttag/webgl
 */
export { type WebGLTextOptions, WebGLTextRenderer } from './webgl-text-renderer'
