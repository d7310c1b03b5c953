/**
 * Labels in a three.js scene.
 *
 * @module texttag/three
 */
export { TextTagMesh } from './text-tag-mesh'
