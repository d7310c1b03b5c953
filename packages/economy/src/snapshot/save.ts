import type { EntityId } from '@rtskit/common/host'
import type { Account } from '../accounts/account'
import type { Stock } from '../accounts/stock'
import type { EntityAmounts } from '../flows/amount-table'
import type { PlayerFlows } from '../flows/player-flows'
import type { EntityFood } from '../food/entity-food'
import type { FoodTable } from '../food/food-table'
import type { Payment } from '../payments/payment'
import type { EconomyState } from '../state'
import type {
  SavedAlliances,
  SavedAmounts,
  SavedEconomy,
  SavedFlows,
  SavedFood,
  SavedPayments,
  SavedPlayer,
  SavedStream,
} from './layout'

export function save(state: EconomyState): SavedEconomy {
  const { resources, rules, schedule } = state
  const accounts = state.accounts.all()
  for (const { flows } of accounts) flows?.sync()
  return {
    kind: 'economy',
    version: 2,
    clock: schedule.clock.save(),
    resources: [...resources.names],
    ratePeriod: rules.ratePeriod,
    seats: state.accounts.seats,
    players: accounts.map((account) => savePlayer(account, schedule.tick)),
    dice: state.dice.save(),
    food: saveFood(state.food),
    flows: saveAmounts(state.flow.ledger.entries()),
    stores: saveAmounts(state.storage.ledger.entries()),
    payments: savePayments(state.payments.ledger.entries()),
    alliances: saveAlliances(accounts),
  }
}

function savePlayer(
  { player, stocks, givesBounty, food, flows }: Account,
  now: bigint,
): SavedPlayer {
  return {
    player,
    stocks: stocks.map((stock) => ({
      balance: stock.balance,
      carry: stock.carry,
      scriptedRate: stock.scriptedRate,
      statistics: stock.statistics(),
    })),
    givesBounty,
    ceiling: food.ownCeiling,
    usedOffset: food.usedOffset,
    madeOffset: food.madeOffset,
    flows: flows ? saveFlows(flows, now) : null,
  }
}

function saveFlows({ account, tick, news }: PlayerFlows, now: bigint): SavedFlows {
  return {
    ahead: `${tick - now}`,
    streams: account.stocks.map(saveStream),
    news: news?.map(([edge, index]) => [edge, index]) ?? null,
  }
}

function saveStream({ stream }: Stock): SavedStream | null {
  if (!stream) return null
  return {
    rest: `${stream.rest}`,
    gathered: `${stream.gathered}`,
    taxed: `${stream.taxed}`,
    lost: `${stream.lost}`,
    spent: `${stream.spent}`,
    moved: `${stream.moved}`,
    wasFull: stream.wasFull,
    wasEmpty: stream.wasEmpty,
  }
}

function saveAmounts(entities: readonly EntityAmounts[]): SavedAmounts {
  return {
    ids: entities.map(({ id }) => id),
    owners: entities.map(({ owner }) => owner.player),
    amounts: entities.map(({ amounts }) => [...amounts]),
  }
}

function savePayments(payments: readonly Payment<Account>[]): SavedPayments {
  return {
    ...saveAmounts(payments),
    times: payments.map(({ time }) => time),
    speeds: payments.map(({ speed }) => speed),
    progress: payments.map((payment) => `${payment.owner.flows?.payments?.progressOf(payment)}`),
    finishedAt: payments.map(({ finishedAt }) => finishedAt),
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
    for (const [player, stance] of [...other.stances.entries()].sort((a, b) => a[0] - b[0])) {
      players.push(player)
      others.push(other.player)
      flags.push(stance)
    }
  }
  return { players, others, flags }
}
