import {
  type Color,
  checkBoolean,
  checkFinite,
  checkRecord,
  checkSpelling,
  checkString,
  checkWhole,
  type KnownKeys,
  ownColor,
  type ResolveString,
  resolveText,
  sameData,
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

const fieldKeys: KnownKeys<RowFields> = {
  label: 'string',
  value: 'number',
  player: 'number',
  icon: 'string',
  labelColor: ['string', 'array'],
  valueColor: ['string', 'array'],
  showLabel: 'boolean',
  showValue: 'boolean',
  showIcon: 'boolean',
}

export function checkFields(fields: RowFields, resolve: ResolveString | undefined): CheckedFields {
  checkRecord(fields, 'fields')
  checkSpelling(fields, fieldKeys, 'fields')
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
  /** Its rank, as its table found it at the table's revision `rankRevision`. */
  knownRank = 0
  rankRevision = -1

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
    const { rows, rowsByPlayer, events } = board.hall
    events.checkWritable()
    rows.checkAlive(this)
    if (this.#holds(checked)) return
    const was = { value: this.value, player: this.player, label: this.label }
    const changesPlayer = checked.player !== undefined && checked.player !== this.player
    if (changesPlayer) rowsByPlayer.delete(this)
    this.assign(checked)
    if (changesPlayer) rowsByPlayer.add(this)
    board.table.settle(this, was)
    board.commit()
  }

  remove(): void {
    if (this.destroyed) return
    const board = this.#board
    board.hall.events.checkWritable()
    board.removeRow(this)
    board.commit()
  }

  /** Whether it has all of these fields already. */
  #holds(fields: CheckedFields): boolean {
    const {
      value = this.value,
      label = this.label,
      player = this.player,
      icon = this.icon,
    } = fields
    const { labelColor = this.labelColor, valueColor = this.valueColor } = fields
    return (
      value === this.value &&
      label === this.label &&
      (player ?? undefined) === this.player &&
      icon === this.icon &&
      sameData(labelColor, this.labelColor) &&
      sameData(valueColor, this.valueColor) &&
      (fields.showLabel ?? this.showLabel) === this.showLabel &&
      (fields.showValue ?? this.showValue) === this.showValue &&
      (fields.showIcon ?? this.showIcon) === this.showIcon
    )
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
