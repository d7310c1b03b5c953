import {
  type Color,
  checkBoolean,
  checkFinite,
  checkRecord,
  checkString,
  checkWhole,
  ownColor,
  type ResolveString,
  resolveText,
} from '@rtskit/common'
import type { Board } from './board'
import type { Chunk } from './chunked-list'
import type { LeaderboardRow, RowFields } from './types/row'
import type { LeaderboardRowView } from './types/view'

/** Fields that have been checked, resolved and copied. */
interface CheckedFields extends RowFields {
  readonly labelColor?: Color | null
  readonly valueColor?: Color | null
}

export function checkFields(fields: RowFields, resolve: ResolveString | undefined): CheckedFields {
  checkRecord(fields, 'fields')
  const { label, value, player, icon, labelColor, valueColor, showLabel, showValue, showIcon } =
    fields
  if (value !== undefined) checkFinite(value, 'value')
  if (player !== undefined && player !== null) checkWhole(player, 'player')
  if (icon !== undefined && icon !== null) checkString(icon, 'icon')
  if (showLabel !== undefined) checkBoolean(showLabel, 'showLabel')
  if (showValue !== undefined) checkBoolean(showValue, 'showValue')
  if (showIcon !== undefined) checkBoolean(showIcon, 'showIcon')
  return {
    value,
    player,
    icon,
    showLabel,
    showValue,
    showIcon,
    labelColor: labelColor === undefined ? undefined : ownColor(labelColor, 'labelColor'),
    valueColor: valueColor === undefined ? undefined : ownColor(valueColor, 'valueColor'),
    label: label === undefined ? undefined : resolveText(label, 'label', resolve),
  }
}

export class Row implements LeaderboardRow {
  readonly id: number
  label = ''
  value = 0
  player: number | undefined = undefined
  icon: string | null = null
  labelColor: Color | null = null
  valueColor: Color | null = null
  showLabel = true
  showValue = true
  showIcon = true
  destroyed = false
  // Private, so that a row can be printed, compared or stringified without its whole board.
  #board: Board
  #chunk: Chunk<Row> | undefined
  /** Its latest view. */
  view: LeaderboardRowView | undefined = undefined
  /** The `look` of the board for which that view was made, or -1 once the row has changed. */
  look = -1

  constructor(board: Board, id: number) {
    this.#board = board
    this.id = id
  }

  get board(): Board {
    return this.#board
  }

  /** After a restore, an id may belong to another board. */
  set board(board: Board) {
    this.#board = board
  }

  get chunk(): Chunk<Row> | undefined {
    return this.#chunk
  }

  set chunk(chunk: Chunk<Row> | undefined) {
    this.#chunk = chunk
  }

  get index(): number {
    return this.destroyed ? -1 : this.#board.table.list.indexOf(this)
  }

  get rank(): number {
    return this.destroyed ? 0 : this.#board.table.rankOf(this)
  }

  update(fields: RowFields): void {
    const board = this.#board
    const checked = checkFields(fields, board.hall.resolveString)
    board.hall.rows.checkAlive(this)
    const was = { value: this.value, player: this.player, label: this.label }
    this.assign(checked)
    board.table.settle(this, was)
    board.commit()
  }

  remove(): void {
    const board = this.#board
    board.hall.rows.checkAlive(this)
    board.hall.rows.destroy(this)
    board.table.remove(this)
    board.commit()
  }

  assign(fields: CheckedFields): void {
    const { player, icon, labelColor, valueColor } = fields
    this.label = fields.label ?? this.label
    // Adding 0 turns -0 into 0, as a save does.
    this.value = (fields.value ?? this.value) + 0
    if (player !== undefined) this.player = player === null ? undefined : player + 0
    if (icon !== undefined) this.icon = icon
    if (labelColor !== undefined) this.labelColor = labelColor
    if (valueColor !== undefined) this.valueColor = valueColor
    this.showLabel = fields.showLabel ?? this.showLabel
    this.showValue = fields.showValue ?? this.showValue
    this.showIcon = fields.showIcon ?? this.showIcon
    this.look = -1
  }
}
