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

/** What a player last saw. A count is -1 once it has moved on for this player alone. */
interface Seat {
  readonly view: readonly TimerDialogView[]
  /** The stage's revision when the view was made. */
  revision: number
  /** The view's dialogs. */
  readonly dialogs: readonly Dialog[]
  /** The stage's cast when they were picked. */
  cast: number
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
  /** Counts changes to what anyone sees. */
  #revision = 0
  /** Counts changes to which dialogs anyone sees. */
  #cast = 0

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

  /** Notes that a dialog has come into or gone from a player's view, or anyone's. */
  recast(player?: number): void {
    if (player === undefined) this.#cast++
    else {
      const seat = this.#seats.get(player)
      if (seat) seat.cast = -1
    }
    this.touch(player)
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
    this.scheduler.events.post('change', () => {
      this.#untold.delete(player)
      this.host.onChange(player)
    })
  }

  view(player: number): readonly TimerDialogView[] {
    // In an `expired` listener the clock has moved, and the dialogs have not yet been led.
    this.follow()
    const seat = this.#seats.get(player)
    return seat?.revision === this.#revision ? seat.view : this.#makeView(player, seat)
  }

  /** Apart from `view`, where its closures would make every call allocate. */
  #makeView(player: number, seat: Seat | undefined): readonly TimerDialogView[] {
    const revision = this.#revision
    const cast = this.#cast
    const sees = (dialog?: Dialog): dialog is Dialog => dialog?.visibility.has(player) === true
    const dialogs = seat?.cast === cast ? seat.dialogs : this.slots.filter(sees)
    const view = keepIfSame(seat?.view, Object.freeze(dialogs.map((dialog) => dialog.view())))
    this.#seats.set(player, { view, revision, dialogs, cast })
    return view
  }
}
