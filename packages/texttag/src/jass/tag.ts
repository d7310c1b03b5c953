import { checkWhole, withoutNegativeZero } from '@rtskit/common/checks'
import { resolveText } from '@rtskit/common/text'
import { toMillis } from '@rtskit/common/time'
import { Visibility } from '@rtskit/common/views'
import { ageToMicros } from '../limits/age'
import { clipText } from '../limits/text'
import type { ScriptTagsState } from './state'
import { changesView, readChanges } from './tag-changes'
import { defaultView } from './tag-view'
import type { ScriptTag, ScriptTagChanges, ScriptTagView } from './types'

/** One script tag. {@link ScriptTag} describes its public methods. */
export class Tag implements ScriptTag {
  readonly id: number
  destroyed = false
  view: ScriptTagView
  visibility = new Visibility({ shown: true, except: [] })
  heapIndex = -1
  readonly #state: ScriptTagsState<Tag>

  constructor(state: ScriptTagsState<Tag>, id: number) {
    this.#state = state
    this.id = id
    this.view = defaultView(id, state.clock.now)
  }

  get age(): number {
    return toMillis(this.#ageMicros)
  }

  get #ageMicros(): number {
    const time = Math.round(this.view.time * 1000)
    return this.view.suspended ? time : this.#state.clock.micros - time
  }

  update(changes: ScriptTagChanges): void {
    const state = this.#state
    const newValues = readChanges(changes)
    const newAge = changes.age === undefined ? undefined : ageToMicros(changes.age)
    if (changes.text !== undefined) {
      newValues.text = clipText(resolveText(changes.text, 'text', state.resolveString))
    }
    state.events.checkWritable()
    state.registry.checkAlive(this)
    const age = newAge ?? this.#ageMicros
    const suspended = newValues.suspended ?? this.view.suspended
    newValues.time = withoutNegativeZero(toMillis(suspended ? age : state.clock.micros - age))
    if (!changesView(this.view, newValues)) return
    this.view = Object.freeze(Object.assign({}, this.view, newValues))
    this.scheduleExpiry()
    state.visible.changed(this)
    state.emitChange()
  }

  display(shown: boolean, player?: number): void {
    const state = this.#state
    state.events.checkWritable()
    state.registry.checkAlive(this)
    if (state.visible.display(this, shown, player)) state.emitChange(player)
  }

  isDisplayed(player?: number): boolean {
    if (player !== undefined) checkWhole(player, 'player')
    return !this.destroyed && this.visibility.has(player)
  }

  destroy(): void {
    if (this.destroyed) return
    this.#state.events.checkWritable()
    this.#state.remove(this)
    this.#state.emitChange()
  }

  /** Call it after a change to the view. */
  scheduleExpiry(): void {
    const { deadlines, clock } = this.#state
    const { permanent, suspended, lifespan } = this.view
    const timeLeft = Math.round(lifespan * 1000) - this.#ageMicros
    if (permanent || (suspended && timeLeft > 0)) deadlines.remove(this)
    else deadlines.schedule(this, clock.micros + timeLeft, this.id)
  }
}
