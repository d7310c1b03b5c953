import { createCanvas, inkBounds } from '../../../common/test/panel-canvas'
import { TimerDialogs, Timers } from '../../src'
import { drawPanel, layoutTimerDialogs, measureWith } from '../../src/hud'

const { context, screen } = createCanvas()

/** Paints one dialog for each `{ title, ms, timeColor }`, from a view that has been through JSON. */
function paint(countdowns, theme) {
  const timers = new Timers()
  const dialogs = new TimerDialogs({ timers })
  for (const { title, ms, timeColor = null } of countdowns) {
    const dialog = dialogs.create(timers.create())
    dialog.timer.start(ms)
    dialog.setTitle(title)
    dialog.setTimeColor(timeColor)
    dialog.display(true)
  }
  const view = JSON.parse(JSON.stringify(dialogs.view(0)))
  const panel = layoutTimerDialogs(view, { measure: measureWith(context), screen, theme })
  context.clearRect(0, 0, screen.width, screen.height)
  drawPanel(context, panel)
  return panel
}

Object.assign(window, { context, paint, inkBounds })
