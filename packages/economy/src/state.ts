import { Accounts } from './accounts/accounts'
import { AllianceTable } from './alliances/alliance-table'
import type { EconomyDispatcher } from './events/dispatcher'
import { flowKind, storageKind } from './flows/amount-kinds'
import { AmountTable } from './flows/amount-table'
import { FlowSchedule } from './flows/schedule'
import { FoodTable } from './food/food-table'
import { Dice } from './income/dice'
import { checkOptions, type EconomyOptions } from './options'
import { PaymentTable } from './payments/payment-table'
import { ResourceList } from './rules/resources'
import { completeRules, type EconomyRules } from './rules/rules'

/** The parts of one economy. */
export interface EconomyState<Resource extends string = string> {
  readonly rules: Required<EconomyRules<Resource>>
  readonly resources: ResourceList<Resource>
  readonly accounts: Accounts<Resource>
  /** The number of players in the options. */
  readonly ownSeats: number
  readonly carriesTax: boolean
  readonly schedule: FlowSchedule
  readonly food: FoodTable
  readonly flow: AmountTable<'rates'>
  readonly storage: AmountTable<'stores'>
  readonly payments: PaymentTable<Resource>
  readonly alliances: AllianceTable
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
  const resources = new ResourceList(rules.resources)
  const schedule = new FlowSchedule(rules.ratePeriod, events)
  return {
    rules,
    resources,
    accounts,
    ownSeats: accounts.seats,
    carriesTax: rules.taxRounding === 'carry',
    schedule,
    food: new FoodTable(accounts, events),
    flow: new AmountTable(flowKind(resources, schedule), accounts, events),
    storage: new AmountTable(storageKind(resources, rules), accounts, events),
    payments: new PaymentTable(resources, accounts, schedule, events),
    alliances: new AllianceTable(accounts, events),
    dice: new Dice(seed),
    events,
    isConnected,
  }
}
