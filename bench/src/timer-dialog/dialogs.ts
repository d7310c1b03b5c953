import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { drawPanel, layoutTimerDialogs } from '@rtskit/timer-dialog/hud'
import { createNatives } from '@rtskit/timer-dialog/jass'
import { compareSteps, counted, scatter } from '../harness'
import { blankContext, drawPlainly, layOutPlainly, layoutOptions } from './panels'
import { frame } from './timers'

interface PlainDialog {
  title: string
  color: number[] | null
  endsAt: number
  player: number | undefined
}

const titleOf = (i: number): string => `Возрождение героя через ${i % 50}`
const pad = (part: number): string => String(part).padStart(2, '0')

/** What a game would write: each view is built again from the dialogs that the player sees. */
function plainView(dialogs: readonly PlainDialog[], player: number, now: number): unknown {
  return dialogs
    .filter((dialog) => (dialog.player ?? player) === player)
    .map(({ title, color, endsAt }) => {
      const seconds = Math.ceil(Math.max(0, endsAt - now) / 1000)
      return { title, color, time: `${pad(Math.floor(seconds / 60))}:${pad(seconds % 60)}` }
    })
}

/** One dialog for everyone, and one for each player alone. */
export function timeDialogs(players: number): void {
  const label = counted(players, 'players, a dialog each')
  const timers = new Timers()
  const ours = new TimerDialogs({ timers })
  const natives = createNatives({ timers, dialogs: ours })
  const plain = Array.from({ length: players + 1 }, (_, i): PlainDialog => {
    const [ms, player] = [3_600_000 + scatter(i, 60_000), i < players ? i : undefined]
    const dialog = ours.create(timers.create())
    dialog.timer?.start(ms, { periodic: true })
    dialog.setTitle(titleOf(i))
    dialog.display(true, player)
    return { title: titleOf(i), color: null, endsAt: ms, player }
  })
  const all = ours.all()
  const viewers = [0, 1, 2, 3, 4, 5, 6, 7]
  const saves = Math.ceil(200 / players)
  // A run is a whole second, so that the frames in which views change are counted.
  compareSteps(`a frame and the views of 8 players; ${label}`, 60, {
    ours: () => {
      timers.advance(frame)
      return viewers.map((player) => ours.view(player))
    },
    plain: (i) => viewers.map((player) => plainView(plain, player, (i * frame) % 3e6)),
  })
  compareSteps(`view, unchanged; ${label}`, 1000, {
    ours: (i) => ours.view(i % players),
    plain: (i) => plainView(plain, i % players, 0),
  })
  compareSteps(`setTitle, setTimeColor and view; ${label}`, 200, {
    ours: (i) => {
      all[i % players]?.setTitle(titleOf(i))
      all[i % players]?.setTimeColor([i % 251, 0, 0, 255])
      return ours.view(i % players)
    },
    plain: (i) => {
      Object.assign(plain[i % players] as PlainDialog, {
        title: titleOf(i),
        color: [i % 251, 0, 0, 255],
      })
      return plainView(plain, i % players, 0)
    },
  })
  compareSteps(`natives: create, title, speed, display, view and destroy; ${label}`, 200, {
    ours: (i) => {
      const dialog = natives.CreateTimerDialog(timers.get(1) ?? null)
      natives.TimerDialogSetTitle(dialog, titleOf(i))
      natives.TimerDialogSetSpeed(dialog, 2)
      natives.TimerDialogDisplay(dialog, true)
      ours.view(0)
      natives.DestroyTimerDialog(dialog)
    },
    plain: (i) => {
      plain.push({ title: titleOf(i), color: null, endsAt: 60_000, player: undefined })
      return [plainView(plain, 0, 0), plain.pop()]
    },
  })
  const copy = (): unknown => plain.map((dialog) => ({ ...dialog }))
  const saved = ours.snapshot()
  compareSteps(`dialogs' snapshot; ${label}`, saves, {
    ours: () => ours.snapshot(),
    'plain copy': copy,
  })
  compareSteps(`dialogs' restore; ${label}`, saves, {
    ours: () => ours.restore(saved),
    'plain copy, unchecked': copy,
  })
}

export function timePanel(count: number, title = 'Hold out until dawn'): void {
  const label = `${counted(count, 'dialogs')}, titles of ${counted(title.length, 'characters')}`
  const entry = { id: 1, title, time: '09:07', titleColor: null, timeColor: null }
  const view = Array.from({ length: count }, () => entry)
  compareSteps(`layoutTimerDialogs; ${label}`, 20, {
    ours: () => layoutTimerDialogs(view, layoutOptions),
    'plain, uncut': () => layOutPlainly(view.map((dialog) => [dialog.title, dialog.time])),
  })
  const panel = layoutTimerDialogs(view, layoutOptions)
  compareSteps(`drawPanel on a blank context; ${label}`, 200, {
    ours: () => drawPanel(blankContext, panel),
    plain: () => drawPlainly(blankContext, panel),
  })
}
