import { Accounts } from './accounts/accounts'
import type { EconomyDispatcher } from './events/dispatcher'
import { FoodTable } from './food/food-table'
import { Dice } from './income/dice'
import { checkOptions, type EconomyOptions } from './options'
import { ResourceList } from './rules/resources'
import { completeRules, type EconomyRules } from './rules/rules'

/** The parts of one economy. */
export interface EconomyState<Resource extends string = string> {
  readonly rules: Required<EconomyRules<Resource>>
  readonly resources: ResourceList<Resource>
  readonly accounts: Accounts<Resource>
  readonly food: FoodTable
  readonly dice: Dice
  readonly events: EconomyDispatcher
  readonly isConnected: EconomyOptions['isConnected']
}

/** Checks the options, and returns the state of a new game. */
export function createState<Resource extends string>(
  options: EconomyOptions<Resource>,
  events: EconomyDispatcher,
): EconomyState<Resource> {
  checkOptions(options)
  const { players, seed = 0, isConnected } = options
  const rules = completeRules(options.rules)
  const accounts = new Accounts(players, rules)
  return {
    rules,
    resources: new ResourceList(rules.resources),
    accounts,
    food: new FoodTable(accounts, events),
    dice: new Dice(seed),
    events,
    isConnected,
  }
}
