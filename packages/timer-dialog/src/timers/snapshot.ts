import {
  type ClockState,
  cellsSchema,
  clockSchema,
  copySavedJson,
  counterSchema,
  isRecord,
  isWhole,
  type Json,
  maxTime,
  oneOfSchema,
  parseSnapshot,
  SnapshotChecker,
} from '@rtskit/common'
import * as v from 'valibot'
import { GameTimer } from './game-timer'
import { mostTimers, type Scheduler, shortestPeriod } from './scheduler'
import type { TimerState } from './types'

/** The whole state of {@link Timers}. Plain data that survives `JSON.stringify`. */
export interface TimersSnapshot {
  /** Which class it belongs to. */
  readonly kind: 'timers'
  /** The format. */
  readonly version: 1
  /** Game time. */
  readonly clock: ClockState
  /** The id of the next timer. */
  readonly nextId: number
  /** The order of the next start. */
  readonly nextOrder: number
  /** Columns, with a row for each timer. */
  readonly timers: {
    /** Ascending. */
    readonly ids: readonly number[]
    /** Whether each is counting down. */
    readonly states: readonly TimerState[]
    /** Whether it repeats. */
    readonly periodic: readonly boolean[]
    /** Its duration or period, in ms. */
    readonly timeouts: readonly number[]
    /** What remains, in whole µs. */
    readonly remaining: readonly number[]
    /** The part of a µs that its next period adds. */
    readonly carries: readonly number[]
    /** The order of its latest start, or 0. */
    readonly orders: readonly number[]
  }
  /** The timers that have a tag, by ascending id. */
  readonly tags: readonly {
    /** The timer. */
    readonly id: number
    /** Its tag. */
    readonly tag: Json
  }[]
  /** The timers that have a handler, by ascending id. */
  readonly handlers: readonly {
    /** The timer. */
    readonly id: number
    /** The handler's name. */
    readonly name: string
  }[]
}

function snapshotSchema(): v.GenericSchema<unknown, TimersSnapshot> {
  return v.strictObject({
    kind: oneOfSchema('timers'),
    version: oneOfSchema(1),
    clock: clockSchema(),
    nextId: counterSchema(),
    nextOrder: counterSchema(),
    timers: v.strictObject({
      ids: cellsSchema<number>(),
      states: cellsSchema<TimerState>(),
      periodic: cellsSchema<boolean>(),
      timeouts: cellsSchema<number>(),
      remaining: cellsSchema<number>(),
      carries: cellsSchema<number>(),
      orders: cellsSchema<number>(),
    }),
    tags: cellsSchema<TimersSnapshot['tags'][number]>(),
    handlers: cellsSchema<TimersSnapshot['handlers'][number]>(),
  })
}

let schema: ReturnType<typeof snapshotSchema> | undefined

export function save({ clock, registry, nextOrder }: Scheduler): TimersSnapshot {
  const column = <Cell>(): Cell[] => new Array<Cell>(registry.items.size)
  const timers = {
    ids: column<number>(),
    states: column<TimerState>(),
    periodic: column<boolean>(),
    timeouts: column<number>(),
    remaining: column<number>(),
    carries: column<number>(),
    orders: column<number>(),
  }
  const tags: { id: number; tag: Json }[] = []
  const handlers: { id: number; name: string }[] = []
  let row = 0
  for (const timer of registry.items.values()) {
    const { id, tag, handler } = timer
    timers.ids[row] = id
    timers.states[row] = timer.state
    timers.periodic[row] = timer.periodic
    timers.timeouts[row] = timer.timeout
    timers.remaining[row] = timer.remainingMicros
    timers.carries[row] = timer.carry
    timers.orders[row++] = timer.order
    if (tag !== undefined) tags.push({ id, tag })
    if (handler !== undefined) handlers.push({ id, name: handler })
  }
  const nextId = registry.save()
  return {
    kind: 'timers',
    version: 1,
    clock: clock.save(),
    nextId,
    nextOrder,
    timers,
    tags,
    handlers,
  }
}

