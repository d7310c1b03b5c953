import type { EntityId } from '@rtskit/common/host'
import type { Account } from '../accounts/account'
import type { EntityFood } from '../food/entity-food'
import type { FoodTable } from '../food/food-table'
import type { EconomyState } from '../state'
import type { SavedAlliances, SavedEconomy, SavedFood, SavedPlayer } from './format'

export function save({ resources, accounts, dice, food }: EconomyState): SavedEconomy {
  return {
    kind: 'economy',
    version: 1,
    resources: [...resources.names],
    players: accounts.all.map(savePlayer),
    dice: dice.save(),
    food: saveFood(food),
    alliances: saveAlliances(accounts.all),
  }
}

function savePlayer({ stocks, givesBounty, food }: Account): SavedPlayer {
  return {
    stocks: stocks.map((stock) => ({
      balance: stock.balance,
      scriptedRate: stock.scriptedRate,
      statistics: stock.statistics(),
    })),
    givesBounty,
    ceiling: food.ownCeiling,
    usedOffset: food.usedOffset,
    madeOffset: food.madeOffset,
  }
}

function saveFood({ entities, limited }: FoodTable): SavedFood {
  const ids = new Array<EntityId>(entities.length)
  const owners = new Array<number>(entities.length)
  const used = new Array<number>(entities.length)
  const made = new Array<number>(entities.length)
  for (let row = 0; row < entities.length; row++) {
    const entity = entities[row] as EntityFood
    ids[row] = entity.id
    owners[row] = entity.owner.player
    used[row] = entity.used
    made[row] = entity.made
  }
  return { limited, ids, owners, used, made }
}

function saveAlliances(accounts: readonly Account[]): SavedAlliances {
  const players: number[] = []
  const others: number[] = []
  const flags: number[] = []
  for (const other of accounts) {
    for (const [player, stance] of other.stances.entries()) {
      players.push(player)
      others.push(other.player)
      flags.push(stance)
    }
  }
  return { players, others, flags }
}
