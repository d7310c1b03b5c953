import type { EconomyState } from '../state'

/** Forgets a player, with their entities, payments and stances in both directions. */
export function removePlayer(state: EconomyState, player: number): void {
  const { accounts, events } = state
  events.checkWritable()
  const account = accounts.get(player)
  state.schedule.close(account)
  accounts.remove(account)
  state.food.forget(account)
  for (const { ledger } of [state.flow, state.storage, state.payments]) ledger.forget(account)
  state.alliances.forget(account)
  events.tellWatchers(account.player)
  events.send('change', undefined)
}
