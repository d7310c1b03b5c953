import { type Handle, Registry } from '@rtskit/common/handles'
import type { ResolveString } from '@rtskit/common/text'
import { DeadlineHeap, type Scheduled } from '@rtskit/common/time'
import { type VisibleItem, VisibleList } from '@rtskit/common/views'
import { maxDialogs } from '../limits'
import type { GameTimer } from '../timers/game-timer'
import type { TimersObserver, TimersState } from '../timers/timers-state'
import { Slots } from './slots'
import type { TimerDialogView } from './types'

/** What {@link DialogsState} needs from a dialog. */
export interface ScheduledDialog extends Handle, Scheduled, VisibleItem {
  /** Its place in a view. The lowest comes first. */
  readonly slot: number
  /** Makes the next `refresh` call its `tick`. */
  invalidate(): void
  /** Reads its time, and schedules the next tick for when the shown second may change. */
  tick(): void
  view(): TimerDialogView
}

/** The functions that the dialogs call. */
export interface DialogCallbacks {
  readonly resolveString: ResolveString | undefined
  readonly formatTime: (ms: number) => string
  readonly emitChange: (player: number | undefined) => void
}

/** The state that all the dialogs of one `TimerDialogs` share. */
export class DialogsState<Dialog extends ScheduledDialog> implements TimersObserver {
  readonly timers: TimersState<GameTimer>
  readonly callbacks: DialogCallbacks
  readonly registry = new Registry<Dialog>('dialog', maxDialogs)
  /** The dialogs, by the time at which their shown second may next change. */
  readonly ticks = new DeadlineHeap<Dialog>()
  readonly slots = new Slots()
  /** Which dialogs each player sees. */
  readonly list = new VisibleList<Dialog, TimerDialogView>({
    compare: (a, b) => a.slot - b.slot,
    viewOf: (dialog) => dialog.view(),
    onChange: (player) => this.#queueChange(player),
  })
  /** The players for whom a `change` is already queued. `undefined` means anyone. */
  readonly #queued = new Set<number | undefined>()

  constructor(timers: TimersState<GameTimer>, callbacks: DialogCallbacks) {
    this.timers = timers
    this.callbacks = callbacks
    timers.observers.push(this)
  }

  refresh(): void {
    const now = this.timers.clock.micros
    for (let dialog = this.ticks.due(now); dialog; dialog = this.ticks.due(now)) dialog.tick()
  }

  invalidateAll(): void {
    for (const dialog of this.registry.items.values()) dialog.invalidate()
  }

  forgetQueued(): void {
    this.#queued.clear()
  }

  /** Ends a change, and tells the listeners. */
  commit(): void {
    this.refresh()
    this.timers.events.finish()
  }

  view(player: number): readonly TimerDialogView[] {
    // In an `expired` listener, the clock has moved but the dialogs have not been refreshed yet.
    this.refresh()
    return this.list.view(player)
  }

  #queueChange(player: number | undefined): void {
    if (this.#queued.has(undefined) || this.#queued.has(player)) return
    this.#queued.add(player)
    this.timers.events.post('change', () => {
      this.#queued.delete(player)
      this.callbacks.emitChange(player)
    })
  }
}
