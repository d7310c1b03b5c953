import { checkString, sameData } from '@rtskit/common'
import type { Board } from './board'
import type { Row } from './row'
import type { LeaderboardRowView, LeaderboardView } from './types/view'

function makeRowView(board: Board, row: Row, rank: number | null): LeaderboardRowView {
  const { style, hall } = board
  const look = row.player === undefined ? undefined : hall.looks.get(row.player)
  const name = (style.showNames && look?.name) || ''
  const label = row.showLabel ? row.label : ''
  const hasValue = style.showValues && row.showValue
  const valueText = hasValue ? (hall.formatValue ?? String)(row.value, row) : ''
  checkString(valueText, 'the result of formatValue')
  return {
    id: row.id,
    player: row.player ?? null,
    rank,
    icon: style.showIcons && row.showIcon ? (row.icon ?? look?.icon ?? null) : null,
    text: name && label ? `${name} - ${label}` : name || label,
    name,
    nameColor: (name && look?.color) || null,
    label,
    labelColor: label ? row.labelColor : null,
    value: hasValue ? row.value : null,
    valueText,
    valueColor: hasValue ? (row.valueColor ?? board.valueColor) : null,
  }
}

/** Spelt out, because the general comparison would be most of the cost of a changed view. */
function sameRow(a: LeaderboardRowView, b: LeaderboardRowView | undefined): boolean {
  return (
    a === b ||
    (a.id === b?.id &&
      a.rank === b.rank &&
      a.value === b.value &&
      a.valueText === b.valueText &&
      a.player === b.player &&
      a.icon === b.icon &&
      a.name === b.name &&
      a.label === b.label &&
      sameData(a.nameColor, b.nameColor) &&
      sameData(a.labelColor, b.labelColor) &&
      sameData(a.valueColor, b.valueColor))
  )
}

function sameRows(a: readonly LeaderboardRowView[], b: readonly LeaderboardRowView[]): boolean {
  if (a === b) return true
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (!sameRow(a[i] as LeaderboardRowView, b[i])) return false
  return true
}

function rowView(board: Board, row: Row, rank: number | null): LeaderboardRowView {
  const { view } = row
  if (view?.rank === rank && row.look === board.look) return view
  const next = makeRowView(board, row, rank)
  row.look = board.look
  row.view = view && sameRow(next, view) ? view : Object.freeze(next)
  return row.view
}

/** The leading rows, which every viewer of a board shares. */
function sharedRows(board: Board): readonly LeaderboardRowView[] {
  const { shared, rowCount, size, window, style } = board
  if (shared && board.sharedRevision === board.revision) return shared
  let rank = 0
  let previous = Number.NaN
  const rows = board.table.list
    .head(Math.min(rowCount, size ?? rowCount, window ?? rowCount))
    .map((row, index) => {
      if (row.value !== previous) rank = index + 1
      previous = row.value
      return rowView(board, row, style.showRanks ? rank : null)
    })
  board.sharedRevision = board.revision
  board.shared = shared && sameRows(rows, shared) ? shared : Object.freeze(rows)
  return board.shared
}

/** What a player sees of a board: `previous`, if that shows the same. */
export function boardView(
  board: Board,
  player: number,
  previous: LeaderboardView | undefined,
): LeaderboardView {
  const { id, style, size } = board
  const top = sharedRows(board)
  const own = board.firstRowOf(player)
  const index = own?.index ?? -1
  const shown = own && (size === null || index < size) ? own : undefined
  const rows =
    shown && index >= top.length
      ? [...top, rowView(board, shown, style.showRanks ? shown.rank : null)]
      : top
  const title = style.showLabel ? board.label : ''
  const titleColor = title ? board.labelColor : null
  const ownRow = shown?.id ?? null
  const gap = shown !== undefined && index > top.length
  const same =
    previous?.id === id &&
    previous.title === title &&
    previous.ownRow === ownRow &&
    previous.gap === gap &&
    sameData(previous.titleColor, titleColor) &&
    sameRows(rows, previous.rows)
  if (same) return previous
  return Object.freeze({ id, title, titleColor, rows: Object.freeze(rows), ownRow, gap })
}
