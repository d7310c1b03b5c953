import { createCanvas, inkBounds } from '../../../common/test/panel-canvas'
import { TimerDialogs, Timers } from '../../../timer-dialog/src'
import { layoutTimerDialogs } from '../../../timer-dialog/src/hud'
import { Leaderboards } from '../../src'
import { drawPanel, layoutLeaderboard, measureWith } from '../../src/hud'

const { context, screen } = createCanvas()
const options = { measure: measureWith(context), screen }

/** A shield in the colour that is its name. */
function icon(color) {
  const pen = new OffscreenCanvas(64, 64).getContext('2d')
  pen.fillStyle = color
  pen.fill(new Path2D('M32 2 58 10V32Q58 52 32 62 6 52 6 32V10Z'))
  pen.fillStyle = '#00000040'
  pen.fill(new Path2D('M32 2 58 10V32Q58 52 32 62Z'))
  return pen.canvas
}

function timerPanel(shown, placement) {
  const dialogs = new TimerDialogs({ timers: new Timers() })
  const dialog = dialogs.create()
  dialog.setRealTimeRemaining(247_000)
  dialog.display(shown)
  return layoutTimerDialogs(dialogs.view(0), { ...options, placement })
}

/**
 * Paints a ranked board, from a view that has been through JSON. A row is `[name, color, value]`,
 * or with columns `[name, color, values]`.
 */
function paint({ title, rows, viewer = 0, top = null, timer = false, columns, placement }) {
  const boards = new Leaderboards({ formatValue: (value) => value.toLocaleString('en') })
  const board = boards.create({ label: title, columns, style: { showRanks: true } })
  board.keepSorted(columns?.[0].key ?? 'value', 'descending')
  board.setWindow(top)
  board.display(true)
  boards.assign(viewer, board)
  for (const [player, [name, color, value]] of rows.entries()) {
    boards.setPlayer(player, { name, color, icon: color })
    board.add(columns ? { player, values: value } : { player, value })
  }
  const below = timerPanel(timer, placement)
  const view = JSON.parse(JSON.stringify(boards.view(viewer)))
  const panel = layoutLeaderboard(view, { ...options, below, placement })
  context.clearRect(0, 0, screen.width, screen.height)
  drawPanel(context, below)
  drawPanel(context, panel, { icon })
  return { panel, below }
}

Object.assign(window, { context, paint, inkBounds })
