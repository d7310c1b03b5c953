/**
 * Labels in a three.js scene that `WebGPURenderer` draws.
 *
 * @module texttag/three-webgpu
 */
export { TextTagMesh } from './text-tag-mesh'
