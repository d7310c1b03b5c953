import {
  checkFinite,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  reject,
} from '@rtskit/common/checks'
import { type LayoutOptions, type Panel, PanelBuilder, type Rectangle } from '@rtskit/common/panel'
import { cssColor, toColor } from '@rtskit/common/text'
import type { LeaderboardView } from '../types/view'
import { RowColumns } from './row-columns'

/** What {@link layoutLeaderboard} needs. */
export interface LeaderboardLayoutOptions extends LayoutOptions {
  /** The timer panel, or any other area that the board must stay below. An empty one is ignored. */
  readonly below?: Pick<Rectangle, 'y' | 'height'> | null
}

const optionKeys: KnownKeys<Omit<LeaderboardLayoutOptions, keyof LayoutOptions>> = {
  below: 'object',
}

function topOf({ theme }: PanelBuilder, { below }: LeaderboardLayoutOptions): number {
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

/** Returns the first `maxRows` rows. If that leaves out the viewer's row, it replaces the last. */
function shorten(view: LeaderboardView, maxRows: number): Pick<LeaderboardView, 'rows' | 'gap'> {
  if (view.rows.length <= maxRows) return view
  const rows = view.rows.slice(0, maxRows)
  const own = view.ownRow === null ? -1 : view.rows.findIndex(({ id }) => id === view.ownRow)
  if (own < maxRows || maxRows === 0) return { rows, gap: false }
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
  const builder = new PanelBuilder(options)
  checkSpelling(options, optionKeys, 'options')
  const y = topOf(builder, options)
  if (view === undefined || view === null) return builder.finish(y, 0, 0, 0)
  checkRecord(view, 'view')
  if (!Array.isArray(view.rows)) reject('view.rows', 'an array', view.rows)

  const { theme, titleFont } = builder
  const { inset, padding, titleGap, borderWidth } = theme
  const title = titleFont.measureLine(
    builder.markupSpans(view.title, 'title', view.titleColor, theme.titleColor),
  )
  const hasTitle = title.spans.length > 0
  const rowHeight = builder.textFont.lineHeight
  const titleEnd = y + padding + (hasTitle ? titleFont.lineHeight : 0)
  const rowsTop = titleEnd + (hasTitle ? titleGap : 0)
  // On a screen with no height this is NaN, which counts as 0 below.
  const maxRows = Math.floor((builder.bottom - padding - rowsTop) / rowHeight)
  const { rows, gap } = shorten(view, Math.max(0, maxRows || 0))
  const end = (rows.length > 0 ? rowsTop + rows.length * rowHeight : titleEnd) + padding
  if ((!hasTitle && rows.length === 0) || end > builder.bottom + 1e-6 || builder.maxWidth === 0) {
    return builder.finish(y, 0, 0, view.rows.length)
  }

  const columns = new RowColumns(builder, rows)
  const width = builder.panelWidth(Math.max(title.width, columns.width))
  const x = builder.right - width
  const inner = width - 2 * inset
  const addDivider = (middle: number, color: string): void => {
    if (borderWidth === 0 || inner <= 0) return
    builder.addBox(
      { x: x + inset, y: middle - borderWidth / 2, width: inner, height: borderWidth },
      faded(color),
    )
  }
  builder.addBackground({ x, y, width, height: end - y })
  // On a board of one row, the viewer's row needs no highlight.
  const own = rows.length > 1 ? rows.findIndex(({ id }) => id === view.ownRow) : -1
  if (own >= 0 && inner > 0) {
    const place = {
      x: x + inset / 2,
      y: rowsTop + own * rowHeight,
      width: width - inset,
      height: rowHeight,
    }
    builder.addBox(place, theme.highlightColor, theme.cornerRadius / 2)
  }
  if (hasTitle && rows.length > 0) addDivider(titleEnd + titleGap / 2, theme.borderColor)
  if (gap && rows.length > 1) addDivider(rowsTop + (rows.length - 1) * rowHeight, theme.mutedColor)
  builder.addText(titleFont.fit(title, inner), x + inset, y + padding, titleFont.lineHeight)
  columns.place(x + inset, rowsTop, inner)
  return builder.finish(y, width, end - y, view.rows.length - rows.length)
}
