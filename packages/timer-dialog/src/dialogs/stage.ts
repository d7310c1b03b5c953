import { DeadlineHeap, Registry, type ResolveString, VisibleList } from '@rtskit/common'
import type { Follower, Scheduler } from '../timers/scheduler'
import type { Dialog } from './dialog'
import { Slots } from './slots'
import type { TimerDialogView } from './types'

export const mostDialogs = 16_384

/** What the dialogs' owner gives them. */
export interface Host {
  readonly resolveString: ResolveString | undefined
  readonly formatTime: (ms: number) => string
  readonly onChange: (player: number | undefined) => void
}

/** The state that dialogs share: their slots, when each next ticks, and each player's view. */
export class Stage implements Follower {
  readonly scheduler: Scheduler
  readonly host: Host
  readonly registry = new Registry<Dialog>('dialog', mostDialogs)
  /** Dialogs by when their shown second may next change. */
  readonly ticks = new DeadlineHeap<Dialog>()
  readonly slots = new Slots()
  readonly list = new VisibleList<Dialog, TimerDialogView>({
    compare: (a, b) => a.slot - b.slot,
    viewOf: (dialog) => dialog.view(),
    onChange: (player) => this.#postChange(player),
  })
  /** The players, or `undefined` for anyone, whose `change` is waiting to go out. */
  readonly #untold = new Set<number | undefined>()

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

  #postChange(player: number | undefined): void {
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
    return this.list.view(player)
  }
}
