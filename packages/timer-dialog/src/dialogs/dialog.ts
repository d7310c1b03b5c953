import {
  type Color,
  type ColorInput,
  checkString,
  checkWhole,
  keepIfSame,
  ownColor,
  reject,
  resolveText,
  sameData,
  toMicros,
  toMillis,
  Visibility,
} from '@rtskit/common'
import { GameTimer, type Watcher } from '../timers/game-timer'
import type { Scheduler } from '../timers/scheduler'
import type { Timer } from '../timers/types'
import { shownSeconds } from './format-countdown'
import { isSpeed, topSpeed } from './speed'
import type { Stage } from './stage'
import type { TimerDialog, TimerDialogView } from './types'

/** The live timer behind a handle, which must be one of this scheduler's. */
export function ownTimer({ registry }: Scheduler, timer: Timer | null): GameTimer | undefined {
  if (timer === null) return undefined
  if (timer instanceof GameTimer) {
    registry.checkAlive(timer)
    if (registry.items.get(timer.id) === timer) return timer
  }
  return reject('timer', "a timer of these dialogs' Timers", timer)
}

export class Dialog implements TimerDialog, Watcher {
  readonly id: number
  slot = 0
  title = 'Remaining'
  titleColor: Color | null = null
  timeColor: Color | null = null
  speed = 1
  destroyed = false
  /** When a countdown of its own ends, in µs of game time. 0 if it has none. */
  endsAt = 0
  visibility = new Visibility()
  heapIndex = -1
  readonly #stage: Stage
  /** Kept when it is destroyed, because a restore may bring it back. */
  #timer: GameTimer | undefined
  #seconds = 0
  #view: TimerDialogView | undefined
  #stale = true

  constructor(stage: Stage, id: number) {
    this.#stage = stage
    this.id = id
  }

  get timer(): Timer | undefined {
    return this.#timer?.destroyed ? undefined : this.#timer
  }

  get remaining(): number {
    return toMillis(Math.round(this.#left() * this.speed))
  }

  setTitle(title: string): void {
    this.#set('title', resolveText(title, 'title', this.#stage.host.resolveString))
  }

  setTitleColor(color: ColorInput | null): void {
    this.#set('titleColor', ownColor(color))
  }

  setTimeColor(color: ColorInput | null): void {
    this.#set('timeColor', ownColor(color))
  }

  setSpeed(speed: number): void {
    this.#checkWritable()
    if (!isSpeed(speed)) reject('speed', `a number from 0 to ${topSpeed}`, speed)
    this.speed = speed + 0
    this.invalidate()
    this.#stage.commit()
  }

  setTimer(timer: Timer | null): void {
    this.#checkWritable()
    this.attach(ownTimer(this.#stage.scheduler, timer), 0)
    this.#stage.commit()
  }

  setRealTimeRemaining(ms: number): void {
    this.#checkWritable()
    this.attach(undefined, this.#stage.scheduler.clock.micros + toMicros(ms, 'ms'))
    this.#stage.commit()
  }

  display(shown: boolean, player?: number): void {
    this.#checkWritable()
    if (this.#stage.list.display(this, shown, player)) this.#stage.commit()
  }

  isDisplayed(player?: number): boolean {
    this.#stage.registry.checkAlive(this)
    if (player !== undefined) checkWhole(player, 'player')
    return this.visibility.has(player)
  }

  destroy(): void {
    if (this.destroyed) return
    this.#checkWritable()
    const stage = this.#stage
    stage.registry.destroy(this)
    stage.slots.release(this.slot)
    stage.list.remove(this)
    this.release()
    stage.commit()
  }

  /** Chooses what it counts down: a timer, or the time until `endsAt`. */
  attach(timer: GameTimer | undefined, endsAt: number): void {
    this.#timer?.watchers?.delete(this)
    this.#timer = timer
    this.endsAt = endsAt
    if (timer) timer.watchers = (timer.watchers ?? new Set<Watcher>()).add(this)
    this.invalidate()
  }

  /** Lets go of everything, once it is destroyed. */
  release(): void {
    this.attach(undefined, 0)
    this.#stage.ticks.remove(this)
  }

  /** Forgets what it worked out from its fields, which a restore has replaced. */
  reset(): void {
    this.#stale = true
  }

  /** Makes the stage's next `follow` look at its time. */
  invalidate(): void {
    this.#stage.ticks.schedule(this, 0, this.id)
  }

  /** Reads its time, and sleeps until the shown second may change. */
  tick(): void {
    const { ticks, scheduler } = this.#stage
    const left = this.#left()
    const seconds = shownSeconds(left * this.speed)
    if (seconds !== this.#seconds) {
      this.#seconds = seconds
      this.#touch()
    }
    if (seconds === 0 || this.#timer?.state === 'paused') {
      ticks.remove(this)
      return
    }
    // Rounded down: waking early costs a second look, but waking late would show a wrong time.
    const wait = Math.floor(left - ((seconds - 1) * 1e6 + 0.5) / this.speed)
    ticks.schedule(this, scheduler.clock.micros + Math.max(1, wait), this.id)
  }

  view(): TimerDialogView {
    if (this.#view && !this.#stale) return this.#view
    const time = this.#stage.host.formatTime(this.#seconds * 1000)
    checkString(time, 'the result of formatTime')
    const { id, title, titleColor, timeColor } = this
    this.#view = keepIfSame(this.#view, Object.freeze({ id, title, time, titleColor, timeColor }))
    this.#stale = false
    return this.#view
  }

  /** In µs, before the speed applies. */
  #left(): number {
    return (
      this.#timer?.remainingMicros ?? Math.max(0, this.endsAt - this.#stage.scheduler.clock.micros)
    )
  }

  #checkWritable(): void {
    this.#stage.scheduler.events.checkWritable()
    this.#stage.registry.checkAlive(this)
  }

  #set<Key extends 'title' | 'titleColor' | 'timeColor'>(key: Key, value: this[Key]): void {
    this.#checkWritable()
    if (sameData(this[key], value)) return
    this[key] = value
    this.#touch()
    this.#stage.commit()
  }

  #touch(): void {
    this.#stale = true
    this.#stage.list.changed(this)
  }
}
