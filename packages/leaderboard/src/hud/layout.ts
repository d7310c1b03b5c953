import {
  checkFinite,
  checkRecord,
  checkSpelling,
  cssColor,
  type KnownKeys,
  type LayoutOptions,
  type Panel,
  type Rectangle,
  reject,
  Sheet,
  toColor,
} from '@rtskit/common'
import type { LeaderboardView } from '../types/view'
import { Columns } from './columns'

/** What {@link layoutLeaderboard} needs. */
export interface LeaderboardLayoutOptions extends LayoutOptions {
  /** The timer panel, or anything else to stay under. One with no height is ignored. */
  readonly below?: Pick<Rectangle, 'y' | 'height'> | null
}

const optionKeys: KnownKeys<Omit<LeaderboardLayoutOptions, keyof LayoutOptions>> = {
  below: 'object',
}

function topOf({ theme }: Sheet, { below }: LeaderboardLayoutOptions): number {
  if (below === undefined || below === null) return theme.top
  checkFinite(below.y, 'below.y')
  checkFinite(below.height, 'below.height')
  return below.height > 0 ? Math.max(theme.top, below.y + below.height + theme.gap) : theme.top
}

/** The colour at half its opacity. */
function faded(color: string): string {
  const [r, g, b, a] = toColor(color)
  return cssColor([r, g, b, a >> 1])
}

/** As many leading rows as there is room for, the last giving way to the viewer's own. */
function shorten(view: LeaderboardView, most: number): Pick<LeaderboardView, 'rows' | 'gap'> {
  if (view.rows.length <= most) return view
  const rows = view.rows.slice(0, most)
  const own = view.ownRow === null ? -1 : view.rows.findIndex(({ id }) => id === view.ownRow)
  if (own < most || most === 0) return { rows, gap: false }
  return { rows: [...rows.slice(0, -1), ...view.rows.slice(own, own + 1)], gap: true }
}

/**
 * Places a player's board at the top right of the screen, sized to its title and rows. Text too
 * long for the screen ends in an ellipsis, and rows below it are left out. With no view, or one
 * that shows nothing, the panel is empty.
 *
 * @example
 * ```ts
 * const options = { measure: measureWith(context), screen: { width: 1280, height: 720 } }
 * drawPanel(context, layoutLeaderboard(boards.view(0), { ...options, below: timerPanel }))
 * ```
 */
export function layoutLeaderboard(
  view: LeaderboardView | null | undefined,
  options: LeaderboardLayoutOptions,
): Panel {
  const sheet = new Sheet(options)
  checkSpelling(options, optionKeys, 'options')
  const y = topOf(sheet, options)
  if (view === undefined || view === null) return sheet.finish(y, 0, 0, 0)
  checkRecord(view, 'view')
  if (!Array.isArray(view.rows)) reject('view.rows', 'an array', view.rows)

  const { theme, titleFace } = sheet
  const { inset, padding, titleGap, borderWidth } = theme
  const title = titleFace.line(sheet.rich(view.title, 'title', view.titleColor, theme.titleColor))
  const hasTitle = title.spans.length > 0
  const rowHeight = sheet.textFace.lineHeight
  const titleEnd = y + padding + (hasTitle ? titleFace.lineHeight : 0)
  const rowsTop = titleEnd + (hasTitle ? titleGap : 0)
  // On a screen with no height, this is 0 / 0.
  const most = Math.floor((sheet.bottom - padding - rowsTop) / rowHeight)
  const { rows, gap } = shorten(view, Math.max(0, most || 0))
  const end = (rows.length > 0 ? rowsTop + rows.length * rowHeight : titleEnd) + padding
  if ((!hasTitle && rows.length === 0) || end > sheet.bottom + 1e-6 || sheet.room === 0) {
    return sheet.finish(y, 0, 0, view.rows.length)
  }

  const columns = new Columns(sheet, rows)
  const width = sheet.panelWidth(Math.max(title.width, columns.width))
  const x = sheet.right - width
  const inner = width - 2 * inset
  const rule = (middle: number, color: string): void => {
    if (borderWidth === 0 || inner <= 0) return
    sheet.fill(
      { x: x + inset, y: middle - borderWidth / 2, width: inner, height: borderWidth },
      faded(color),
    )
  }
  sheet.backdrop({ x, y, width, height: end - y })
  // On a board of one row, there is nothing to pick the viewer's out from.
  const own = rows.length > 1 ? rows.findIndex(({ id }) => id === view.ownRow) : -1
  if (own >= 0 && inner > 0) {
    const place = {
      x: x + inset / 2,
      y: rowsTop + own * rowHeight,
      width: width - inset,
      height: rowHeight,
    }
    sheet.fill(place, theme.highlightColor, theme.cornerRadius / 2)
  }
  if (hasTitle && rows.length > 0) rule(titleEnd + titleGap / 2, theme.borderColor)
  if (gap && rows.length > 1) rule(rowsTop + (rows.length - 1) * rowHeight, theme.mutedColor)
  sheet.write(titleFace.fit(title, inner), x + inset, y + padding, titleFace.lineHeight)
  columns.place(x + inset, rowsTop, inner)
  return sheet.finish(y, width, end - y, view.rows.length - rows.length)
}
