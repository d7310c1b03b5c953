import { type Shape, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import type { Statistics } from '../accounts/statistics'
import { allFlags } from '../alliances/player-stances'
import { expectedFood, isFood, isHalves, maxFood } from '../food/amounts'
import type {
  EconomyOfFormat1,
  PlayerOfFormat1,
  SavedEconomy,
  SavedFood,
  SharedParts,
  StockOfFormat1,
} from './layout'

type Fields<Value> = { readonly [Key in keyof Value]-?: Shape<Value[Key]> }

const format1: SnapshotFormat<EconomyOfFormat1> = /* @__PURE__ */ new SnapshotFormat({
  kind: 'economy',
  version: 1,
  shape: () =>
    shape.object<EconomyOfFormat1>({
      ...sharedFields(),
      version: shape.oneOf(1),
      players: shape.arrayOf(shape.object(playerFields(shape.object(stockFields())))),
    }),
})

/** Format 1 has no clock, fractions or flows, and every seat has a player. */
export function migrate(input: unknown): SavedEconomy {
  const saved = format1.read(input)
  const noRows = { ids: [], owners: [], amounts: [] }
  return {
    ...saved,
    version: 2,
    clock: [0, 0],
    ratePeriod: 1000,
    seats: saved.players.length,
    players: saved.players.map((own, player) => ({
      ...own,
      player,
      stocks: own.stocks.map((stock) => ({ ...stock, carry: 0 })),
      flows: null,
    })),
    flows: noRows,
    stores: noRows,
    payments: { ...noRows, times: [], speeds: [], progress: [], finishedAt: [] },
  }
}

// Format 2 has all of the fields below too.

export function sharedFields(): Fields<SharedParts> {
  const player = shape.whole()
  const food = shape.custom<number>(expectedFood, isFood)
  const diceWord = shape.whole(-(2 ** 31), 2 ** 31 - 1)
  return {
    kind: shape.oneOf('economy'),
    resources: shape.arrayOf(shape.string()),
    dice: shape.tuple(diceWord, diceWord, diceWord, diceWord),
    food: shape.object<SavedFood>({
      limited: shape.boolean(),
      ids: shape.arrayOf(shape.entityId()),
      owners: shape.arrayOf(player),
      used: shape.arrayOf(food),
      made: shape.arrayOf(food),
    }),
    alliances: shape.table({ players: player, others: player, flags: shape.whole(1, allFlags) }),
  }
}

export function playerFields<Stock>(stock: Shape<Stock>): Fields<PlayerOfFormat1<Stock>> {
  const offset = shape.custom<number>(
    `a whole or half number up to ${maxFood}`,
    (value) => typeof value === 'number' && isHalves(Math.abs(value)) && value <= maxFood,
  )
  return {
    stocks: shape.arrayOf(stock),
    givesBounty: shape.boolean(),
    ceiling: shape.orNull(shape.custom<number>('a whole or half number from 0', isHalves)),
    usedOffset: offset,
    madeOffset: offset,
  }
}

export function stockFields(): Fields<StockOfFormat1> {
  const amount = shape.whole()
  return {
    balance: amount,
    scriptedRate: shape.orNull(shape.whole(0, 100)),
    statistics: shape.object<Statistics>({
      gathered: amount,
      granted: amount,
      bounty: amount,
      credited: amount,
      lostToUpkeep: amount,
      lostToCap: amount,
      spent: shape.whole(Number.MIN_SAFE_INTEGER),
      given: amount,
      received: amount,
    }),
  }
}
