import { DeadlineHeap, keepIfSame, Registry, type ResolveString } from '@rtskit/common'
import type { Follower, Scheduler } from '../timers/scheduler'
import type { Dialog } from './dialog'
import type { TimerDialogView } from './types'

export const mostDialogs = 16_384

/** What the dialogs' owner gives them. */
export interface Host {
  readonly resolveString: ResolveString | undefined
  readonly formatTime: (ms: number) => string
  readonly onChange: (player: number | undefined) => void
}

interface Seat {
  readonly view: readonly TimerDialogView[]
  /** The stage's revision when the view was made, or -1 once this player's alone has changed. */
  revision: number
}

/** The state that dialogs share: their slots, when each next ticks, and each player's view. */
export class Stage implements Follower {
  readonly scheduler: Scheduler
  readonly host: Host
  readonly registry = new Registry<Dialog>('dialog', mostDialogs)
  /** Dialogs by when their shown second may next change. */
  readonly ticks = new DeadlineHeap<Dialog>()
  /** A new dialog takes the lowest slot that is free. */
  readonly slots: (Dialog | undefined)[] = []
  /** No slot below this is free. */
  firstFree = 0
  readonly #seats = new Map<number, Seat>()
  /** The players, or `undefined` for anyone, whose `change` is waiting to go out. */
  readonly #untold = new Set<number | undefined>()
  #revision = 0

  constructor(scheduler: Scheduler, host: Host) {
    this.scheduler = scheduler
    this.host = host
    scheduler.followers.push(this)
  }

  follow(): void {
    const now = this.scheduler.clock.micros
    for (let dialog = this.ticks.due(now); dialog; dialog = this.ticks.due(now)) dialog.tick()
  }

  invalidateAll(): void {
    for (const dialog of this.registry.items.values()) dialog.invalidate()
  }

  /** Ends a change. */
  commit(): void {
    this.follow()
    this.scheduler.events.finish()
  }

  freeSlot(): number {
    while (this.slots[this.firstFree]) this.firstFree++
    return this.firstFree
  }

  /** Notes that a player's view, or anyone's, may have changed. */
  touch(player?: number): void {
    if (player === undefined) this.#revision++
    else {
      const seat = this.#seats.get(player)
      if (seat) seat.revision = -1
    }
    if (this.#untold.has(undefined) || this.#untold.has(player)) return
    this.#untold.add(player)
    this.scheduler.events.post('tell', () => {
      this.#untold.delete(player)
      this.host.onChange(player)
    })
  }

  view(player: number): readonly TimerDialogView[] {
    // In an `expired` listener the clock has moved, and the dialogs have not yet been led.
    this.follow()
    const seat = this.#seats.get(player)
    if (seat?.revision === this.#revision) return seat.view
    const revision = this.#revision
    const shown: TimerDialogView[] = []
    for (const dialog of this.slots) if (dialog?.visibility.has(player)) shown.push(dialog.view())
    const view = keepIfSame(seat?.view, Object.freeze(shown))
    this.#seats.set(player, { view, revision })
    return view
  }
}
