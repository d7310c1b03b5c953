import { checkWhole, toWhole } from '@rtskit/common/checks'
import type { EconomyState } from '../state'
import { connectedOnly } from './viewers'

/** Credits income or a grant. Returns what arrived. */
export function credit(
  state: EconomyState,
  kind: 'income' | 'grant',
  player: number,
  resource: string,
  offered: number,
  at: unknown,
): number {
  const { accounts, resources, events } = state
  events.checkWritable()
  const account = accounts.get(player)
  const stock = account.stock(resources.indexOf(resource))
  const gross = toWhole(offered, resource)
  const viewers = connectedOnly(state, account.stances.viewers())
  const amount =
    kind === 'income' ? stock.creditIncome(gross, state.carriesTax) : stock.credit(gross, 'granted')
  events.sendGain(account, { player: account.player, resource, amount, gross, kind, at, viewers })
  return amount
}

/** Moves a resource from one player to another. Returns what moved. */
export function tribute(
  state: EconomyState,
  from: number,
  to: number,
  resource: string,
  offered: number,
  at: unknown,
): number {
  const { accounts, resources, events } = state
  events.checkWritable()
  const sender = accounts.get(from, 'from')
  const receiver = accounts.get(to, 'to')
  const index = resources.indexOf(resource)
  checkWhole(offered, resource)
  if (sender === receiver) return 0
  const viewers = connectedOnly(state, receiver.stances.viewers())
  const source = sender.stock(index)
  const gross = Math.min(offered, source.balance)
  const amount = source.give(receiver.stock(index), gross)
  if (amount === 0) return 0
  const { player } = receiver
  events.postChange(sender)
  events.sendGain(receiver, { player, resource, amount, gross, kind: 'tribute', at, viewers })
  return amount
}
