import { type Shape, type Snapshot, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import { maxTime } from '@rtskit/common/time'
import { maxPlayers } from '../accounts/accounts'
import { maxRate } from '../flows/amount-kinds'
import { minRatePeriod } from '../rules/rules'
import { migrate, playerFields, sharedFields, stockFields } from './format-1'
import type { SavedEconomy, SavedFlows, SavedPlayer, SavedStock, SavedStream } from './layout'

/** The whole state of an {@link Economy}. Its layout is private. */
export type EconomySnapshot = Snapshot<'economy'>

export const format: SnapshotFormat<SavedEconomy> = /* @__PURE__ */ new SnapshotFormat({
  kind: 'economy',
  version: 2,
  shape: economyShape,
  migrate,
})

function digits(pattern = /^\d{1,200}$/): Shape<string> {
  const test = (value: unknown): boolean => typeof value === 'string' && pattern.test(value)
  return shape.custom('a whole number in a string', test)
}

function economyShape(): Shape<SavedEconomy> {
  const whole = shape.whole()
  const row = { ids: shape.entityId(), owners: whole, amounts: shape.arrayOf(whole) }
  const stock = shape.object<SavedStock>({ ...stockFields(), carry: shape.whole(0, 99) })
  return shape.object<SavedEconomy>({
    ...sharedFields(),
    version: shape.oneOf(2),
    clock: shape.clock(),
    ratePeriod: shape.number(minRatePeriod, maxTime),
    seats: shape.whole(0, maxPlayers),
    players: shape.arrayOf(
      shape.object<SavedPlayer>({
        ...playerFields(stock),
        player: whole,
        flows: shape.orNull(flowsShape()),
      }),
    ),
    flows: shape.table({ ...row, amounts: shape.arrayOf(shape.number(-maxRate, maxRate)) }),
    stores: shape.table(row),
    payments: shape.table({
      ...row,
      times: shape.number(0, maxTime),
      speeds: shape.number(0, Number.MAX_VALUE),
      progress: digits(),
      finishedAt: shape.orNull(whole),
    }),
  })
}

function flowsShape(): Shape<SavedFlows> {
  const signed = digits(/^-?\d{1,200}$/)
  const stream = shape.object<SavedStream>({
    rest: signed,
    gathered: digits(),
    taxed: digits(),
    lost: signed,
    spent: signed,
    moved: signed,
    wasFull: shape.boolean(),
    wasEmpty: shape.boolean(),
  })
  return shape.object<SavedFlows>({
    ahead: digits(),
    streams: shape.arrayOf(shape.orNull(stream)),
    news: shape.orNull(shape.arrayOf(shape.tuple(shape.oneOf('full', 'empty'), shape.whole()))),
  })
}
