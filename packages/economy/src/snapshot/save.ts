import type { EntityId } from '@rtskit/common'
import type { Account } from '../account'
import type { AllianceTable } from '../alliances'
import type { Books } from '../books'
import type { Dice } from '../bounty'
import type { FoodTable } from '../food'
import type { EconomySnapshot, SavedPlayer } from './format'

/** The parts of an economy that hold state. */
export interface State {
  readonly books: Books
  readonly ledger: FoodTable
  readonly alliances: AllianceTable
  readonly dice: Dice
}

function savePlayer(account: Account): SavedPlayer {
  const { givesBounty, ownCeiling, usedOffset, madeOffset } = account
  const stocks = account.stocks.map((stock) => ({
    balance: stock.balance,
    scriptedRate: stock.scriptedRate,
    statistics: stock.statistics(),
  }))
  return { stocks, givesBounty, ceiling: ownCeiling, usedOffset, madeOffset }
}

function saveFood({ entities, limited }: FoodTable): EconomySnapshot['food'] {
  const ids: EntityId[] = entities.map(({ id }) => id)
  const owners = new Array<number>(ids.length)
  const used = new Array<number>(ids.length)
  const made = new Array<number>(ids.length)
  let row = 0
  for (const contribution of entities) {
    owners[row] = contribution.account.player
    used[row] = contribution.used
    made[row++] = contribution.made
  }
  return { limited, ids, owners, used, made }
}

function saveAlliances({ stances }: AllianceTable): EconomySnapshot['alliances'] {
  const players: number[] = []
  const others: number[] = []
  const flags: number[] = []
  for (const [other, toward] of stances.entries()) {
    for (const [player, stance] of toward) {
      players.push(player)
      others.push(other)
      flags.push(stance)
    }
  }
  return { players, others, flags }
}

export function save({ books, ledger, alliances, dice }: State): EconomySnapshot {
  return {
    kind: 'economy',
    version: 1,
    resources: [...books.rules.resources],
    players: books.accounts.map(savePlayer),
    dice: dice.save(),
    food: saveFood(ledger),
    alliances: saveAlliances(alliances),
  }
}