function checkTimers(check: SnapshotChecker, { timers, nextId, nextOrder }: TimersSnapshot): void {
  const { ids, states, periodic, timeouts } = timers
  const column = <Name extends keyof typeof timers>(
    name: Name,
    expected: string,
    test: (cell: (typeof timers)[Name][number], row: number) => boolean,
  ): void =>
    check.column<(typeof timers)[Name][number]>(
      `timers.${name}`,
      timers[name],
      ids.length,
      expected,
      test,
    )

  check.ids(ids, nextId, mostTimers, (row) => `timers.ids.${row}`)
  column(
    'states',
    '"idle", "running" or "paused"',
    (state) => state === 'running' || state === 'idle' || state === 'paused',
  )
  column(
    'periodic',
    'false, or true for a timer that is not idle',
    (repeats, row) => repeats === false || (repeats === true && states[row] !== 'idle'),
  )
  column(
    'timeouts',
    'a duration',
    (ms, row) =>
      typeof ms === 'number' && ms >= (periodic[row] ? shortestPeriod : 0) && ms <= maxTime,
  )
  column(
    'remaining',
    'whole µs within its timeout',
    (micros, row) =>
      isWhole(micros) &&
      micros <= (states[row] === 'idle' ? 0 : (timeouts[row] as number) * 1000 + 1),
  )
  column(
    'carries',
    'a number from -0.5 to 0.5',
    (carry) => typeof carry === 'number' && Math.abs(carry) <= 0.5,
  )
  const seen = new Set<number>()
  column(
    'orders',
    'an order of its own, below nextOrder',
    (order, row) =>
      isWhole(order) &&
      order < nextOrder &&
      (states[row] === 'idle' || seen.size < seen.add(order).size),
  )
}

/** Checks that a list's entries name timers, in the timers' own order. */
function checkOwners(
  check: SnapshotChecker,
  snapshot: TimersSnapshot,
  list: 'tags' | 'handlers',
  keys: readonly string[],
): void {
  const { ids } = snapshot.timers
  const entries = snapshot[list]
  for (let i = 0, row = 0; i < entries.length; i++, row++) {
    const entry: unknown = entries[i]
    if (!isRecord(entry)) check.refuse(`${list}.${i}`, 'an object', entry)
    for (const key in entry) {
      if (!keys.includes(key)) check.refuse(`${list}.${i}.${key}`, 'no such key', entry[key])
    }
    const { id } = entry
    while (row < ids.length && ids[row] !== id) row++
    if (row === ids.length) check.refuse(`${list}.${i}.id`, "a later timer's id", id)
  }
}

/** Checks the whole snapshot, and only then changes the state. */
export function load(scheduler: Scheduler, input: unknown): void {
  schema ??= snapshotSchema()
  const snapshot = parseSnapshot('timers', 1, schema, input)
  const check = new SnapshotChecker('timers')
  checkTimers(check, snapshot)
  checkOwners(check, snapshot, 'tags', ['id', 'tag'])
  checkOwners(check, snapshot, 'handlers', ['id', 'name'])
  snapshot.handlers.forEach(({ name }, i) => {
    if (typeof name !== 'string') check.refuse(`handlers.${i}.name`, 'a string', name)
  })
  // In a rollback most tags are the very copies that the timers still hold.
  const copies = snapshot.tags.map(({ id, tag }, i) =>
    typeof tag === 'object' && tag === scheduler.registry.items.get(id)?.tag
      ? tag
      : copySavedJson(check, tag, () => `tags.${i}.tag`),
  )

  const { clock, heap, registry } = scheduler
  const { timers: saved, tags, handlers } = snapshot
  clock.load(snapshot.clock)
  scheduler.nextOrder = snapshot.nextOrder
  const timers = registry.load(
    saved.ids,
    snapshot.nextId,
    (id) => new GameTimer(scheduler, id),
    (timer) => timer.stop(),
  )
  let tag = 0
  let handler = 0
  timers.forEach((timer, row) => {
    timer.tag = tags[tag]?.id === timer.id ? copies[tag++] : undefined
    timer.handler = handlers[handler]?.id === timer.id ? handlers[handler++]?.name : undefined
    timer.state = saved.states[row] as TimerState
    timer.periodic = saved.periodic[row] as boolean
    timer.timeout = saved.timeouts[row] as number
    timer.carry = saved.carries[row] as number
    timer.order = saved.orders[row] as number
    timer.time = saved.remaining[row] as number
    if (timer.state === 'running') {
      timer.time += clock.micros
      heap.schedule(timer, timer.time, timer.order)
    } else heap.remove(timer)
  })
}
