import { checkString } from '@rtskit/common/checks'
import { sameData } from '@rtskit/common/views'
import { isMissing } from '../columns/cells'
import { formatTime } from '../columns/format-time'
import type { Look } from '../players/look'
import type { Row } from '../rows/row'
import type { LeaderboardsOptions } from '../types/leaderboards'
import type { LeaderboardRowView } from '../types/view'

/** What a row's view depends on, apart from the row and its board. */
export interface RowViewContext {
  readonly looks: ReadonlyMap<number, Look>
  readonly formatValue: LeaderboardsOptions['formatValue']
}

const noTexts: readonly string[] = /* @__PURE__ */ Object.freeze([])

function formatNumber(value: number, row: Row, context: RowViewContext, key?: string): string {
  const { formatValue } = context
  if (!formatValue) return String(value)
  const text = key === undefined ? formatValue(value, row) : formatValue(value, row, key)
  checkString(text, 'the result of formatValue')
  return text
}

function formatCells(row: Row, context: RowViewContext): readonly string[] {
  const texts = Array.from(row.board.columns, ({ key, format }, i) => {
    const cell = row.cells[i] as number
    if (!row.showValue || isMissing(cell)) return ''
    return format === 'time' ? formatTime(cell) : formatNumber(cell, row, context, key)
  })
  return Object.freeze(texts)
}

/** Makes a new view of a row. Whatever the style hides is left empty. */
export function createRowView(
  row: Row,
  rank: number | null,
  context: RowViewContext,
): LeaderboardRowView {
  const { style, valueColor } = row.board
  const look = row.player === undefined ? undefined : context.looks.get(row.player)
  const name = (style.showNames && look?.name) || ''
  const label = row.showLabel ? row.label : ''
  const hasValue = style.showValues && row.showValue
  const hasColumns = row.cells.length > 0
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
    value: hasValue && !hasColumns ? row.value : null,
    valueText: hasValue && !hasColumns ? formatNumber(row.value, row, context) : '',
    cells: hasColumns && style.showValues ? formatCells(row, context) : noTexts,
    valueColor: hasValue ? (row.valueColor ?? valueColor) : null,
  }
}

/** Each field is copied by name, because spreading a frozen object is several times slower. */
export function withRank(view: LeaderboardRowView, rank: number | null): LeaderboardRowView {
  return {
    id: view.id,
    player: view.player,
    rank,
    icon: view.icon,
    text: view.text,
    name: view.name,
    nameColor: view.nameColor,
    label: view.label,
    labelColor: view.labelColor,
    value: view.value,
    valueText: view.valueText,
    cells: view.cells,
    valueColor: view.valueColor,
  }
}

/** Each field is compared by name, because `sameData` would be most of the cost of a new view. */
export function sameRowView(a: LeaderboardRowView, b: LeaderboardRowView | undefined): boolean {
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
      sameData(a.cells, b.cells) &&
      sameData(a.nameColor, b.nameColor) &&
      sameData(a.labelColor, b.labelColor) &&
      sameData(a.valueColor, b.valueColor))
  )
}

export function sameRowViews(
  a: readonly LeaderboardRowView[],
  b: readonly LeaderboardRowView[],
): boolean {
  if (a === b) return true
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) {
    if (!sameRowView(a[i] as LeaderboardRowView, b[i])) return false
  }
  return true
}
