import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  checkWhole,
  type KnownKeys,
  type Position,
  resolveText,
  type Scheduled,
  sameData,
  toColor,
  toMicros,
  toMillis,
  Visibility,
} from '@rtskit/common'
import { ageToMicros } from '../age'
import { checkPosition } from '../position'
import { within } from '../style/resolve'
import { checkText, clipText } from '../text'
import type { Stage } from './stage'
import type { ScriptTag, ScriptTagChanges, ScriptTagView } from './types'

/** The greatest text height, which is the largest font. */
export const tallest = 0.512
/** The greatest speed along an axis, in screen units a second. */
export const fastest = 1000

const { freeze } = Object

/** Adding 0 turns -0 into 0, as a save does. */
function ownPosition({ x, y, z = 0 }: Position): Required<Position> {
  return freeze({ x: x + 0, y: y + 0, z: z + 0 })
}

function firstView(id: number, time: number): ScriptTagView {
  return freeze({
    id,
    text: '',
    height: 0.024,
    at: ownPosition({ x: 0, y: 0 }),
    color: freeze([255, 255, 255, 255] as const),
    velocity: freeze({ x: 0, y: 0 }),
    permanent: true,
    lifespan: 100_000,
    fadepoint: 100_000,
    suspended: false,
    time,
  })
}

const changeKeys: KnownKeys<ScriptTagChanges> = {
  text: 'string',
  height: 'number',
  at: 'object',
  color: ['string', 'array'],
  velocity: 'object',
  permanent: 'boolean',
  lifespan: 'number',
  fadepoint: 'number',
  suspended: 'boolean',
  age: 'number',
}

type Draft = { -readonly [Key in keyof ScriptTagView]?: ScriptTagView[Key] }

/** Checks and copies every change but the age. */
function draftOf(changes: ScriptTagChanges): Draft {
  const { text, height, at, color, velocity } = changes
  const draft: Draft = {}
  if (text !== undefined) checkText(text)
  if (height !== undefined) draft.height = within(height, 0, tallest, 'height') + 0
  if (at !== undefined) {
    checkPosition(at, 'at')
    draft.at = ownPosition(at)
  }
  if (color !== undefined) draft.color = toColor(color)
  if (velocity !== undefined) {
    checkRecord(velocity, 'velocity')
    draft.velocity = freeze({
      x: within(velocity.x, -fastest, fastest, 'velocity.x') + 0,
      y: within(velocity.y, -fastest, fastest, 'velocity.y') + 0,
    })
  }
  for (const flag of ['permanent', 'suspended'] as const) {
    if (changes[flag] === undefined) continue
    checkBoolean(changes[flag], flag)
    draft[flag] = changes[flag]
  }
  for (const span of ['lifespan', 'fadepoint'] as const) {
    if (changes[span] !== undefined) draft[span] = toMillis(toMicros(changes[span], span)) + 0
  }
  return draft
}

function alters(view: ScriptTagView, draft: Draft): boolean {
  let key: keyof Draft
  for (key in draft) if (!sameData(draft[key], view[key])) return true
  return false
}

export class Tag implements ScriptTag, Scheduled {
  readonly id: number
  destroyed = false
  view: ScriptTagView
  visibility = new Visibility({ shown: true, except: [] })
  heapIndex = -1
  readonly #stage: Stage

  constructor(stage: Stage, id: number) {
    this.#stage = stage
    this.id = id
    this.view = firstView(id, stage.clock.now)
  }

  get age(): number {
    return toMillis(this.#ageMicros)
  }

  get #ageMicros(): number {
    const time = Math.round(this.view.time * 1000)
    return this.view.suspended ? time : this.#stage.clock.micros - time
  }

  update(changes: ScriptTagChanges): void {
    const stage = this.#stage
    checkRecord(changes, 'changes')
    checkSpelling(changes, changeKeys, 'changes')
    const draft = draftOf(changes)
    const newAge = changes.age === undefined ? undefined : ageToMicros(changes.age)
    if (changes.text !== undefined) {
      draft.text = clipText(resolveText(changes.text, 'text', stage.resolveString))
    }
    stage.events.checkWritable()
    stage.registry.checkAlive(this)
    const age = newAge ?? this.#ageMicros
    const suspended = draft.suspended ?? this.view.suspended
    draft.time = toMillis(suspended ? age : stage.clock.micros - age) + 0
    if (!alters(this.view, draft)) return
    this.view = freeze(Object.assign({}, this.view, draft))
    this.schedule()
    stage.visible.changed(this)
    stage.commit()
  }

  display(shown: boolean, player?: number): void {
    const stage = this.#stage
    stage.events.checkWritable()
    stage.registry.checkAlive(this)
    if (stage.visible.display(this, shown, player)) stage.commit(player)
  }

  isDisplayed(player?: number): boolean {
    if (player !== undefined) checkWhole(player, 'player')
    return !this.destroyed && this.visibility.has(player)
  }

  destroy(): void {
    if (this.destroyed) return
    this.#stage.events.checkWritable()
    this.#stage.drop(this)
    this.#stage.commit()
  }

  /** Call it after a change to the view. */
  schedule(): void {
    const { deadlines, clock } = this.#stage
    const { permanent, suspended, lifespan } = this.view
    const left = Math.round(lifespan * 1000) - this.#ageMicros
    if (permanent || (suspended && left > 0)) deadlines.remove(this)
    else deadlines.schedule(this, clock.micros + left, this.id)
  }
}
