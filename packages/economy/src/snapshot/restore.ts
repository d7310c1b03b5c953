import { show } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Account } from '../accounts/account'
import type { Accounts } from '../accounts/accounts'
import { Ledger } from '../accounts/ledger'
import { type EntityFood, entityFood } from '../food/entity-food'
import type { EconomyState } from '../state'
import {
  format,
  type SavedAlliances,
  type SavedEconomy,
  type SavedFood,
  type SavedPlayer,
} from './format'

/** Checks the whole snapshot, and only then changes the state. */
export function restore(state: EconomyState, input: unknown): void {
  const { accounts, dice, food } = state
  const saved = format.read(input)
  checkSameGame(state, saved)
  // From a state of zeros, the dice would roll the same number for ever.
  if (saved.dice.every((word) => word === 0)) {
    format.refuse('dice', 'at least one number that is not 0', saved.dice)
  }
  const entities = readFood(accounts, saved.food)
  const stances = readAlliances(accounts, saved.alliances)

  dice.restore(saved.dice)
  food.restore(entities, saved.food.limited)
  for (const [player, savedPlayer] of saved.players.entries()) {
    const account = accounts.get(player)
    restorePlayer(account, savedPlayer)
    account.stances.restore(stances.get(account))
  }
}

/** A snapshot fits only an economy with the same resources and the same number of players. */
function checkSameGame({ resources, accounts }: EconomyState, saved: SavedEconomy): void {
  const { names } = resources
  checkLength(saved.resources, names.length, 'resources')
  for (const [i, name] of names.entries()) {
    if (saved.resources[i] !== name) format.refuse(`resources.${i}`, show(name), saved.resources[i])
  }
  checkLength(saved.players, accounts.all.length, 'players')
  for (const [i, { stocks }] of saved.players.entries()) {
    checkLength(stocks, names.length, `players.${i}.stocks`)
  }
}

function readFood(accounts: Accounts, food: SavedFood): Ledger<EntityFood> {
  const { ids } = food
  for (const column of ['owners', 'used', 'made'] as const) {
    checkLength(food[column], ids.length, `food.${column}`)
  }
  const entities = new Array<EntityFood>(ids.length)
  for (let row = 0; row < ids.length; row++) {
    const owner = accountAt(accounts, food.owners, row, 'food.owners')
    const used = food.used[row] as number
    const made = food.made[row] as number
    if (used + made === 0) format.refuse(`food.used.${row}`, 'some food used or made', used)
    entities[row] = entityFood(ids[row] as EntityId, owner, used, made)
  }
  return new Ledger(entities, (row) =>
    format.refuse(`food.ids.${row}`, 'an id that no earlier row has', ids[row]),
  )
}

/** Returns, for each account, the stances of other players toward it. */
function readAlliances(
  accounts: Accounts,
  { players, others, flags }: SavedAlliances,
): Map<Account, Map<number, number>> {
  const byAccount = new Map<Account, Map<number, number>>()
  for (let row = 0; row < flags.length; row++) {
    const { player } = accountAt(accounts, players, row, 'alliances.players')
    const other = accountAt(accounts, others, row, 'alliances.others')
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

function restorePlayer(account: Account, saved: SavedPlayer): void {
  account.givesBounty = saved.givesBounty
  account.food.ownCeiling = saved.ceiling
  account.food.usedOffset = saved.usedOffset
  account.food.madeOffset = saved.madeOffset
  // Food comes first, because a change of food used ends the scripted rates.
  account.updateFood()
  for (const [i, { balance, scriptedRate, statistics }] of saved.stocks.entries()) {
    Object.assign(account.stock(i), statistics, { balance, scriptedRate })
  }
  account.upkeep.updateRates()
  account.viewIsStale = true
}

function checkLength(list: readonly unknown[], length: number, path: string): void {
  if (list.length !== length) format.refuse(path, `an array of ${length}`, list)
}

function accountAt(
  accounts: Accounts,
  column: readonly number[],
  row: number,
  path: string,
): Account {
  const player = column[row]
  return accounts.find(player) ?? format.refuse(`${path}.${row}`, accounts.expectedPlayer, player)
}
