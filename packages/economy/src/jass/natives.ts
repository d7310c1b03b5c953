import { checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'
import { clampReal, type PlayerOptions, playerNumber } from '@rtskit/common/jass'
import type { Alliance } from '../alliances/types'
import type { Economy } from '../economy'
import * as constants from './constants'
import { type PlayerState, playerStates } from './player-states'

/** What the natives act on. They change game state, so `localPlayer` makes no difference. */
export interface NativeOptions<
  PlayerHandle = number,
  Resource extends string = string,
  At = unknown,
> extends PlayerOptions<PlayerHandle> {
  /** The gold and lumber states are its resources named `'gold'` and `'lumber'`. */
  readonly economy: Economy<Resource, At>
}

/** With a bad player or unknown constant, a setter does nothing and a getter returns 0 or false. */
export interface EconomyNatives<PlayerHandle = number> {
  /** Reads a `PLAYER_STATE_…`. Half a food is rounded down. */
  GetPlayerState(player: PlayerHandle | null, state: number): number
  /** Writes a `PLAYER_STATE_…`, rounded down and clamped to its range. It causes no gain. */
  SetPlayerState(player: PlayerHandle | null, state: number, value: number): void
  /** Reads what `SetPlayerAlliance` writes with the same players. */
  GetPlayerAlliance(
    source: PlayerHandle | null,
    other: PlayerHandle | null,
    setting: number,
  ): boolean
  /**
   * Makes `source` give `other` a benefit. Vision and control become flags of `other` toward
   * `source`. Passive is the `allied` flag of `source` toward `other`.
   */
  SetPlayerAlliance(
    source: PlayerHandle | null,
    other: PlayerHandle | null,
    setting: number,
    value: boolean,
  ): void
}

const optionKeys: KnownKeys<NativeOptions> = {
  economy: 'object',
  localPlayer: 'function',
  playerOf: 'function',
}

/**
 * The natives, by their Warcraft names.
 *
 * @returns The natives, by their names in Warcraft III.
 * @example
 * ```ts
 * import { Economy, frozenThrone } from '@rtskit/economy'
 * import { createNatives, PLAYER_STATE_RESOURCE_GOLD } from '@rtskit/economy/jass'
 *
 * const economy = new Economy({ players: 2, rules: frozenThrone })
 * const { SetPlayerState } = createNatives({ economy })
 * SetPlayerState(0, PLAYER_STATE_RESOURCE_GOLD, 500)
 * ```
 */
export function createNatives<
  PlayerHandle = number,
  Resource extends string = string,
  At = unknown,
>(options: NativeOptions<PlayerHandle, Resource, At>): EconomyNatives<PlayerHandle> {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const { economy } = options
  checkRecord(economy, 'economy')
  const { alliances } = economy
  const states = playerStates(economy as unknown as Economy<string, unknown>)
  const flags = new Map<number, keyof Alliance>([
    [constants.ALLIANCE_PASSIVE, 'allied'],
    [constants.ALLIANCE_SHARED_VISION, 'sharedVision'],
    [constants.ALLIANCE_SHARED_CONTROL, 'sharedControl'],
    [constants.ALLIANCE_SHARED_ADVANCED_CONTROL, 'advancedControl'],
  ])
  const stateAt = (state: number): PlayerState | undefined =>
    typeof state === 'number' ? states[state] : undefined
  const playerAt = (handle: PlayerHandle | null): number | undefined => {
    const player = playerNumber(options, handle)
    return player !== undefined && economy.hasPlayer(player) ? player : undefined
  }
  return {
    GetPlayerState(handle, state): number {
      const player = playerAt(handle)
      return player === undefined ? 0 : Math.floor(stateAt(state)?.get(player) ?? 0)
    },
    SetPlayerState(handle, state, value): void {
      const player = playerAt(handle)
      const target = stateAt(state)
      if (player === undefined || !target) return
      const amount = clampReal(value, target.max)
      if (amount !== undefined) target.set(player, Math.floor(amount))
    },
    GetPlayerAlliance(source, other, setting): boolean {
      const from = playerAt(source)
      const to = playerAt(other)
      const flag = flags.get(setting)
      if (from === undefined || to === undefined || !flag) return false
      return flag === 'allied' ? alliances.get(from, to).allied : alliances.get(to, from)[flag]
    },
    SetPlayerAlliance(source, other, setting, value): void {
      const from = playerAt(source)
      const to = playerAt(other)
      const flag = flags.get(setting)
      if (from === undefined || to === undefined || !flag) return
      if (flag === 'allied') alliances.set(from, to, { allied: Boolean(value) })
      else alliances.set(to, from, { [flag]: Boolean(value) })
    },
  }
}
