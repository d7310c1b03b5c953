import { type Shape, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import type { Color } from '@rtskit/common/text'
import { maxTime } from '@rtskit/common/time'
import type { VisibilityState } from '@rtskit/common/views'
import { maxDialogs, maxSpeed } from '../limits'

/** In `SavedDialog.timer`, a dialog that has no timer. */
export const noTimer = 0

/** One dialog. Its title has already been through `resolveString`. */
export interface SavedDialog {
  readonly id: number
  readonly slot: number
  /** Its timer's id. */
  readonly timer: number
  /** When its own countdown ends, in µs of game time. It is 0 if there is none. */
  readonly endsAt: number
  readonly speed: number
  readonly title: string
  readonly titleColor: Color | null
  readonly timeColor: Color | null
  readonly visibility: VisibilityState
}

/** The layout of a snapshot. */
export interface SavedDialogs {
  readonly kind: 'timer-dialogs'
  readonly version: 1
  readonly nextId: number
  /** In ascending order of id. */
  readonly dialogs: readonly SavedDialog[]
}

function dialogsShape(): Shape<SavedDialogs> {
  const color = shape.orNull(shape.color())
  const dialog = shape.object<SavedDialog>({
    id: shape.whole(),
    slot: shape.whole(0, maxDialogs - 1),
    timer: shape.whole(),
    endsAt: shape.whole(0, 2 * maxTime * 1000),
    speed: shape.number(0, maxSpeed),
    title: shape.string(),
    titleColor: color,
    timeColor: color,
    visibility: shape.visibility(),
  })
  return shape.object<SavedDialogs>({
    kind: shape.oneOf('timer-dialogs'),
    version: shape.oneOf(1),
    nextId: shape.counter(),
    dialogs: shape.arrayOf(dialog),
  })
}

const format: SnapshotFormat<SavedDialogs> = /* @__PURE__ */ new SnapshotFormat({
  kind: 'timer-dialogs',
  version: 1,
  shape: dialogsShape,
})

/** Returns the input if its shape is right and it agrees with itself and with the live timers. */
export function checkDialogs(
  input: unknown,
  timersById: ReadonlyMap<number, unknown>,
): SavedDialogs {
  const snapshot = format.read(input)
  const ids = snapshot.dialogs.map(({ id }) => id)
  format.checkIds(ids, snapshot.nextId, maxDialogs, (row) => `dialogs.${row}.id`)
  const takenSlots = new Set<number>()
  snapshot.dialogs.forEach(({ slot, timer, endsAt }, row) => {
    if (takenSlots.has(slot))
      format.refuse(`dialogs.${row}.slot`, 'a slot that no other dialog has', slot)
    takenSlots.add(slot)
    if (timer === noTimer) return
    if (!timersById.has(timer)) {
      format.refuse(`dialogs.${row}.timer`, "a timer's id (restore the timers first)", timer)
    }
    if (endsAt > 0) format.refuse(`dialogs.${row}.endsAt`, '0 for a dialog with a timer', endsAt)
  })
  return snapshot
}
