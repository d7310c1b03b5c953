import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { allocatedBytes, formatNumber, growth, report, retainedBytes, scatter } from '../harness'

export function reportMemory(): void {
  const bytes = retainedBytes(() => {
    const many = new Timers()
    for (let i = 0; i < 100_000; i++) many.create().start(scatter(i, 1e6))
    return many
  })
  report('memory, 100,000 running timers', `${formatNumber(bytes / 100_000)} bytes each`)

  const timers = new Timers()
  const dialogs = new TimerDialogs({ timers })
  const timer = timers.create()
  dialogs.create(timer).display(true)
  const restart = (): void => {
    for (let i = 0; i < 1_000_000; i++) timer.start(1 + scatter(i, 1e6))
  }
  report('memory, one timer restarted a million times', growth(restart))
  report(
    'allocation, an unchanged view',
    allocatedBytes(() => dialogs.view(0)),
  )

  timers.on('expired', (expired) => {
    if (typeof expired.tag !== 'number') return
    dialogs.get(expired.tag)?.destroy()
    expired.destroy()
  })
  const day = (): void => {
    for (let second = 0; second < 86_400; second++) {
      const dialog = dialogs.create()
      dialog.setTimer(timers.create({ tag: dialog.id }))
      dialog.timer?.start(scatter(second, 10_000))
      dialog.display(true, second % 8)
      timers.advance(1000)
      dialogs.view(second % 8)
    }
  }
  report('memory, a day with a new countdown every second', growth(day))
}
