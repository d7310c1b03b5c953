import type { Economy } from '../economy'
import { mostFood } from '../food'
import * as constants from './constants'

/** How a script reads and writes one number of a player's. */
export interface PlayerState {
  /** The most that it can be set to. */
  readonly most: number
  get(player: number): number
  set(player: number, value: number): void
}

const most = Number.MAX_SAFE_INTEGER

/** The states that this economy has, at their constants. */
export function playerStates(economy: Economy<string, unknown>): (PlayerState | undefined)[] {
  const { food } = economy
  const states: PlayerState[] = []
  const addResource = (name: string, balance: number, rate: number, gathered: number): void => {
    if (!economy.rules.resources.includes(name)) return
    states[balance] = {
      most,
      get: (player) => economy.balance(player, name),
      set: (player, value) => economy.setBalance(player, name, value),
    }
    states[rate] = {
      most: 100,
      get: (player) => economy.upkeep(player).rates[name] as number,
      set: (player, value) => economy.setUpkeepRate(player, name, value),
    }
    states[gathered] = {
      most,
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
    most: mostFood,
    get: (player) => food.of(player).made,
    set: (player, value) => food.setMade(player, value),
  }
  states[constants.PLAYER_STATE_RESOURCE_FOOD_USED] = {
    most: mostFood,
    get: (player) => food.of(player).used,
    set: (player, value) => food.setUsed(player, value),
  }
  states[constants.PLAYER_STATE_FOOD_CAP_CEILING] = {
    most,
    get: (player) => food.ceiling(player),
    set: (player, value) => food.setCeiling(player, value),
  }
  states[constants.PLAYER_STATE_GIVES_BOUNTY] = {
    most: 1,
    get: (player) => Number(economy.givesBounty(player)),
    set: (player, value) => economy.setGivesBounty(player, value > 0),
  }
  return states
}
