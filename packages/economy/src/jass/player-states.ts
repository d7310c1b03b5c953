import type { Economy } from '../economy'
import { maxFood } from '../food/amounts'
import * as constants from './constants'

/** How a script reads and writes one `PLAYER_STATE_…`. */
export interface PlayerState {
  /** The highest value that a script can set. */
  readonly max: number
  get(player: number): number
  set(player: number, value: number): void
}

const max = Number.MAX_SAFE_INTEGER

/** Returns the states that this economy has. Each is at the index of its constant. */
export function playerStates(economy: Economy<string, unknown>): (PlayerState | undefined)[] {
  const { food } = economy
  const states: PlayerState[] = []
  const addResource = (name: string, balance: number, rate: number, gathered: number): void => {
    if (!economy.rules.resources.includes(name)) return
    states[balance] = {
      max,
      get: (player) => economy.balance(player, name),
      set: (player, value) => economy.setBalance(player, name, value),
    }
    states[rate] = {
      max: 100,
      get: (player) => economy.upkeep(player).rates[name] as number,
      set: (player, value) => economy.setUpkeepRate(player, name, value),
    }
    states[gathered] = {
      max,
      get: (player) => economy.statistics(player, name).gathered,
      set: (player, value) => economy.setGathered(player, name, value),
    }
  }
  addResource(
    'gold',
    constants.PLAYER_STATE_RESOURCE_GOLD,
    constants.PLAYER_STATE_GOLD_UPKEEP_RATE,
    constants.PLAYER_STATE_GOLD_GATHERED,
  )
  addResource(
    'lumber',
    constants.PLAYER_STATE_RESOURCE_LUMBER,
    constants.PLAYER_STATE_LUMBER_UPKEEP_RATE,
    constants.PLAYER_STATE_LUMBER_GATHERED,
  )
  states[constants.PLAYER_STATE_RESOURCE_FOOD_CAP] = {
    max: maxFood,
    get: (player) => food.of(player).made,
    set: (player, value) => food.setMade(player, value),
  }
  states[constants.PLAYER_STATE_RESOURCE_FOOD_USED] = {
    max: maxFood,
    get: (player) => food.of(player).used,
    set: (player, value) => food.setUsed(player, value),
  }
  states[constants.PLAYER_STATE_FOOD_CAP_CEILING] = {
    max,
    get: (player) => food.ceiling(player),
    set: (player, value) => food.setCeiling(player, value),
  }
  states[constants.PLAYER_STATE_GIVES_BOUNTY] = {
    max: 1,
    get: (player) => Number(economy.givesBounty(player)),
    set: (player, value) => economy.setGivesBounty(player, value > 0),
  }
  return states
}
