import {
  checkBoolean,
  checkCallback,
  checkRecord,
  checkSpelling,
  checkWhole,
  type KnownKeys,
  resolveText,
} from '@rtskit/common'
import { EventEmitter } from 'eventemitter3'
import { schedulerOf } from '../timers/timers'
import type { Timer } from '../timers/types'
import { Dialog, ownTimer } from './dialog'
import { formatCountdown } from './format-countdown'
import { load, save, type TimerDialogsSnapshot } from './snapshot'
import { Stage } from './stage'
import type {
  TimerDialog,
  TimerDialogOptions,
  TimerDialogsEvents,
  TimerDialogsOptions,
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
 * const dialogs = new TimerDialogs({ timers })
 * const dialog = dialogs.create(timer)
 * dialog.setTitle('Hold out')
 * dialog.display(true)
 * dialogs.view(0) // [{ id: 1, title: 'Hold out', time: '30:00', … }]
 * ```
 */
export class TimerDialogs extends EventEmitter<TimerDialogsEvents> {
  readonly #stage: Stage

  /** It follows `timers` for as long as they last. */
  constructor(options: TimerDialogsOptions) {
    super()
    checkRecord(options, 'options')
    checkSpelling(options, optionKeys, 'options')
    const { timers, resolveString, formatTime = formatCountdown } = options
    checkCallback(resolveString, 'resolveString')
    checkCallback(formatTime, 'formatTime')
    this.#stage = new Stage(schedulerOf(timers), {
      resolveString,
      formatTime,
      onChange: (player) => this.#stage.scheduler.events.relay(this, 'change', player),
    })
  }

  /**
   * Makes a dialog in the lowest free slot. With no timer it shows zero. There can be 16,384 at
   * once.
   */
  create(timer: Timer | null = null, options: TimerDialogOptions = {}): TimerDialog {
    const stage = this.#stage
    checkRecord(options, 'options')
    checkSpelling(options, dialogKeys, 'options')
    stage.scheduler.events.checkWritable()
    const { title, displayed = false } = options
    checkBoolean(displayed, 'displayed')
    const resolved =
      title === undefined ? title : resolveText(title, 'title', stage.host.resolveString)
    const shown = ownTimer(stage.scheduler, timer)
    const dialog = stage.registry.add(new Dialog(stage, stage.registry.newId()))
    dialog.slot = stage.slots.take()
    stage.list.add(dialog)
    dialog.attach(shown, 0)
    dialog.title = resolved ?? dialog.title
    if (displayed) dialog.display(true)
    return dialog
  }

  /** The dialog with this id, unless it has been destroyed. */
  get(id: number): TimerDialog | undefined {
    return this.#stage.registry.get(id)
  }

  /** Every dialog, oldest first, in a new array. */
  all(): TimerDialog[] {
    return [...this.#stage.registry.items.values()]
  }

  /** The dialogs that a player sees, lowest slot first: the same array until one of them changes. */
  view(player: number): readonly TimerDialogView[] {
    checkWhole(player, 'player')
    return this.#stage.view(player)
  }

  /**
   * Forgets a player who has left: every `display` for them alone is undone, so they see what a new
   * player would. No dialog is destroyed.
   */
  removePlayer(player: number): void {
    checkWhole(player, 'player')
    const stage = this.#stage
    stage.scheduler.events.checkWritable()
    if (stage.list.removePlayer(player)) stage.commit()
  }

  /** The whole state, as plain data. It holds neither the timers nor constructor options. */
  snapshot(): TimerDialogsSnapshot {
    return save(this.#stage)
  }

  /**
   * Returns to a snapshot, and emits `change`. Restore the timers first. Anything but a snapshot of
   * dialogs for those timers throws, naming the path of the fault, and changes nothing.
   */
  restore(snapshot: unknown): void {
    const stage = this.#stage
    stage.scheduler.events.checkIdle('restore')
    load(stage, snapshot)
    stage.commit()
  }
}
