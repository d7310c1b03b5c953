import { checkRecord, reject } from '@rtskit/common/checks'
import {
  type Font,
  type LayoutOptions,
  type Line,
  type Panel,
  PanelBuilder,
} from '@rtskit/common/panel'
import type { TimerDialogView } from '../dialogs/types'

/** One dialog, measured and cut to fit. */
interface MeasuredDialog {
  readonly title: Line
  readonly time: Line
  readonly width: number
}

function widestDigit(font: Font): string {
  const widths = Array.from('0123456789', (digit) => font.width(digit))
  return String(widths.indexOf(Math.max(...widths)))
}

function measureDialog(
  builder: PanelBuilder,
  dialog: TimerDialogView,
  digit: string,
): MeasuredDialog {
  checkRecord(dialog, 'a dialog')
  const { theme, titleFont, numberFont } = builder
  const title = titleFont.measureLine(
    builder.markupSpans(dialog.title, 'title', dialog.titleColor, theme.titleColor),
  )
  const time = numberFont.measureLine([
    builder.plainSpan(dialog.time, 'time', dialog.timeColor, theme.textColor),
  ])
  // Room for the widest digits, so that the dialog keeps its width as the seconds pass.
  const timeRoom = Math.max(time.width, numberFont.width(dialog.time.replace(/\d/g, digit)))
  const space = title.width > 0 ? titleFont.wideSpace() : 0
  const width = builder.panelWidth(title.width + space + timeRoom)
  const inner = width - 2 * theme.inset
  return {
    title: titleFont.fit(title, inner - space - timeRoom),
    time: numberFont.fit(time, inner),
    width,
  }
}

/** Dialogs that stand side by side. */
interface DialogRow {
  readonly dialogs: MeasuredDialog[]
  width: number
}

/** Splits the dialogs into rows that fit the screen. Those with no room are left out. */
function wrap(
  builder: PanelBuilder,
  view: readonly TimerDialogView[],
  height: number,
): DialogRow[] {
  const { area } = builder
  const { gap } = builder.theme
  const rows: DialogRow[] = []
  if (view.length === 0 || !area.hasRoomFor(height)) return rows
  const digit = widestDigit(builder.numberFont)
  for (const each of view) {
    const dialog = measureDialog(builder, each, digit)
    const row = rows.at(-1)
    if (row && row.width + gap + dialog.width <= area.width) {
      row.dialogs.push(dialog)
      row.width += gap + dialog.width
    } else if (area.hasRoomFor(rows.length * (height + gap) + height)) {
      rows.push({ dialogs: [dialog], width: dialog.width })
    } else break
  }
  return rows
}

/**
 * Places a player's dialogs side by side, by default at the top right of the screen. The first is
 * nearest to the corner, and they wrap onto further lines if they run out of room. A title too long
 * for the screen ends in an ellipsis.
 *
 * @returns What to paint, as plain data.
 * @throws If an option is wrong, such as a length of 16 where `'16px'` was meant.
 * @example
 * ```ts no-run
 * import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
 * import { drawPanel, layoutTimerDialogs, measureWith } from '@rtskit/timer-dialog/hud'
 *
 * declare const context: CanvasRenderingContext2D
 * const dialogs = new TimerDialogs({ timers: new Timers() })
 * const options = { measure: measureWith(context), screen: { width: 1280, height: 720 } }
 * drawPanel(context, layoutTimerDialogs(dialogs.view(0), { ...options, placement: 'top-center' }))
 * ```
 */
export function layoutTimerDialogs(
  view: readonly TimerDialogView[],
  options: LayoutOptions,
): Panel {
  if (!Array.isArray(view)) reject('view', 'an array', view)
  const builder = new PanelBuilder(options)
  const { gap, inset, padding, placement } = builder.theme
  const lineHeight = Math.max(builder.titleFont.lineHeight, builder.numberFont.lineHeight)
  const height = lineHeight + 2 * padding
  const startsAtRight = placement.endsWith('right')
  const rows = wrap(builder, view, height)
  let widest = 0
  let omitted = view.length
  for (const [i, row] of rows.entries()) {
    const { x: left, y } = builder.area.place(row.width, height, i * (height + gap))
    let used = 0
    for (const { title, time, width } of row.dialogs) {
      const x = left + (startsAtRight ? row.width - used - width : used)
      builder.addBackground({ x, y, width, height })
      builder.addText(title, x + inset, y + padding, lineHeight)
      builder.addText(time, x + width - inset - time.width, y + padding, lineHeight)
      used += width + gap
    }
    widest = Math.max(widest, row.width)
    omitted -= row.dialogs.length
  }
  return builder.finish(widest, Math.max(0, rows.length * (height + gap) - gap), omitted)
}
