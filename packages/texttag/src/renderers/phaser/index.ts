/**
 * Labels as a game object in Phaser 3 or 4.
 *
 * @module texttag/phaser
 */
export { addTextTags, type TextTagObject } from './add-text-tags'
