import type { EconomyState } from '../state'
import { format } from './format'
import { readAlliances, readAmounts, readFood, readPayments } from './read-tables'
import { SnapshotReader } from './reader'
import { checkPlayer, restoreFlows, restorePlayer } from './restore-player'

/** Checks the whole snapshot, and only then changes the state. */
export function restore(state: EconomyState, input: unknown): void {
  const { accounts, resources, rules, schedule } = state
  const saved = format.read(input)
  const reader = new SnapshotReader(state, saved)
  for (const [row, player] of saved.players.entries()) checkPlayer(reader, player, row)
  // From a state of zeros, the dice would roll the same number for ever.
  if (saved.dice.every((word) => word === 0)) {
    format.refuse('dice', 'at least one number that is not 0', saved.dice)
  }
  const needsStorage = (index: number): boolean =>
    Object.hasOwn(rules.storage, resources.names[index] as string)
  const food = readFood(reader, saved.food)
  const flows = readAmounts(reader, saved.flows, 'flows', () => true)
  const stores = readAmounts(reader, saved.stores, 'stores', needsStorage)
  const payments = readPayments(reader, saved.payments)
  const stances = readAlliances(reader, saved.alliances)

  for (const account of accounts.all()) {
    schedule.close(account)
    account.reset()
  }
  accounts.replaceAll(reader.accounts.toSorted((a, b) => a.player - b.player))
  accounts.seats = Math.max(saved.seats, state.ownSeats)
  schedule.clock.load(saved.clock)
  schedule.forgetDrift()
  state.dice.restore(saved.dice)
  state.food.restore(food, saved.food.limited)
  state.storage.restore(stores)
  state.alliances.restore(stances)
  for (const [row, account] of reader.accounts.entries()) {
    const player = saved.players[row]
    restorePlayer(reader, account, player)
    if (player?.flows) restoreFlows(reader, schedule, account, player.flows)
  }
  state.flow.restore(flows)
  state.payments.restore(payments)
  for (const account of reader.accounts) account.flows?.plan()
  state.events.tellWatchers(undefined)
}
