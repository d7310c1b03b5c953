import { checkString, checkWhole, numberInRange, reject } from '@rtskit/common/checks'
import { type Color, type ColorInput, resolveText, toColorOrNull } from '@rtskit/common/text'
import { toMicros, toMillis } from '@rtskit/common/time'
import { keepIfSame, sameData, Visibility } from '@rtskit/common/views'
import { maxSpeed } from '../limits'
import { type AttachedDialog, GameTimer } from '../timers/game-timer'
import type { TimersState } from '../timers/timers-state'
import type { Timer } from '../timers/types'
import type { DialogsState, ScheduledDialog } from './dialogs-state'
import { microsUntilNextSecond, shownSeconds } from './shown-seconds'
import type { TimerDialog, TimerDialogView } from './types'

/** Returns the object behind a handle, which must be a live timer of `timers`, or `null`. */
export function checkTimer(
  { registry }: TimersState<GameTimer>,
  timer: Timer<unknown> | null,
): GameTimer | undefined {
  if (timer === null) return undefined
  if (timer instanceof GameTimer) {
    registry.checkAlive(timer)
    if (registry.items.get(timer.id) === timer) return timer
  }
  return reject('timer', 'a timer of the Timers object that these dialogs were given', timer)
}

/** The object behind a {@link TimerDialog}. That interface describes the public members. */
export class Dialog implements TimerDialog, ScheduledDialog, AttachedDialog {
  readonly id: number
  slot = 0
  title = 'Remaining'
  titleColor: Color | null = null
  timeColor: Color | null = null
  speed = 1
  destroyed = false
  /** When its own countdown ends, in µs of game time. It is 0 if there is none. */
  endsAt = 0
  visibility = new Visibility()
  heapIndex = -1
  /** Whether its view must be made again before it is used. */
  isViewStale = true
  readonly #state: DialogsState<Dialog>
  /** A destroyed timer is kept here, because a restore may bring it back. */
  #timer: GameTimer | undefined
  /** The seconds that it shows, as of its latest tick. */
  #seconds = 0
  #view: TimerDialogView | undefined

  constructor(state: DialogsState<Dialog>, id: number) {
    this.#state = state
    this.id = id
  }

  get timer(): Timer | undefined {
    return this.#timer?.destroyed ? undefined : this.#timer
  }

  get remaining(): number {
    return toMillis(Math.round(this.#microsLeft() * this.speed))
  }

  setTitle(title: string): void {
    this.#set('title', resolveText(title, 'title', this.#state.callbacks.resolveString))
  }

  setTitleColor(color: ColorInput | null): void {
    this.#set('titleColor', toColorOrNull(color))
  }

  setTimeColor(color: ColorInput | null): void {
    this.#set('timeColor', toColorOrNull(color))
  }

  setSpeed(speed: number): void {
    this.#checkWritable()
    this.speed = numberInRange(speed, 0, maxSpeed, 'speed')
    this.invalidate()
    this.#state.commit()
  }

  setTimer(timer: Timer<unknown> | null): void {
    this.#checkWritable()
    this.attach(checkTimer(this.#state.timers, timer), 0)
    this.#state.commit()
  }

  setRealTimeRemaining(ms: number): void {
    this.#checkWritable()
    this.attach(undefined, this.#state.timers.clock.micros + toMicros(ms, 'ms'))
    this.#state.commit()
  }

  display(shown: boolean, player?: number): void {
    this.#checkWritable()
    if (this.#state.list.display(this, shown, player)) this.#state.commit()
  }

  isDisplayed(player?: number): boolean {
    this.#state.registry.checkAlive(this)
    if (player !== undefined) checkWhole(player, 'player')
    return this.visibility.has(player)
  }

  destroy(): void {
    if (this.destroyed) return
    this.#checkWritable()
    const state = this.#state
    state.registry.destroy(this)
    state.slots.release(this.slot)
    state.list.remove(this)
    this.release()
    state.commit()
  }

  // The methods below are for the rest of this package.

  /** Chooses what it counts down: a timer, or else the time until `endsAt`. */
  attach(timer: GameTimer | undefined, endsAt: number): void {
    this.#timer?.dialogs?.delete(this)
    this.#timer = timer
    this.endsAt = endsAt
    if (timer) {
      timer.dialogs ??= new Set()
      timer.dialogs.add(this)
    }
    this.invalidate()
  }

  /** Leaves its timer and stops ticking, after it has been destroyed. */
  release(): void {
    this.attach(undefined, 0)
    this.#state.ticks.remove(this)
  }

  invalidate(): void {
    this.#state.ticks.schedule(this, 0, this.id)
  }

  tick(): void {
    const { ticks, timers } = this.#state
    const left = this.#microsLeft()
    const seconds = shownSeconds(left * this.speed)
    if (seconds !== this.#seconds) {
      this.#seconds = seconds
      this.#markChanged()
    }
    if (seconds === 0 || this.#timer?.state === 'paused') ticks.remove(this)
    else
      ticks.schedule(this, timers.clock.micros + microsUntilNextSecond(left, this.speed), this.id)
  }

  view(): TimerDialogView {
    if (this.#view && !this.isViewStale) return this.#view
    const time = this.#state.callbacks.formatTime(this.#seconds * 1000)
    checkString(time, 'the result of formatTime')
    const { id, title, titleColor, timeColor } = this
    this.#view = keepIfSame(this.#view, Object.freeze({ id, title, time, titleColor, timeColor }))
    this.isViewStale = false
    return this.#view
  }

  /** The time left, before it is multiplied by the speed. */
  #microsLeft(): number {
    return (
      this.#timer?.remainingMicros ?? Math.max(0, this.endsAt - this.#state.timers.clock.micros)
    )
  }

  #checkWritable(): void {
    this.#state.timers.events.checkWritable()
    this.#state.registry.checkAlive(this)
  }

  #set<Key extends 'title' | 'titleColor' | 'timeColor'>(key: Key, value: this[Key]): void {
    this.#checkWritable()
    if (sameData(this[key], value)) return
    this[key] = value
    this.#markChanged()
    this.#state.commit()
  }

  #markChanged(): void {
    this.isViewStale = true
    this.#state.list.changed(this)
  }
}
