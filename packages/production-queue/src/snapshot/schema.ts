import {
  cellsSchema,
  clockSchema,
  isEntityId,
  isRecord,
  isWhole,
  maxTime,
  oneOfSchema,
  parseSnapshot,
  SnapshotChecker,
  wholeSchema,
} from '@rtskit/common'
import * as v from 'valibot'
import { isSpeed } from '../state'
import type { ProductionSnapshot } from './format'

/** What a column's cells must be, and the test of one. */
type Cell = readonly [expected: string, test: (value: unknown) => boolean]

export const check: SnapshotChecker = /* @__PURE__ */ new SnapshotChecker('production')

function orNull([expected, test]: Cell): Cell {
  return [`${expected} or null`, (value) => value === null || test(value)]
}

function isBetween(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && value >= least && value <= most
}

function oneOf(...choices: unknown[]): Cell {
  return [choices.join(' or '), (value) => choices.includes(value)]
}

function describeTables(version: 1 | 2): Record<string, Record<string, Cell>> {
  const id: Cell = ['a string or a finite number', isEntityId]
  const whole: Cell = ['a whole number from 0', isWhole]
  const name: Cell = ['a string', (value) => typeof value === 'string']
  const time: Cell = ['a duration', (value) => isBetween(value, 0, maxTime * 1000)]
  const lag: Cell = [
    'a number from 0 and below 1',
    (value) => isBetween(value, 0, 1) && value !== 1,
  ]
  const flag = oneOf(true, false)
  return {
    entities: { ids: id, owners: whole, types: name, paid: whole },
    earlier: { ids: id, types: name },
    fallen: { ids: id },
    ...(version === 2 && { keys: { ids: id, keys: name } }),
    queues: {
      ids: id,
      phases: oneOf('idle', 'working', 'food-blocked', 'exit-blocked'),
      speeds: ['a speed', isSpeed],
      paused: flag,
      repeat: flag,
      left: ['a finite number from 0', (value) => Number.isFinite(value) && (value as number) >= 0],
      since: whole,
      ...(version === 2 && { lags: lag }),
      retryAt: whole,
      tickets: whole,
    },
    jobs: {
      ids: id,
      kinds: oneOf('train', 'research', 'upgrade', 'construct', 'revive'),
      types: name,
      producers: orNull(id),
      payers: whole,
      paid: whole,
      times: time,
      levels: whole,
      tags: orNull(['an array of 1', (value) => Array.isArray(value) && value.length === 1]),
    },
    techs: {
      players: whole,
      types: name,
      levels: whole,
      limits: orNull(['a whole number from -1', (value) => value === -1 || isWhole(value)]),
      costs: orNull(whole),
      times: orNull(time),
    },
  }
}

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]))
}

function createReader(version: 1 | 2): (input: unknown) => ProductionSnapshot {
  const tables = describeTables(version)
  // Cells are tested in plain loops below, which is many times faster than a schema for each.
  const column = cellsSchema()
  const schema: v.GenericSchema = v.strictObject({
    kind: oneOfSchema('production'),
    version: oneOfSchema(version),
    clock: clockSchema(),
    lastId: wholeSchema(2 ** 52),
    lastTicket: wholeSchema(2 ** 52),
    costs: column,
    ...mapValues(tables, (cells) => v.strictObject(mapValues(cells, () => column))),
  })
  return (input) => {
    const snapshot = parseSnapshot('production', 2, schema, input)
    for (const [table, cells] of Object.entries(tables)) {
      let rows: number | undefined
      for (const [name, [expected, test]] of Object.entries(cells)) {
        const values = (snapshot as Record<string, Record<string, unknown[]>>)[table]?.[name] ?? []
        rows ??= values.length
        check.column(`${table}.${name}`, values, rows, expected, test)
      }
    }
    return snapshot as ProductionSnapshot
  }
}

const readers: ReturnType<typeof createReader>[] = []

/** Format 1 had no keys and no lags. */
function fromFormat1(snapshot: ProductionSnapshot): ProductionSnapshot {
  const { queues } = snapshot
  const lags = queues.ids.map(() => 0)
  return { ...snapshot, version: 2, keys: { ids: [], keys: [] }, queues: { ...queues, lags } }
}

/** Checks a snapshot's shape and the type of every cell, but not its costs or that it agrees. */
export function readSnapshot(input: unknown): ProductionSnapshot {
  const version = isRecord(input) && input.version === 1 ? 1 : 2
  readers[version] ??= createReader(version)
  const snapshot = readers[version](input)
  return version === 1 ? fromFormat1(snapshot) : snapshot
}
