import { TimerDialogs, Timers } from '../src'

export const frame = 1000 / 60

/** Timers and dialogs, with each expiry recorded as `[tag, time]` and each change as its player. */
export function setUp(options = {}) {
  const timers = new Timers()
  const dialogs = new TimerDialogs({ timers, ...options })
  const expiries = []
  const changes = []
  timers.on('expired', (timer) => expiries.push([timer.tag, timers.now]))
  dialogs.on('change', (player) => changes.push(player))
  const start = (tag, ms, how) => {
    const timer = timers.create({ tag })
    timer.start(ms, how)
    return timer
  }
  /** A running timer with a dialog that everyone sees. */
  const countdown = (ms, how) => {
    const timer = start('shown', ms, how)
    const dialog = dialogs.create(timer)
    dialog.display(true)
    changes.length = 0
    return { timer, dialog }
  }
  const times = (player = 0) => dialogs.view(player).map(({ time }) => time)
  const save = () => ({ timers: timers.snapshot(), dialogs: dialogs.snapshot() })
  const load = (saved) => {
    timers.restore(saved.timers)
    dialogs.restore(saved.dialogs)
  }
  return { timers, dialogs, expiries, changes, start, countdown, times, save, load }
}
