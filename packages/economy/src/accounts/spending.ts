import type { Cost } from '../rules/resources'
import type { EconomyState } from '../state'
import type { Account } from './account'

/** Returns the first resource that the player lacks for a cost. */
export function shortage<Resource extends string>(
  { accounts, resources }: EconomyState<Resource>,
  player: number,
  cost: Cost<Resource>,
): Resource | undefined {
  const index = firstLacking(accounts.get(player), resources.amountsOf(cost))
  return index < 0 ? undefined : resources.names[index]
}

/** Takes the whole cost or nothing. Returns `true` if the player could pay. */
export function charge(state: EconomyState, player: number, cost: Cost): boolean {
  state.events.checkWritable()
  const account = state.accounts.get(player)
  const amounts = state.resources.amountsOf(cost)
  if (firstLacking(account, amounts) >= 0) return false
  move(state, 'charge', account, amounts)
  return true
}

export function refund(state: EconomyState, player: number, cost: Cost): void {
  state.events.checkWritable()
  move(state, 'refund', state.accounts.get(player), state.resources.amountsOf(cost))
}

/** Charges or refunds an amount of each resource, and emits `change` if a balance moves. */
function move(
  { events }: EconomyState,
  direction: 'charge' | 'refund',
  account: Account,
  amounts: readonly number[],
): void {
  let changed = false
  for (let i = 0; i < amounts.length; i++) {
    const amount = amounts[i] as number
    if (amount === 0) continue
    const stock = account.stock(i)
    const before = stock.balance
    if (direction === 'charge') stock.charge(amount)
    else stock.refund(amount)
    if (stock.balance !== before) changed = true
  }
  if (changed) events.sendChange(account)
}

/** Returns the index of the first amount that is more than its balance, or -1. */
function firstLacking(account: Account, amounts: readonly number[]): number {
  for (let i = 0; i < amounts.length; i++) {
    if (account.stock(i).balance < (amounts[i] as number)) return i
  }
  return -1
}
