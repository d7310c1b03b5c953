import type { Json } from '@rtskit/common/checks'
import { GameTimer } from '../timers/game-timer'
import type { TimersState } from '../timers/timers-state'
import type { TimerState } from '../timers/types'
import { checkTimers, type SavedTimers, timersFormat } from './timers-format'

export function saveTimers({ clock, registry, nextOrder }: TimersState<GameTimer>): SavedTimers {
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
    timers.orders[row] = timer.startOrder
    if (tag !== undefined) tags.push({ id, tag })
    if (handler !== undefined) handlers.push({ id, name: handler })
    row++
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

/** Checks the saved tags, and returns a frozen copy of each. */
function copyTags({ registry }: TimersState<GameTimer>, { tags }: SavedTimers): Json[] {
  return tags.map(({ id, tag }, i) => {
    // In a rollback, most tags are the same frozen objects that the timers still hold.
    const current = typeof tag === 'object' ? registry.items.get(id)?.tag : undefined
    return current === tag ? (current as Json) : timersFormat.copyJson(tag, () => `tags.${i}.tag`)
  })
}

/** Checks the whole snapshot, and only then changes the state. */
export function loadTimers(state: TimersState<GameTimer>, input: unknown): void {
  const snapshot = checkTimers(input)
  const tagCopies = copyTags(state, snapshot)

  const { clock, deadlines, registry } = state
  const { timers: saved, tags, handlers } = snapshot
  clock.load(snapshot.clock)
  state.nextOrder = snapshot.nextOrder
  const timers = registry.load(
    saved.ids,
    snapshot.nextId,
    (id) => new GameTimer(state, id),
    (timer) => timer.stop(),
  )
  let nextTag = 0
  let nextHandler = 0
  timers.forEach((timer, row) => {
    timer.tag = tags[nextTag]?.id === timer.id ? tagCopies[nextTag++] : undefined
    timer.handler =
      handlers[nextHandler]?.id === timer.id ? handlers[nextHandler++]?.name : undefined
    timer.state = saved.states[row] as TimerState
    timer.periodic = saved.periodic[row] as boolean
    timer.timeout = saved.timeouts[row] as number
    timer.carry = saved.carries[row] as number
    timer.startOrder = saved.orders[row] as number
    timer.micros = saved.remaining[row] as number
    if (timer.state === 'running') {
      timer.micros += clock.micros
      deadlines.schedule(timer, timer.micros, timer.startOrder)
    } else deadlines.remove(timer)
  })
}
