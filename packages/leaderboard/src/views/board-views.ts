import { sameData } from '@rtskit/common/views'
import { noColumns } from '../columns/columns'
import { outOfDate, type Row, type RowOwner } from '../rows/row'
import type { LeaderboardRowView, LeaderboardView } from '../types/view'
import { createRowView, type RowViewContext, sameRowView, sameRowViews, withRank } from './row-view'

/** What is remembered about one viewer, so that their next view can be compared with their last. */
export interface LastView {
  view: LeaderboardView | undefined
  /** The part of that view which other viewers have too. */
  common: CommonPart | undefined
  /** The viewer's own row, if that view shows it below the common rows. */
  extraRow: LeaderboardRowView | undefined
}

/** What every viewer of a board sees. It is the same object until its content changes. */
interface CommonPart extends Omit<LeaderboardView, 'ownRow' | 'gap'> {
  /** It is one more than that of the part it replaced, which showed something else. */
  readonly number: number
  /** The first rows. They are not frozen, because engines read and copy frozen arrays slowly. */
  readonly rows: readonly LeaderboardRowView[]
  /** The same rows, for a view that adds none. It is made when it is first needed. */
  frozenRows: readonly LeaderboardRowView[] | undefined
  /** The same rows and one more, to copy for a view that adds the viewer's row. */
  withExtraRow: readonly LeaderboardRowView[] | undefined
}

type Heading = Pick<LeaderboardView, 'id' | 'title' | 'titleColor' | 'columns'>

function sameHeading(a: Heading, b: Heading): boolean {
  return (
    a.id === b.id &&
    a.title === b.title &&
    sameData(a.titleColor, b.titleColor) &&
    sameData(a.columns, b.columns)
  )
}

function rowsOf(common: CommonPart, extraRow?: LeaderboardRowView): readonly LeaderboardRowView[] {
  if (!extraRow) {
    common.frozenRows ??= Object.freeze(common.rows.slice())
    return common.frozenRows
  }
  // Copying a whole array is faster than adding to a copy.
  common.withExtraRow ??= [...common.rows, extraRow]
  const rows = common.withExtraRow.slice()
  rows[common.rows.length] = extraRow
  return Object.freeze(rows)
}

/** Brings `last` up to date. Its view stays the same object if it shows the same. */
function updateView(
  last: LastView,
  common: CommonPart,
  extraRow: LeaderboardRowView | undefined,
  ownRow: number | null,
  gap: boolean,
): LeaderboardView {
  const previous = last.view?.ownRow === ownRow && last.view.gap === gap ? last.view : undefined
  const hasSameTop = last.common === common
  const mustDiffer = last.common?.number === common.number - 1 && !extraRow === !last.extraRow
  if (previous && hasSameTop) {
    if (extraRow ? sameRowView(extraRow, last.extraRow) : !last.extraRow) return previous
  }
  const { id, title, titleColor, columns } = common
  const rows = rowsOf(common, extraRow)
  last.common = common
  last.extraRow = extraRow
  // A change that was undone, or a window that grew to reach the viewer's row, shows nothing new.
  if (previous && !hasSameTop && !mustDiffer && sameHeading(common, previous)) {
    if (sameRowViews(rows, previous.rows)) return previous
  }
  last.view = Object.freeze({ id, title, titleColor, columns, rows, ownRow, gap })
  return last.view
}

/** Makes the views of one board, and uses again every part that has not changed. */
export class BoardViews {
  readonly #board: RowOwner
  readonly #context: RowViewContext
  /** Goes up with each change to the board that may show in every row. */
  #styleRevision = 0
  #common: CommonPart | undefined
  #commonCount = 0
  /** The board's revision when `#common` was made. */
  #commonRevision = outOfDate
  /** All the viewers who have no row to show share this one. */
  readonly #spectator: LastView = { view: undefined, common: undefined, extraRow: undefined }

