import type { Account } from '../accounts/account'
import type { Ledger } from '../accounts/ledger'
import { type EntityAmounts, entityAmounts } from '../flows/amount-table'
import { type EntityFood, entityFood } from '../food/entity-food'
import { newPayment, type Payment } from '../payments/payment'
import { format } from './format'
import type { SavedAlliances, SavedAmounts, SavedFood, SavedPayments } from './layout'
import { checkLength, type SnapshotReader } from './reader'

// Each function checks one table of a snapshot and converts it. None changes the game's state.

export function readFood(reader: SnapshotReader, food: SavedFood): Ledger<EntityFood> {
  for (const column of ['owners', 'used', 'made'] as const) {
    checkLength(food[column], food.ids.length, `food.${column}`)
  }
  return reader.ledger(food, 'food', (id, owner, row) => {
    const used = food.used[row] as number
    const made = food.made[row] as number
    if (used + made === 0) format.refuse(`food.used.${row}`, 'some food used or made', used)
    return entityFood(id, owner, used, made)
  })
}

/** `counts` says whether a resource, by its index, still has amounts of this kind. */
export function readAmounts(
  reader: SnapshotReader,
  table: SavedAmounts,
  path: string,
  counts: (index: number) => boolean,
): Ledger<EntityAmounts> {
  const ledger = reader.ledger(table, path, (id, owner, row) => {
    const amounts = reader.amounts(table.amounts[row] as number[], `${path}.amounts.${row}`)
    return entityAmounts(
      id,
      owner,
      amounts.map((amount, index) => (counts(index) ? amount : 0)),
    )
  })
  for (const entity of ledger.entries()) if (!entity.amounts.some(Boolean)) ledger.clear(entity)
  return ledger
}

export function readPayments(
  reader: SnapshotReader,
  table: SavedPayments,
): Ledger<Payment<Account>> {
  const { unit } = reader.savedScale
  return reader.ledger(table, 'payments', (id, owner, row) => {
    const cost = reader.amounts(table.amounts[row] as number[], `payments.amounts.${row}`)
    const time = table.times[row] as number
    const payment = newPayment(id, owner, cost, time, table.speeds[row] as number, row)
    const progress = table.progress[row] as string
    payment.finishedAt = table.finishedAt[row] as number | null
    if (payment.finishedAt === null ? BigInt(progress) >= unit : BigInt(progress) !== unit) {
      format.refuse(`payments.progress.${row}`, 'a progress that agrees with finishedAt', progress)
    }
    payment.progress = reader.exact(progress)
    return payment
  })
}

/** Returns, for each account, the stances of other players toward it. */
export function readAlliances(
  reader: SnapshotReader,
  { players, others, flags }: SavedAlliances,
): Map<Account, Map<number, number>> {
  const byAccount = new Map<Account, Map<number, number>>()
  for (let row = 0; row < flags.length; row++) {
    const { player } = reader.accountAt(players, row, 'alliances.players')
    const other = reader.accountAt(others, row, 'alliances.others')
    const stances = byAccount.get(other) ?? new Map<number, number>()
    if (player === other.player || stances.has(player)) {
      const expected = 'a pair of different players that no earlier row has'
      format.refuse(`alliances.others.${row}`, expected, other.player)
    }
    stances.set(player, flags[row] as number)
    byAccount.set(other, stances)
  }
  return byAccount
}
