import { type Columns, type Shape, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import { type ClockState, maxTime } from '@rtskit/common/time'
import { maxTimers, minPeriod } from '../limits'
import type { TimerState } from '../timers/types'

/** One timer. Each name is plural because it names a column, which has a cell for every timer. */
interface TimerCells {
  ids: number
  states: TimerState
  periodic: boolean
  /** In ms. */
  timeouts: number
  /** In whole µs. */
  remaining: number
  carries: number
  orders: number
}

/** The layout of a snapshot. Each list is in ascending order of the timers' ids. */
export interface SavedTimers {
  readonly kind: 'timers'
  readonly version: 1
  readonly clock: ClockState
  readonly nextId: number
  readonly nextOrder: number
  readonly timers: Columns<TimerCells>
  /** Only for the timers that have a tag. */
  readonly tags: readonly { readonly id: number; readonly tag: unknown }[]
  /** Only for the timers that have a handler. */
  readonly handlers: readonly { readonly id: number; readonly name: string }[]
}

function timersShape(): Shape<SavedTimers> {
  const whole = shape.whole()
  return shape.object<SavedTimers>({
    kind: shape.oneOf('timers'),
    version: shape.oneOf(1),
    clock: shape.clock(),
    nextId: shape.counter(),
    nextOrder: shape.counter(),
    timers: shape.table<TimerCells>({
      ids: whole,
      states: shape.oneOf('running', 'idle', 'paused'),
      periodic: shape.boolean(),
      timeouts: shape.number(0, maxTime),
      remaining: whole,
      carries: shape.number(-0.5, 0.5),
      orders: whole,
    }),
    tags: shape.arrayOf(shape.object({ id: whole, tag: shape.hostData() })),
    handlers: shape.arrayOf(shape.object({ id: whole, name: shape.string() })),
  })
}

export const timersFormat: SnapshotFormat<SavedTimers> = /* @__PURE__ */ new SnapshotFormat({
  kind: 'timers',
  version: 1,
  shape: timersShape,
})

function checkEachTimer({ timers, nextOrder }: SavedTimers): void {
  const { states, periodic, timeouts, remaining, orders } = timers
  const takenOrders = new Set<number>()
  const refuse = (column: keyof TimerCells, row: number, expected: string): never =>
    timersFormat.refuse(`timers.${column}.${row}`, expected, timers[column][row])
  for (let row = 0; row < states.length; row++) {
    const isIdle = states[row] === 'idle'
    const timeout = timeouts[row] as number
    const order = orders[row] as number
    if (periodic[row] && isIdle) refuse('periodic', row, 'false for an idle timer')
    if (periodic[row] && timeout < minPeriod) {
      refuse('timeouts', row, `a period of at least ${minPeriod} ms`)
    }
    // Rounding can add one µs to a period.
    const maxRemaining = isIdle ? 0 : timeout * 1000 + 1
    if ((remaining[row] as number) > maxRemaining) {
      refuse('remaining', row, `at most ${Math.floor(maxRemaining)} µs`)
    }
    if (order >= nextOrder) refuse('orders', row, `a number below ${nextOrder}`)
    if (isIdle) continue
    const sizeBefore = takenOrders.size
    takenOrders.add(order)
    if (takenOrders.size === sizeBefore) refuse('orders', row, 'a number that no other timer has')
  }
}

/** Checks that each entry of a list names a timer, in the same order as the timers. */
function checkTimerIds(snapshot: SavedTimers, list: 'tags' | 'handlers'): void {
  const { ids } = snapshot.timers
  let row = 0
  snapshot[list].forEach(({ id }, i) => {
    while (row < ids.length && ids[row] !== id) row++
    if (row === ids.length) {
      timersFormat.refuse(`${list}.${i}.id`, "a saved timer's id, above the id before it", id)
    }
    row++
  })
}

/** Returns the input if its shape is right and its parts agree. It does not look inside tags. */
export function checkTimers(input: unknown): SavedTimers {
  const snapshot = timersFormat.read(input)
  const { timers, nextId } = snapshot
  timersFormat.checkIds(timers.ids, nextId, maxTimers, (row) => `timers.ids.${row}`)
  checkEachTimer(snapshot)
  checkTimerIds(snapshot, 'tags')
  checkTimerIds(snapshot, 'handlers')
  return snapshot
}
