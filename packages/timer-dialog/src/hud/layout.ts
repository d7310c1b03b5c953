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

/**
 * Places a player's dialogs at the top right of the screen: side by side, the first rightmost, and
 * on further lines if they run out of room. A title too long for the screen ends in an ellipsis.
 *
 * @example
 * ```ts
 * const screen = { width: 1280, height: 720 }
 * const panel = layoutTimerDialogs(dialogs.view(0), { measure: measureWith(context), screen })
 * drawPanel(context, panel)
 * ```
 */
export function layoutTimerDialogs(
  view: readonly TimerDialogView[],
  options: LayoutOptions,
): Panel {
  if (!Array.isArray(view)) reject('view', 'an array', view)
  const builder = new PanelBuilder(options)
  const { top, gap, inset, padding } = builder.theme
  const lineHeight = Math.max(builder.titleFont.lineHeight, builder.numberFont.lineHeight)
  const height = lineHeight + 2 * padding
  if (view.length === 0 || builder.maxWidth === 0) return builder.finish(top, 0, 0, view.length)

  const digit = widestDigit(builder.numberFont)
  let y = top
  // The width used on this line. It starts below 0, because the first dialog needs no gap.
  let used = -gap
  let widest = 0
  let placed = 0
  for (const dialog of view) {
    const { title, time, width } = measureDialog(builder, dialog, digit)
    if (placed > 0 && used + gap + width > builder.maxWidth) {
      if (y + gap + 2 * height > builder.bottom) break
      y += height + gap
      used = -gap
    }
    used += gap + width
    widest = Math.max(widest, used)
    placed++
    const x = builder.right - used
    builder.addBackground({ x, y, width, height })
    builder.addText(title, x + inset, y + padding, lineHeight)
    builder.addText(time, x + width - inset - time.width, y + padding, lineHeight)
  }
  return builder.finish(top, widest, y + height - top, view.length - placed)
}
