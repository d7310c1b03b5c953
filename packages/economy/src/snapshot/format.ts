import {
  cellsSchema,
  type EntityId,
  isWhole,
  leafSchema,
  oneOfSchema,
  wholeSchema,
} from '@rtskit/common'
import * as v from 'valibot'
import { mostFood } from '../food'
import { isHalves } from '../rules'
import type { Statistics } from '../types'

/** One player's holding of one resource, as saved. */
export interface SavedStock {
  /** What the player has. */
  readonly balance: number
  /** The upkeep rate that a script set, if one is in force. */
  readonly scriptedRate: number | null
  /** The running totals. */
  readonly statistics: Statistics
}

/** One player, as saved. */
export interface SavedPlayer {
  /** In the order of `resources`. */
  readonly stocks: readonly SavedStock[]
  /** Whether killing this player's units pays. */
  readonly givesBounty: boolean
  /** The player's own food ceiling, or `null` for the rules' one. */
  readonly ceiling: number | null
  /** What scripts added to food used. */
  readonly usedOffset: number
  /** What scripts added to food made. */
  readonly madeOffset: number
}

/** The whole state of an {@link Economy}. Plain data that survives `JSON.stringify`. */
export interface EconomySnapshot {
  /** Which class it belongs to. */
  readonly kind: 'economy'
  /** The format. */
  readonly version: 1
  /** The rules' resources, which must be the same when it is restored. */
  readonly resources: readonly string[]
  /** By player number. */
  readonly players: readonly SavedPlayer[]
  /** The state of the bounty dice. */
  readonly dice: readonly number[]
  /** The food ledger, as columns with a row for each entity. */
  readonly food: {
    /** Whether food limits are on. */
    readonly limited: boolean
    /** Each entity's id. */
    readonly ids: readonly EntityId[]
    /** Its owner. */
    readonly owners: readonly number[]
    /** The food that it eats. */
    readonly used: readonly number[]
    /** The food that it provides. */
    readonly made: readonly number[]
  }
  /** Stances, as columns with a row for each that has a flag set. */
  readonly alliances: {
    /** Whose stance it is. */
    readonly players: readonly number[]
    /** Toward whom. */
    readonly others: readonly number[]
    /** The sum of 1 for allied, 2 for vision, 4 for control and 8 for advanced control. */
    readonly flags: readonly number[]
  }
}

function playerSchema(): v.GenericSchema<unknown, SavedPlayer> {
  const whole = wholeSchema()
  const offset = leafSchema<number>(
    `a whole or half number up to ${mostFood}`,
    (value) => typeof value === 'number' && isHalves(Math.abs(value)) && value <= mostFood,
  )
  const scriptedRate = leafSchema<number | null>(
    'a whole number from 0 to 100, or null',
    (value) => value === null || (isWhole(value) && value <= 100),
  )
  const ceiling = leafSchema<number | null>(
    'a whole or half number from 0, or null',
    (value) => value === null || isHalves(value),
  )
  const statistics = v.strictObject({
    gathered: whole,
    granted: whole,
    bounty: whole,
    credited: whole,
    lostToUpkeep: whole,
    lostToCap: whole,
    spent: leafSchema<number>('an integer', Number.isSafeInteger),
    given: whole,
    received: whole,
  })
  return v.strictObject({
    stocks: v.array(v.strictObject({ balance: whole, scriptedRate, statistics })),
    givesBounty: oneOfSchema(true, false),
    ceiling,
    usedOffset: offset,
    madeOffset: offset,
  })
}

export function snapshotSchema(): v.GenericSchema<unknown, EconomySnapshot> {
  const word = leafSchema<number>(
    'a 32-bit integer',
    (value) => typeof value === 'number' && (value | 0) === value,
  )
  return v.strictObject({
    kind: oneOfSchema('economy'),
    version: oneOfSchema(1),
    resources: cellsSchema<string>(),
    players: v.array(playerSchema()),
    dice: v.array(word),
    food: v.strictObject({
      limited: oneOfSchema(true, false),
      ids: cellsSchema<EntityId>(),
      owners: cellsSchema<number>(),
      used: cellsSchema<number>(),
      made: cellsSchema<number>(),
    }),
    alliances: v.strictObject({
      players: cellsSchema<number>(),
      others: cellsSchema<number>(),
      flags: cellsSchema<number>(),
    }),
  })
}
