import { isEntityId, isWhole, parseSnapshot, refuseSnapshot, show } from '@rtskit/common'
import type { Account } from '../account'
import { everyFlag, type Stances } from '../alliances'
import type { Books } from '../books'
import { type Contribution, contribution, foodAmount, isFood } from '../food'
import { Ledger } from '../ledger'
import type { Stock } from '../stock'
import { type EconomySnapshot, type SavedPlayer, snapshotSchema } from './format'
import type { State } from './save'

let schema: ReturnType<typeof snapshotSchema> | undefined

function refuse(path: string, expected: string, value: unknown): never {
  return refuseSnapshot('economy', path, `expected ${expected}, got ${show(value)}`)
}

function checkLength(list: readonly unknown[], length: number, path: string): void {
  if (list.length !== length) refuse(path, `an array of ${length}`, list)
}

function accountAt(books: Books, column: readonly number[], row: number, path: string): Account {
  const player = column[row]
  const account = isWhole(player) ? books.accounts[player] : undefined
  return account ?? refuse(`${path}.${row}`, 'a player', player)
}

function foodAt(column: readonly number[], row: number, path: string): number {
  const amount = column[row]
  return isFood(amount) ? amount : refuse(`${path}.${row}`, foodAmount, amount)
}

/** A snapshot fits an economy with the same resources and the same number of players. */
function checkFit({ rules, accounts }: Books, { resources, players }: EconomySnapshot): void {
  checkLength(resources, rules.resources.length, 'resources')
  for (const [i, name] of rules.resources.entries()) {
    if (resources[i] !== name) refuse(`resources.${i}`, show(name), resources[i])
  }
  checkLength(players, accounts.length, 'players')
  for (const [i, { stocks }] of players.entries()) {
    checkLength(stocks, resources.length, `players.${i}.stocks`)
  }
}

function readFood(books: Books, { food }: EconomySnapshot): Ledger<Contribution> {
  const { ids } = food
  for (const name of ['owners', 'used', 'made'] as const) {
    checkLength(food[name], ids.length, `food.${name}`)
  }
  const entities = new Ledger<Contribution>()
  for (let row = 0; row < ids.length; row++) {
    const id = ids[row]
    if (!isEntityId(id)) refuse(`food.ids.${row}`, 'a string or a finite number', id)
    const account = accountAt(books, food.owners, row, 'food.owners')
    const used = foodAt(food.used, row, 'food.used')
    const made = foodAt(food.made, row, 'food.made')
    if (used + made === 0) refuse(`food.used.${row}`, 'some food used or made', used)
    const isNew = entities.add(contribution(id, account, used, made))
    if (!isNew) refuse(`food.ids.${row}`, 'a new id', id)
  }
  return entities
}

function readAlliances(books: Books, { alliances }: EconomySnapshot): Stances {
  const { players, others, flags } = alliances
  checkLength(others, players.length, 'alliances.others')
  checkLength(flags, players.length, 'alliances.flags')
  const stances = books.accounts.map(() => new Map<number, number>())
  for (let row = 0; row < players.length; row++) {
    const { player } = accountAt(books, players, row, 'alliances.players')
    const other = accountAt(books, others, row, 'alliances.others').player
    const stance = flags[row]
    if (!isWhole(stance) || stance === 0 || stance > everyFlag) {
      refuse(`alliances.flags.${row}`, `a whole number from 1 to ${everyFlag}`, stance)
    }
    const toward = stances[other] as Map<number, number>
    if (player === other || toward.has(player)) {
      refuse(`alliances.others.${row}`, 'a new pair of players', other)
    }
    toward.set(player, stance)
  }
  return stances
}

function loadPlayer(account: Account, saved: SavedPlayer): void {
  account.givesBounty = saved.givesBounty
  account.ownCeiling = saved.ceiling
  account.usedOffset = saved.usedOffset
  account.madeOffset = saved.madeOffset
  // Food first: a change of food used would end the scripted rates.
  account.settleFood()
  for (const [i, { balance, scriptedRate, statistics }] of saved.stocks.entries()) {
    Object.assign(account.stocks[i] as Stock, statistics, { balance, scriptedRate })
  }
  account.settleRates()
  account.stale = true
}

/** Checks the whole snapshot, and only then changes the state. */
export function load({ books, ledger, alliances, dice }: State, input: unknown): void {
  schema ??= snapshotSchema()
  const snapshot = parseSnapshot('economy', 1, schema, input)
  checkFit(books, snapshot)
  checkLength(snapshot.dice, 4, 'dice')
  // From a state of zeros the generator would give one number for ever.
  if (!snapshot.dice.some(Boolean)) refuse('dice', 'a number other than 0', snapshot.dice)
  const entities = readFood(books, snapshot)
  const stances = readAlliances(books, snapshot)

  dice.load(snapshot.dice)
  alliances.load(stances)
  ledger.load(entities, snapshot.food.limited)
  for (const [i, saved] of snapshot.players.entries()) loadPlayer(books.account(i), saved)
}
