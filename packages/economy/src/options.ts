import { checkCallback, checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'
import type { EconomyRules } from './rules/rules'

/** How to set up an {@link Economy}. */
export interface EconomyOptions<Resource extends string = string> {
  /** How many players there are at the start, from 0 to 1,000,000. They are numbered from 0. */
  readonly players: number
  /** The resources, caps and upkeep. They are copied. */
  readonly rules: EconomyRules<Resource>
  /** Seeds the bounty dice: an integer, of which the low 32 bits count. Default: 0. */
  readonly seed?: number
  /**
   * It is called at each gain, to leave absent players out of `viewers`. Default: every player is
   * connected.
   */
  readonly isConnected?: (player: number) => boolean
}

const optionKeys: KnownKeys<EconomyOptions> = {
  players: 'number',
  rules: 'object',
  seed: 'number',
  isConnected: 'function',
}

/** Checks the object itself. The parts that use `players`, `rules` and `seed` check those. */
export function checkOptions(options: EconomyOptions): void {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  checkCallback(options.isConnected, 'isConnected')
}
