import {
  type Color,
  colorSchema,
  counterSchema,
  leafSchema,
  maxTime,
  oneOfSchema,
  ownColor,
  parseSnapshot,
  SnapshotChecker,
  stringSchema,
  Visibility,
  type VisibilityState,
  visibilitySchema,
  wholeSchema,
} from '@rtskit/common'
import * as v from 'valibot'
import { Dialog } from './dialog'
import { isSpeed, topSpeed } from './speed'
import { mostDialogs, type Stage } from './stage'

/** One dialog, as saved. */
export interface SavedDialog {
  /** Its id. */
  readonly id: number
  /** Its place in a view. */
  readonly slot: number
  /** Its timer's id, or 0 for none. */
  readonly timer: number
  /** When a countdown of its own ends, in µs of game time, or 0 for none. */
  readonly endsAt: number
  /** What its time is multiplied by. */
  readonly speed: number
  /** Already resolved. */
  readonly title: string
  /** `null` for the theme's. */
  readonly titleColor: Color | null
  /** `null` for the theme's. */
  readonly timeColor: Color | null
  /** Who sees it. */
  readonly visibility: VisibilityState
}

/** The whole state of {@link TimerDialogs}. Plain data that survives `JSON.stringify`. */
export interface TimerDialogsSnapshot {
  /** Which class it belongs to. */
  readonly kind: 'timer-dialogs'
  /** The format. */
  readonly version: 1
  /** The id of the next dialog. */
  readonly nextId: number
  /** By ascending id. */
  readonly dialogs: readonly SavedDialog[]
}

function snapshotSchema(): v.GenericSchema<unknown, TimerDialogsSnapshot> {
  const color = v.nullable(colorSchema())
  const dialog = v.strictObject({
    id: wholeSchema(),
    slot: wholeSchema(mostDialogs - 1),
    timer: wholeSchema(),
    endsAt: wholeSchema(2 * maxTime * 1000),
    speed: leafSchema<number>(`a number from 0 to ${topSpeed}`, isSpeed),
    title: stringSchema(),
    titleColor: color,
    timeColor: color,
    visibility: visibilitySchema(),
  })
  return v.strictObject({
    kind: oneOfSchema('timer-dialogs'),
    version: oneOfSchema(1),
    nextId: counterSchema(),
    dialogs: v.array(dialog),
  })
}

let schema: ReturnType<typeof snapshotSchema> | undefined

function saveDialog(dialog: Dialog): SavedDialog {
  const { id, slot, endsAt, speed, title, titleColor, timeColor } = dialog
  const timer = dialog.timer?.id ?? 0
  const visibility = dialog.visibility.save()
  return { id, slot, timer, endsAt, speed, title, titleColor, timeColor, visibility }
}

export function save({ registry }: Stage): TimerDialogsSnapshot {
  const dialogs = Array.from(registry.items.values(), saveDialog)
  return { kind: 'timer-dialogs', version: 1, nextId: registry.save(), dialogs }
}

/** Checks the whole snapshot, and only then changes the state. */
export function load(stage: Stage, input: unknown): void {
  schema ??= snapshotSchema()
  const { nextId, dialogs } = parseSnapshot('timer-dialogs', 1, schema, input)
  const check = new SnapshotChecker('timer-dialogs')
  const timers = stage.scheduler.registry.items
  const ids = dialogs.map(({ id }) => id)
  check.ids(ids, nextId, mostDialogs, (row) => `dialogs.${row}.id`)
  const taken = new Set<number>()
  dialogs.forEach(({ slot, timer, endsAt }, row) => {
    if (taken.add(slot).size === row) check.refuse(`dialogs.${row}.slot`, 'a free slot', slot)
    if (timer === 0) return
    if (!timers.has(timer)) {
      check.refuse(`dialogs.${row}.timer`, "a timer's id (restore the timers first)", timer)
    }
    if (endsAt > 0) check.refuse(`dialogs.${row}.endsAt`, '0 for a dialog with a timer', endsAt)
  })

  stage.slots.reset(taken)
  const restored = stage.registry.load(
    ids,
    nextId,
    (id) => new Dialog(stage, id),
    (dialog) => dialog.release(),
  )
  restored.forEach((dialog, row) => {
    const saved = dialogs[row] as SavedDialog
    dialog.slot = saved.slot
    dialog.speed = saved.speed
    dialog.title = saved.title
    dialog.titleColor = ownColor(saved.titleColor)
    dialog.timeColor = ownColor(saved.timeColor)
    dialog.visibility = new Visibility(saved.visibility)
    dialog.attach(timers.get(saved.timer), saved.endsAt)
    dialog.reset()
  })
  stage.list.reset(restored)
}
