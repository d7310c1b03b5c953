import {
  checkBoolean,
  checkCallback,
  checkRecord,
  checkSpelling,
  checkWhole,
  type KnownKeys,
} from '@rtskit/common/checks'
import { resolveText } from '@rtskit/common/text'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { EventEmitter } from 'eventemitter3'
import { loadDialogs, saveDialogs } from '../snapshot/dialogs'
import { stateOf } from '../timers/timers'
import type { Timer } from '../timers/types'
import { checkTimer, Dialog } from './dialog'
import { DialogsState } from './dialogs-state'
import { formatCountdown } from './format-countdown'
import type {
  TimerDialog,
  TimerDialogOptions,
  TimerDialogsEvents,
  TimerDialogsOptions,
  TimerDialogsSnapshot,
  TimerDialogView,
} from './types'

const optionKeys: KnownKeys<TimerDialogsOptions> = {
  timers: 'object',
  resolveString: 'function',
  formatTime: 'function',
}
const dialogKeys: KnownKeys<TimerDialogOptions> = { title: 'string', displayed: 'boolean' }

/**
 * Countdowns as each player sees them. They follow their timers, so they have no `advance`.
 *
 * @example
 * ```ts
 * import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
 *
 * const timers = new Timers()
 * const dialogs = new TimerDialogs({ timers })
 * const timer = timers.create()
 * timer.start(30 * 60_000)
 * dialogs.create(timer, { title: 'Hold out', displayed: true })
 * ```
 */
export class TimerDialogs extends EventEmitter<TimerDialogsEvents> {
  readonly #state: DialogsState<Dialog>

  /** It follows `options.timers` for as long as that object exists. */
  constructor(options: TimerDialogsOptions) {
    super()
    checkRecord(options, 'options')
    checkSpelling(options, optionKeys, 'options')
    const { resolveString, formatTime = formatCountdown } = options
    checkCallback(resolveString, 'resolveString')
    checkCallback(formatTime, 'formatTime')
    const timers = stateOf(options.timers)
    this.#state = new DialogsState(timers, {
      resolveString,
      formatTime,
      emitChange: (player) => timers.events.relay(this, 'change', player),
    })
  }

  /** @internal */
  get timelineHooks(): TimelineHooks {
    return { events: this.#state.timers.events, restoresLate: true }
  }

  /**
   * Makes a dialog in the lowest free slot. With no timer, it shows zero.
   *
   * @returns The new dialog.
   * @throws If the timer has been destroyed, or there are already 16,384 dialogs.
   * @example
   * ```ts continued TimerDialogs
   * const dialog = dialogs.create(timer, { title: 'Rescue' })
   * dialog.display(true, 1) // for player 1 alone
   * ```
   */
  create(timer: Timer<unknown> | null = null, options: TimerDialogOptions = {}): TimerDialog {
    const { timers, callbacks, registry, slots, list } = this.#state
    checkRecord(options, 'options')
    checkSpelling(options, dialogKeys, 'options')
    timers.events.checkWritable()
    const { title, displayed = false } = options
    checkBoolean(displayed, 'displayed')
    const resolved =
      title === undefined ? title : resolveText(title, 'title', callbacks.resolveString)
    const checkedTimer = checkTimer(timers, timer)
    const dialog = registry.add(new Dialog(this.#state, registry.newId()))
    dialog.slot = slots.take()
    dialog.title = resolved ?? dialog.title
    dialog.attach(checkedTimer, 0)
    list.add(dialog)
    if (displayed) dialog.display(true)
    return dialog
  }

  /** Returns the dialog with this id, unless it has been destroyed. */
  get(id: number): TimerDialog | undefined {
    return this.#state.registry.get(id)
  }

  /** Returns every dialog, oldest first, in a new array. */
  all(): TimerDialog[] {
    return [...this.#state.registry.items.values()]
  }

  /**
   * Reads the dialogs that a player sees, with the lowest slot first.
   *
   * @returns Frozen plain data. It is the same array until its content changes.
   * @throws If the player is not a whole number from 0.
   * @example
   * ```ts continued TimerDialogs
   * dialogs.view(0) // [{ id: 1, title: 'Hold out', time: '30:00', … }]
   * ```
   */
  view(player: number): readonly TimerDialogView[] {
    checkWhole(player, 'player')
    return this.#state.view(player)
  }

  /**
   * Forgets a player who has left. Every `display` for them alone is undone, so they see what a new
   * player would see. No dialog is destroyed.
   */
  removePlayer(player: number): void {
    checkWhole(player, 'player')
    const state = this.#state
    state.timers.events.checkWritable()
    if (state.list.removePlayer(player)) state.commit()
  }

  /** Returns the whole state as plain data, without the timers or the constructor's options. */
  snapshot(): TimerDialogsSnapshot {
    return saveDialogs(this.#state)
  }

  /**
   * Returns to a snapshot, and emits `change`. Restore the timers first. If the value is not a valid
   * snapshot of dialogs for those timers, nothing changes and the error names the path of the fault.
   */
  restore(snapshot: unknown): void {
    const state = this.#state
    state.timers.events.checkIdle('restore')
    loadDialogs(state, snapshot)
    state.commit()
  }
}
