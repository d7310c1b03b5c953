import { checkRecord, reject } from '@rtskit/common/checks'
import { type GainLabelOptions, gainLabel, type LabelledGain } from '../presets/gain-label'
import { encodeLabel } from './codec'
import type { LabelTable } from './label-table'

/** A gain and who may see it. The economy's `gain` event fits it. */
export interface ViewedGain extends LabelledGain {
  /** The connected players who may see it. */
  readonly viewers: readonly number[]
}

/** How a gain becomes a label, and how the label is encoded. */
export interface SendGainOptions<Gain extends ViewedGain = ViewedGain>
  extends GainLabelOptions<Gain> {
  /** By default, the presets. */
  readonly table?: LabelTable
}

/**
 * Sends a gain's label to each of its viewers, and returns their number. With no viewer or no
 * position it encodes nothing. Every viewer gets the same array. If `send` throws, the other
 * viewers still get the label, and the first error is thrown at the end.
 *
 * @throws The first error from `send`, after every viewer has been tried.
 * @example
 * ```ts continued TextTags
 * import { warcraftLabels } from '@rtskit/texttag/presets'
 * import { decodeLabel, sendGain } from '@rtskit/texttag/wire'
 *
 * const gain = { resource: 'gold', amount: 7, at: { x: 100, y: 200 }, viewers: [0] }
 * sendGain(gain, (_player, bytes) => tags.spawn(decodeLabel(bytes)), warcraftLabels)
 * ```
 */
export function sendGain<Gain extends ViewedGain>(
  gain: Gain,
  send: (player: number, bytes: Uint8Array) => void,
  options: SendGainOptions<Gain> = {},
): number {
  checkRecord(gain, 'gain')
  const { viewers } = gain
  if (!Array.isArray(viewers)) reject('gain.viewers', 'a list of players', viewers)
  if (typeof send !== 'function') reject('send', 'a function', send)
  const label = viewers.length > 0 && gainLabel(gain, options)
  if (!label) return 0
  const bytes = encodeLabel(label, options.table)
  let errors: unknown[] | undefined
  for (const player of viewers) {
    try {
      send(player, bytes)
    } catch (error) {
      errors ??= []
      errors.push(error)
    }
  }
  if (errors) throw errors[0]
  return viewers.length
}