  constructor(board: RowOwner, context: RowViewContext) {
    this.#board = board
    this.#context = context
  }

  /** Marks every row's view as out of date. */
  invalidateRows(): void {
    this.#styleRevision++
    this.#board.ordered.changed.includeFrom(0)
  }

  /** Frees the stored views, after the board has been destroyed. */
  release(): void {
    // A restore may bring back the same content, so the next part must not count as different.
    this.#commonCount++
    this.#common = this.#spectator.common = this.#spectator.view = undefined
  }

  /** Returns the view of a player who has no row on the board. */
  spectatorView(): LeaderboardView {
    return updateView(this.#spectator, this.#commonPart(), undefined, null, false)
  }

  /** Returns the view of a player whose first row is `own`, and stores it in `last`. */
  build(own: Row | undefined, last: LastView): LeaderboardView {
    const { ordered, size, style } = this.#board
    const common = this.#commonPart()
    const index = own ? ordered.indexOf(own) : -1
    if (!own || (size !== null && index >= size)) {
      last.common = last.extraRow = undefined
      last.view = this.spectatorView()
      return last.view
    }
    const top = common.rows.length
    const extraRow =
      index < top ? undefined : this.#rowView(own, style.showRanks ? ordered.rankOf(own) : null)
    return updateView(last, common, extraRow, own.id, index > top)
  }

  #commonPart(): CommonPart {
    const common = this.#common
    return common && this.#commonRevision === this.#board.revision
      ? common
      : this.#renewCommonPart()
  }

  #renewCommonPart(): CommonPart {
    const { id, label, labelColor, columns, style, revision } = this.#board
    const before = this.#common
    const title = style.showLabel ? label : ''
    const next: CommonPart = {
      id,
      title,
      titleColor: title ? labelColor : null,
      columns: style.showValues ? columns : noColumns,
      rows: this.#topRows(before?.rows ?? []),
      frozenRows: undefined,
      withExtraRow: undefined,
      number: this.#commonCount + 1,
    }
    this.#common = next.rows === before?.rows && sameHeading(next, before) ? before : next
    this.#commonCount = this.#common.number
    this.#commonRevision = revision
    this.#board.ordered.changed.clear()
    return this.#common
  }

  /** Looks only at the rows that may have changed. Returns `before` if they show the same. */
  #topRows(before: readonly LeaderboardRowView[]): readonly LeaderboardRowView[] {
    const { ordered, rowCount, size, window, style } = this.#board
    const { list, changed } = ordered
    const count = Math.min(rowCount, size ?? rowCount, window ?? rowCount)
    const start = Math.min(changed.start, before.length)
    const end = count > before.length ? count : changed.end
    if (start >= count) return count === before.length ? before : before.slice(0, count)
    const { showRanks } = style
    const views = before.slice(0, count)
    let isSame = count === before.length
    let above = showRanks && start > 0 ? list.at(start - 1) : undefined
    let rank = start > 0 ? (before[start - 1] as LeaderboardRowView).rank : null
    list.walkFrom(start, (row, index) => {
      if (!showRanks) rank = null
      else if (!above || !ordered.sharesRank(row, above)) rank = index + 1
      // Past the changed rows, only a tie with one of them can have a new rank.
      if (index >= end && (before[index] as LeaderboardRowView).rank === rank) return false
      const view = this.#rowView(row, rank)
      isSame &&= sameRowView(view, before[index])
      views[index] = view
      above = row
      return index + 1 < count
    })
    return isSame ? before : views
  }

  #rowView(row: Row, rank: number | null): LeaderboardRowView {
    const { view } = row
    if (view && row.viewRevision === this.#styleRevision) {
      if (view.rank === rank) return view
      row.view = Object.freeze(withRank(view, rank))
    } else {
      const next = createRowView(row, rank, this.#context)
      row.viewRevision = this.#styleRevision
      row.view = view && sameRowView(next, view) ? view : Object.freeze(next)
    }
    return row.view
  }
}
