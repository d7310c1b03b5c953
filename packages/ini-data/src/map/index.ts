/**
 * Reads `.w3x` and `.w3m` archives, in Node, a page or a worker.
 *
 * @module ini-data/map
 */
export { type MapOptions, type MapSource, openMap } from './open-map'
