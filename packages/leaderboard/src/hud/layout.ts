import {
  checkFinite,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  reject,
} from '@rtskit/common/checks'
import {
  type LayoutOptions,
  type Panel,
  PanelBuilder,
  type Rectangle,
  tolerance,
} from '@rtskit/common/panel'
import { cssColor, toColor } from '@rtskit/common/text'
import type { LeaderboardView } from '../types/view'
import { RowColumns } from './row-columns'

/** What {@link layoutLeaderboard} needs. */
export interface LeaderboardLayoutOptions extends LayoutOptions {
  /**
   * The timer panel, or any other area that the board makes room for. The board goes below it, or
   * above it at the bottom of the screen. A panel with another placement counts only if the two
   * would overlap. An empty one is ignored.
   */
  readonly below?: Pick<Rectangle, 'y' | 'height'> | Panel | null
}

const optionKeys: KnownKeys<Omit<LeaderboardLayoutOptions, keyof LayoutOptions>> = {
  below: 'object',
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

function placeBoard(builder: PanelBuilder, view: LeaderboardView | null | undefined): Panel {
  if (view === undefined || view === null) return builder.finish(0, 0, 0)
  checkRecord(view, 'view')
  if (!Array.isArray(view.rows)) reject('view.rows', 'an array', view.rows)
  const { columns = [] } = view
  if (!Array.isArray(columns)) reject('view.columns', 'an array', columns)

  const { theme, titleFont, area } = builder
  const { inset, padding, titleGap, borderWidth } = theme
  const title = titleFont.measureLine(
    builder.markupSpans(view.title, 'title', view.titleColor, theme.titleColor),
  )
  const hasTitle = title.spans.length > 0
  const rowHeight = builder.textFont.lineHeight
  // These are distances from the top of the panel.
  const titleEnd = padding + (hasTitle ? titleFont.lineHeight : 0)
  const headingsTop = titleEnd + (hasTitle ? titleGap : 0)
  const rowsTop = headingsTop + (columns.some((column) => column.title) ? rowHeight : 0)
  // On a screen with no height this is NaN, which counts as 0 below.
  const maxRows = Math.floor((area.height - padding - rowsTop) / rowHeight)
  const { rows, gap } = shorten(view, Math.max(0, maxRows || 0))
  const height = (rows.length > 0 ? rowsTop + rows.length * rowHeight : titleEnd) + padding
  if ((!hasTitle && rows.length === 0) || !area.hasRoomFor(height)) {
    return builder.finish(0, 0, view.rows.length)
  }

  const table = new RowColumns(builder, rows, rows.length > 0 ? columns : [])
  const width = builder.panelWidth(Math.max(title.width, table.width))
  const { x, y } = area.place(width, height)
  const inner = width - 2 * inset
  const addDivider = (middle: number, color: string): void => {
    if (borderWidth === 0 || inner <= 0) return
    builder.addBox(
      { x: x + inset, y: y + middle - borderWidth / 2, width: inner, height: borderWidth },
      faded(color),
    )
  }
  builder.addBackground({ x, y, width, height })
  // On a board of one row, the viewer's row needs no highlight.
  const own = rows.length > 1 ? rows.findIndex(({ id }) => id === view.ownRow) : -1
  if (own >= 0 && inner > 0) {
    const place = {
      x: x + inset / 2,
      y: y + rowsTop + own * rowHeight,
      width: width - inset,
      height: rowHeight,
    }
    builder.addBox(place, theme.highlightColor, theme.cornerRadius / 2)
  }
  if (hasTitle && rows.length > 0) addDivider(titleEnd + titleGap / 2, theme.borderColor)
  if (gap && rows.length > 1) addDivider(rowsTop + (rows.length - 1) * rowHeight, theme.mutedColor)
  builder.addText(titleFont.fit(title, inner), x + inset, y + padding, titleFont.lineHeight)
  table.place(x + inset, y + rowsTop, inner)
  return builder.finish(width, height, view.rows.length - rows.length)
}

/** Whether two rectangles are less than `gap` apart. */
function areClose(a: Rectangle, b: Rectangle, gap: number): boolean {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width)
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height)
  return Math.max(across, down) < gap - tolerance
}

/**
 * Places a player's board, by default at the top right of the screen, sized to its title and rows.
 * Text that is too long ends in an ellipsis. Rows and columns that the screen has no room for are
 * left out. With no view, or one that shows nothing, the panel is empty.
 *
 * @returns What to paint, as plain data.
 * @throws If an option is wrong, such as a length of 16 where `'16px'` was meant.
 * @example
 * ```ts no-run
 * import { Leaderboards } from '@rtskit/leaderboard'
 * import { drawPanel, layoutLeaderboard, measureWith } from '@rtskit/leaderboard/hud'
 *
 * declare const context: CanvasRenderingContext2D
 * const boards = new Leaderboards()
 * const options = { measure: measureWith(context), screen: { width: 1280, height: 720 } }
 * drawPanel(context, layoutLeaderboard(boards.view(0), options))
 * ```
 */
export function layoutLeaderboard(
  view: LeaderboardView | null | undefined,
  options: LeaderboardLayoutOptions,
): Panel {
  const builder = new PanelBuilder(options)
  checkSpelling(options, optionKeys, 'options')
  const { below } = options
  if (below === undefined || below === null) return placeBoard(builder, view)
  checkFinite(below.y, 'below.y')
  checkFinite(below.height, 'below.height')
  if (below.height <= 0) return placeBoard(builder, view)

  const { gap, placement } = builder.theme
  let { isAtBottom } = builder.area
  if ('placement' in below && below.placement !== placement) {
    const unmoved = placeBoard(new PanelBuilder(options), view)
    if (!areClose(unmoved, below, gap)) return unmoved
    isAtBottom = below.placement.startsWith('bottom')
  }
  if (isAtBottom) builder.area.keepAbove(below.y - gap)
  else builder.area.keepBelow(below.y + below.height + gap)
  return placeBoard(builder, view)
}
