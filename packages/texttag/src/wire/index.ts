/**
 * Labels as bytes, from a server to its clients.
 *
 * @module texttag/wire
 */
export { decodeLabel, encodeLabel } from './codec'
export { LabelTable } from './label-table'
export { type SendGainOptions, sendGain, type ViewedGain } from './send-gain'
