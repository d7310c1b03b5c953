import { sameData, type ViewSource } from '@rtskit/common/views'
import { sharesRank } from '../order/sort-order'
import { outOfDate, type Row, type RowOwner } from '../rows/row'
import type { LeaderboardRowView, LeaderboardView } from '../types/view'
import { createRowView, type RowViewContext, sameRowView, sameRowViews } from './row-view'

/** Makes the views of one board, and uses again every part that has not changed. */
export class BoardViews {
  readonly #board: RowOwner & ViewSource
  readonly #context: RowViewContext
  /** Goes up with each change to the board that may show in every row. */
  #styleRevision = 0
  /** The first rows, which every viewer sees, and the board's revision when they were made. */
  #topRows: readonly LeaderboardRowView[] | undefined
  #topRevision = outOfDate

  constructor(board: RowOwner & ViewSource, context: RowViewContext) {
    this.#board = board
    this.#context = context
  }

  /** Marks every row's view as out of date. */
  invalidateRows(): void {
    this.#styleRevision++
  }

  /** Frees the stored views, after the rows have been removed. */
  clear(): void {
    this.#topRows = undefined
  }

  /** Returns the view of a player whose first row is `own`. It is `previous` if that is the same. */
  build(own: Row | undefined, previous: LeaderboardView | undefined): LeaderboardView {
    const { id, style, size, label, labelColor } = this.#board
    const top = this.#top()
    const index = own?.index ?? -1
    const shown = own && (size === null || index < size) ? own : undefined
    const rows =
      shown && index >= top.length
        ? [...top, this.#rowView(shown, style.showRanks ? shown.rank : null)]
        : top
    const title = style.showLabel ? label : ''
    const titleColor = title ? labelColor : null
    const ownRow = shown?.id ?? null
    const gap = shown !== undefined && index > top.length
    const same =
      previous?.id === id &&
      previous.title === title &&
      previous.ownRow === ownRow &&
      previous.gap === gap &&
      sameData(previous.titleColor, titleColor) &&
      sameRowViews(rows, previous.rows)
    if (same) return previous
    return Object.freeze({ id, title, titleColor, rows: Object.freeze(rows), ownRow, gap })
  }

  #top(): readonly LeaderboardRowView[] {
    const before = this.#topRows
    const { revision } = this.#board
    if (before && this.#topRevision === revision) return before
    const { ordered, rowCount, size, window, style } = this.#board
    const rows = ordered.list.first(Math.min(size ?? rowCount, window ?? rowCount))
    let rank = 1
    const views = rows.map((row, index) => {
      if (index > 0 && !sharesRank(row, rows[index - 1] as Row)) rank = index + 1
      return this.#rowView(row, style.showRanks ? rank : null)
    })
    this.#topRevision = revision
    this.#topRows = before && sameRowViews(views, before) ? before : Object.freeze(views)
    return this.#topRows
  }

  #rowView(row: Row, rank: number | null): LeaderboardRowView {
    const { view } = row
    if (view?.rank === rank && row.viewRevision === this.#styleRevision) return view
    const next = createRowView(row, rank, this.#context)
    row.viewRevision = this.#styleRevision
    row.view = view && sameRowView(next, view) ? view : Object.freeze(next)
    return row.view
  }
}
