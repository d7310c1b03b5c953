import {
  checkRecord,
  type Face,
  type LayoutOptions,
  type Line,
  type Panel,
  reject,
  Sheet,
} from '@rtskit/common'
import type { TimerDialogView } from '../dialogs/types'

/** One dialog, measured and cut to fit. */
interface Strip {
  readonly title: Line
  readonly time: Line
  readonly width: number
}

function widestDigit(face: Face): string {
  const widths = Array.from('0123456789', (digit) => face.width(digit))
  return String(widths.indexOf(Math.max(...widths)))
}

function measureStrip(sheet: Sheet, dialog: TimerDialogView, digit: string): Strip {
  checkRecord(dialog, 'a dialog')
  const { theme, titleFace, figureFace } = sheet
  const title = titleFace.line(
    sheet.rich(dialog.title, 'title', dialog.titleColor, theme.titleColor),
  )
  const time = figureFace.line([
    sheet.plain(dialog.time, 'time', dialog.timeColor, theme.textColor),
  ])
  // Room for the widest digits, so that the strip stays still as the seconds pass.
  const timeRoom = Math.max(time.width, figureFace.width(dialog.time.replace(/\d/g, digit)))
  const space = title.width > 0 ? titleFace.width('    ') : 0
  const width = sheet.panelWidth(title.width + space + timeRoom)
  const inner = width - 2 * theme.inset
  return {
    title: titleFace.fit(title, inner - space - timeRoom),
    time: figureFace.fit(time, inner),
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
  const sheet = new Sheet(options)
  const { top, gap, inset, padding } = sheet.theme
  const lineHeight = Math.max(sheet.titleFace.lineHeight, sheet.figureFace.lineHeight)
  const height = lineHeight + 2 * padding
  if (view.length === 0 || sheet.room === 0) return sheet.finish(top, 0, 0, view.length)

  const digit = widestDigit(sheet.figureFace)
  let y = top
  let used = -gap
  let widest = 0
  let placed = 0
  for (const dialog of view) {
    const { title, time, width } = measureStrip(sheet, dialog, digit)
    if (placed > 0 && used + gap + width > sheet.room) {
      if (y + gap + 2 * height > sheet.bottom) break
      y += height + gap
      used = -gap
    }
    used += gap + width
    widest = Math.max(widest, used)
    placed++
    const x = sheet.right - used
    sheet.backdrop({ x, y, width, height })
    sheet.write(title, x + inset, y + padding, lineHeight)
    sheet.write(time, x + width - inset - time.width, y + padding, lineHeight)
  }
  return sheet.finish(top, widest, y + height - top, view.length - placed)
}
