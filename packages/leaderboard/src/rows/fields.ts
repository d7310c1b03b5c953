import {
  checkBoolean,
  checkFinite,
  checkRecord,
  checkSpelling,
  checkString,
  type KnownKeys,
  toWhole,
  withoutNegativeZero,
} from '@rtskit/common/checks'
import { type Color, type ResolveString, resolveText, toColorOrNull } from '@rtskit/common/text'
import { sameData } from '@rtskit/common/views'
import {
  type CellChanges,
  type Cells,
  changesCells,
  toCellChanges,
  withChanges,
} from '../columns/cells'
import type { Column } from '../types/columns'
import type { RowFields } from '../types/options'

/** The fields that a row stores. */
export interface StoredFields {
  label: string
  value: number
  cells: Cells
  player: number | undefined
  icon: string | null
  labelColor: Color | null
  valueColor: Color | null
  showLabel: boolean
  showValue: boolean
  showIcon: boolean
}

/** Changes that are ready to be stored. A field that is `undefined` stays as it is. */
export interface CheckedFields extends Omit<RowFields, 'values'> {
  readonly cells: CellChanges | undefined
  readonly labelColor?: Color | null
  readonly valueColor?: Color | null
}

const fieldKeys: KnownKeys<RowFields> = {
  label: 'string',
  value: 'number',
  values: 'object',
  player: 'number',
  icon: 'string',
  labelColor: ['string', 'number', 'array'],
  valueColor: ['string', 'number', 'array'],
  showLabel: 'boolean',
  showValue: 'boolean',
  showIcon: 'boolean',
}

/** Refuses `{ kills: 3 }` where `{ values: { kills: 3 } }` was meant, which would do nothing. */
function checkNoLooseValues(fields: Record<string, unknown>, columns: readonly Column[]): void {
  for (const { key } of columns) {
    if (typeof fields[key] !== 'number') continue
    throw new TypeError(`fields has the column key "${key}". Put it inside "values".`)
  }
}

/** Checks and copies the host's fields. Call it before any change, since `resolve` may throw. */
export function checkFields(
  fields: RowFields,
  columns: readonly Column[],
  resolve: ResolveString | undefined,
): CheckedFields {
  checkRecord(fields, 'fields')
  checkSpelling(fields, fieldKeys, 'fields')
  const { label, value, player, icon, labelColor, valueColor, showLabel, showValue, showIcon } =
    fields
  const { values } = fields
  if (columns.length > 0 && values === undefined) checkNoLooseValues({ ...fields }, columns)
  if (value !== undefined) checkFinite(value, 'value')
  if (icon !== undefined && icon !== null) checkString(icon, 'icon')
  if (showLabel !== undefined) checkBoolean(showLabel, 'showLabel')
  if (showValue !== undefined) checkBoolean(showValue, 'showValue')
  if (showIcon !== undefined) checkBoolean(showIcon, 'showIcon')
  return {
    value: value === undefined ? undefined : withoutNegativeZero(value),
    cells: values === undefined ? undefined : toCellChanges(values, columns),
    player: player === undefined || player === null ? player : toWhole(player, 'player'),
    icon,
    showLabel,
    showValue,
    showIcon,
    labelColor: labelColor === undefined ? undefined : toColorOrNull(labelColor, 'labelColor'),
    valueColor: valueColor === undefined ? undefined : toColorOrNull(valueColor, 'valueColor'),
    label: label === undefined ? undefined : resolveText(label, 'label', resolve),
  }
}

/** Whether the changes give the row to another player, or to none. */
export function changesPlayer(row: StoredFields, { player }: CheckedFields): boolean {
  return player !== undefined && (player ?? undefined) !== row.player
}

/** Whether storing the changes would alter the row. */
export function changesRow(row: StoredFields, changes: CheckedFields): boolean {
  const { icon = row.icon, labelColor = row.labelColor, valueColor = row.valueColor } = changes
  return (
    (changes.value ?? row.value) !== row.value ||
    (changes.cells !== undefined && changesCells(row.cells, changes.cells)) ||
    (changes.label ?? row.label) !== row.label ||
    changesPlayer(row, changes) ||
    icon !== row.icon ||
    !sameData(labelColor, row.labelColor) ||
    !sameData(valueColor, row.valueColor) ||
    (changes.showLabel ?? row.showLabel) !== row.showLabel ||
    (changes.showValue ?? row.showValue) !== row.showValue ||
    (changes.showIcon ?? row.showIcon) !== row.showIcon
  )
}

export function storeFields(row: StoredFields, changes: CheckedFields): void {
  const { player, icon, labelColor, valueColor } = changes
  row.label = changes.label ?? row.label
  row.value = changes.value ?? row.value
  if (changes.cells) row.cells = withChanges(row.cells, changes.cells)
  if (player !== undefined) row.player = player ?? undefined
  if (icon !== undefined) row.icon = icon
  if (labelColor !== undefined) row.labelColor = labelColor
  if (valueColor !== undefined) row.valueColor = valueColor
  row.showLabel = changes.showLabel ?? row.showLabel
  row.showValue = changes.showValue ?? row.showValue
  row.showIcon = changes.showIcon ?? row.showIcon
}
