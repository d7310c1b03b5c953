import { toColorOrNull } from '@rtskit/common/text'
import { Visibility } from '@rtskit/common/views'
import { Dialog } from '../dialogs/dialog'
import type { DialogsState } from '../dialogs/dialogs-state'
import { checkDialogs, noTimer, type SavedDialog, type SavedDialogs } from './dialogs-format'

function saveDialog(dialog: Dialog): SavedDialog {
  const { id, slot, endsAt, speed, title, titleColor, timeColor } = dialog
  const timer = dialog.timer?.id ?? noTimer
  const visibility = dialog.visibility.save()
  return { id, slot, timer, endsAt, speed, title, titleColor, timeColor, visibility }
}

export function saveDialogs({ registry }: DialogsState<Dialog>): SavedDialogs {
  const dialogs = Array.from(registry.items.values(), saveDialog)
  return { kind: 'timer-dialogs', version: 1, nextId: registry.save(), dialogs }
}

/** Checks the whole snapshot, and only then changes the state. */
export function loadDialogs(state: DialogsState<Dialog>, input: unknown): void {
  const timersById = state.timers.registry.items
  const snapshot = checkDialogs(input, timersById)
  const dialogs = state.registry.load(
    snapshot.dialogs.map(({ id }) => id),
    snapshot.nextId,
    (id) => new Dialog(state, id),
    (dialog) => dialog.release(),
  )
  dialogs.forEach((dialog, row) => {
    const saved = snapshot.dialogs[row] as SavedDialog
    dialog.slot = saved.slot
    dialog.speed = saved.speed
    dialog.title = saved.title
    dialog.titleColor = toColorOrNull(saved.titleColor)
    dialog.timeColor = toColorOrNull(saved.timeColor)
    dialog.visibility = new Visibility(saved.visibility)
    dialog.attach(timersById.get(saved.timer), saved.endsAt)
    dialog.isViewStale = true
  })
  state.slots.reset(dialogs.map(({ slot }) => slot))
  state.list.reset(dialogs)
}
