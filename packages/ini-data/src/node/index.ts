/**
 * Reads a game folder or an unpacked map from the disk.
 *
 * @module ini-data/node
 */
export { type FolderOptions, type FolderSource, openFolder } from './open-folder'
