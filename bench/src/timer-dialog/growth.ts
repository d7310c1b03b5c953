import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { compareSizes } from '../harness'

function viewDialogEach(players: number): void {
  const dialogs = new TimerDialogs({ timers: new Timers() })
  dialogs.create(null, { displayed: true })
  for (let player = 0; player < players; player++) dialogs.create().display(true, player)
  for (let player = 0; player < players; player++) dialogs.view(player)
  for (let player = 0; player < players; player++) dialogs.removePlayer(player)
}

function shareOneDialog(players: number): void {
  const dialogs = new TimerDialogs({ timers: new Timers() })
  const dialog = dialogs.create()
  for (let player = 0; player < players; player++) {
    dialog.display(true, player)
    dialogs.view(player)
  }
}

function reuseFirstSlot(count: number): void {
  const dialogs = new TimerDialogs({ timers: new Timers() })
  for (let i = 0, first = dialogs.create(); i < count; i++) {
    first.destroy()
    first = dialogs.create()
    dialogs.create()
  }
}

/** Players and dialogs that come and go, at two sizes. */
export function timeGrowth(): void {
  compareSizes({
    'a dialog each, first views, removePlayer': viewDialogEach,
    'one dialog displayed to each player in turn': shareOneDialog,
    'new dialogs while the first slot is used again': reuseFirstSlot,
  })
}
