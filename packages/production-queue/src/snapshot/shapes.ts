import { type Shape, shape } from '@rtskit/common/snapshot'
import { maxTime } from '@rtskit/common/time'
import { isSpeed, maxFactor, maxUnitsInJob, validSpeed } from '../catalog/bounds'
import type { Factors } from '../catalog/definitions'
import { kinds } from '../kinds/all-kinds'
import type { JobKind } from '../kinds/kind-names'
import type { Format1, Layout, SharedFields } from './layout'

const maxCounter = 2 ** 52

// The shapes of the cells that several tables have.
const id = /* @__PURE__ */ shape.entityId()
const whole = /* @__PURE__ */ shape.whole()
const integer = /* @__PURE__ */ shape.custom<number>('an integer', Number.isSafeInteger)
const name = /* @__PURE__ */ shape.string()
const flag = /* @__PURE__ */ shape.boolean()
const time = /* @__PURE__ */ shape.number(0, maxTime * 1000)
const speed = /* @__PURE__ */ shape.custom<number>(validSpeed, isSpeed)

function sharedFields(): { [Key in keyof SharedFields]: Shape<SharedFields[Key]> } {
  return {
    kind: shape.oneOf('production'),
    clock: shape.clock(),
    lastId: shape.whole(0, maxCounter),
    lastTicket: shape.whole(0, maxCounter),
    costs: shape.arrayOf(shape.recordOf(whole)),
    entities: shape.table({ ids: id, owners: whole, types: name, paid: whole }),
    earlier: shape.table({ ids: id, types: name }),
    fallen: shape.table({ ids: id }),
    jobs: shape.table({
      ids: id,
      kinds: shape.oneOf(...(Object.keys(kinds) as JobKind[])),
      types: name,
      producers: shape.orNull(id),
      payers: integer,
      paid: whole,
      times: time,
      levels: whole,
      tags: shape.orNull(shape.tuple(shape.hostData())),
    }),
    techs: shape.table({
      players: whole,
      types: name,
      levels: whole,
      limits: shape.orNull(shape.whole(-1)),
      costs: shape.orNull(whole),
      times: shape.orNull(time),
    }),
  }
}

export function format1Shape(): Shape<Format1> {
  return shape.object<Format1>({
    ...sharedFields(),
    version: shape.oneOf(1),
    queues: shape.table({
      ids: id,
      phases: shape.oneOf('idle', 'working', 'food-blocked', 'exit-blocked'),
      speeds: speed,
      paused: flag,
      repeat: flag,
      left: time,
      since: whole,
      retryAt: whole,
      tickets: whole,
    }),
  })
}

function factorsShape(): Shape<Factors> {
  const factor = shape.number(0, maxFactor)
  const byResource = shape.recordOf(factor)
  const test = (value: unknown): boolean => factor.test(value) || byResource.test(value)
  return shape.custom(`${factor.expected}, or one for each resource`, test)
}

function isLag(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value < 1
}

export function format2Shape(): Shape<Layout> {
  const lag = shape.custom<number>('a number from 0 and below 1', isLag)
  return shape.object<Layout>({
    ...sharedFields(),
    version: shape.oneOf(2),
    catalog: shape.orNull(whole),
    treasuryOffset: shape.orNull(integer),
    keys: shape.table({ ids: id, keys: name }),
    researchKeys: shape.table({ players: whole, types: name, keys: name }),
    queues: shape.table({ ids: id, speeds: speed, paused: flag, repeat: flag, lags: lag }),
    progress: shape.table({
      jobs: whole,
      phases: shape.oneOf(
        'working',
        'food-blocked',
        'resource-blocked',
        'exit-blocked',
        'ready',
        'waiting',
      ),
      speeds: speed,
      left: time,
      since: whole,
      lags: lag,
      retryAt: whole,
      tickets: whole,
    }),
    shared: shape.table({ jobs: whole, ids: id }),
    moreUnits: shape.table({ jobs: whole, ids: id }),
    terms: shape.table({
      jobs: whole,
      counts: shape.whole(1, maxUnitsInJob),
      costs: shape.orNull(whole),
      times: shape.orNull(time),
    }),
    unpaid: shape.table({ jobs: whole, states: shape.oneOf('due', 'progressive', 'drawing') }),
    deposits: shape.table({ jobs: whole, payers: integer, paid: whole }),
    modifiers: shape.table({
      ids: id,
      owners: whole,
      producers: shape.orNull(id),
      types: shape.orNull(shape.arrayOf(name)),
      speeds: shape.number(0, maxFactor),
      costs: factorsShape(),
      yields: factorsShape(),
      endsAt: shape.orNull(whole),
    }),
    owed: shape.table({ players: whole, costs: whole }),
    unended: shape.table({ keys: id, shares: shape.number(0, 1) }),
    unsent: shape.table({
      ledgers: shape.oneOf('food', 'flow', 'storage'),
      keys: id,
      entries: shape.orNull<object>(shape.recordOf(shape.hostData())),
    }),
  })
}
