import type { EntityId } from '@rtskit/common/host'
import {
  type Columns,
  type Shape,
  type Snapshot,
  SnapshotFormat,
  shape,
} from '@rtskit/common/snapshot'
import type { Statistics } from '../accounts/statistics'
import { allFlags } from '../alliances/player-stances'
import { expectedFood, isFood, isHalves, maxFood } from '../food/amounts'

/** The whole state of an {@link Economy}. Its layout is private. */
export type EconomySnapshot = Snapshot<'economy'>

interface SavedStock {
  readonly balance: number
  readonly scriptedRate: number | null
  readonly statistics: Statistics
}

export interface SavedPlayer {
  /** In the order of `resources`. */
  readonly stocks: readonly SavedStock[]
  readonly givesBounty: boolean
  /** The player's own food ceiling, or `null` to use the one in the rules. */
  readonly ceiling: number | null
  /** What scripts added to food used and to food made. */
  readonly usedOffset: number
  readonly madeOffset: number
}

/** It has a row for each entity. */
export interface SavedFood
  extends Columns<{ ids: EntityId; owners: number; used: number; made: number }> {
  readonly limited: boolean
}

/** It has a row for each stance of a player toward another. `flags` is a sum of `flagBits`. */
export type SavedAlliances = Columns<{ players: number; others: number; flags: number }>

/** The layout of format 1. */
export interface SavedEconomy {
  readonly kind: 'economy'
  readonly version: 1
  readonly resources: readonly string[]
  /** By player number. */
  readonly players: readonly SavedPlayer[]
  /** The state of the bounty dice. */
  readonly dice: readonly number[]
  readonly food: SavedFood
  readonly alliances: SavedAlliances
}

export const format: SnapshotFormat<SavedEconomy> = /* @__PURE__ */ new SnapshotFormat({
  kind: 'economy',
  version: 1,
  shape: economyShape,
})

function economyShape(): Shape<SavedEconomy> {
  const player = shape.whole()
  const food = shape.custom<number>(expectedFood, isFood)
  const diceWord = shape.whole(-(2 ** 31), 2 ** 31 - 1)
  return shape.object<SavedEconomy>({
    kind: shape.oneOf('economy'),
    version: shape.oneOf(1),
    resources: shape.arrayOf(shape.string()),
    players: shape.arrayOf(playerShape()),
    dice: shape.tuple(diceWord, diceWord, diceWord, diceWord),
    food: shape.object<SavedFood>({
      limited: shape.boolean(),
      ids: shape.arrayOf(shape.entityId()),
      owners: shape.arrayOf(player),
      used: shape.arrayOf(food),
      made: shape.arrayOf(food),
    }),
    alliances: shape.table({ players: player, others: player, flags: shape.whole(1, allFlags) }),
  })
}

function playerShape(): Shape<SavedPlayer> {
  const offset = shape.custom<number>(
    `a whole or half number up to ${maxFood}`,
    (value) => typeof value === 'number' && isHalves(Math.abs(value)) && value <= maxFood,
  )
  return shape.object<SavedPlayer>({
    stocks: shape.arrayOf(stockShape()),
    givesBounty: shape.boolean(),
    ceiling: shape.orNull(shape.custom<number>('a whole or half number from 0', isHalves)),
    usedOffset: offset,
    madeOffset: offset,
  })
}

function stockShape(): Shape<SavedStock> {
  const amount = shape.whole()
  return shape.object<SavedStock>({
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
  })
}
