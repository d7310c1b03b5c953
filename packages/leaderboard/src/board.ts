import {
  type Color,
  type ColorInput,
  checkBoolean,
  checkRecord,
  checkSpelling,
  checkWhole,
  isWhole,
  type KnownKeys,
  ownColor,
  reject,
  resolveText,
  sameData,
  type Visibility,
} from '@rtskit/common'
import { Audience } from './audience'
import type { Hall } from './hall'
import { toOrder } from './order'
import { checkFields, Row } from './row'
import { RowTable } from './row-table'
import type { BoardStyle, Leaderboard, SortDirection, SortKey, SortOrder } from './types/board'
import type { RowFields } from './types/row'
import type { LeaderboardRowView } from './types/view'

export const defaultStyle: BoardStyle = {
  showLabel: true,
  showNames: true,
  showValues: true,
  showIcons: true,
  showRanks: false,
}

const styleKeys: KnownKeys<BoardStyle> = {
  showLabel: 'boolean',
  showNames: 'boolean',
  showValues: 'boolean',
  showIcons: 'boolean',
  showRanks: 'boolean',
}

export function mergeStyle(style: BoardStyle, changes: Partial<BoardStyle>): BoardStyle {
  checkRecord(changes, 'style')
  checkSpelling(changes, styleKeys, 'style')
  const merged = { ...style }
  for (const key of Object.keys(style) as (keyof BoardStyle)[]) {
    const { [key]: shown = style[key] } = changes
    checkBoolean(shown, key)
    merged[key] = shown
  }
  return Object.freeze(merged)
}

function toCount(count: number | null, name: string): number | null {
  if (count === null) return null
  checkWhole(count, name)
  return count + 0
}

type Setting = 'label' | 'labelColor' | 'valueColor' | 'style' | 'size' | 'window'

export class Board implements Leaderboard {
  readonly id: number
  label = ''
  labelColor: Color | null = null
  valueColor: Color | null = null
  style = defaultStyle
  size: number | null = null
  window: number | null = null
  destroyed = false
  readonly audience = new Audience()
  readonly table = new RowTable()
  /** Counts changes to what anyone sees. */
  revision = 0
  /** The revision of the latest change that may show in every row. */
  look = 0
  /** The latest views of the rows that all its viewers see, and the revision that they are of. */
  shared: readonly LeaderboardRowView[] | undefined = undefined
  sharedRevision = -1
  readonly #hall: Hall

  constructor(hall: Hall, id: number) {
    this.#hall = hall
    this.id = id
  }

  get hall(): Hall {
    return this.#hall
  }

  get visibility(): Visibility {
    return this.audience.visibility
  }

  get order(): SortOrder | null {
    return this.table.order
  }

  get rows(): readonly Row[] {
    return this.table.list.toArray()
  }

  get rowCount(): number {
    return this.table.list.length
  }

  add(fields: RowFields = {}): Row {
    const { rows, resolveString } = this.#hall
    const checked = checkFields(fields, resolveString)
    this.#checkWritable()
    const row = rows.add(new Row(this, rows.newId()))
    row.assign(checked)
    this.table.add(row)
    this.#hall.rowsByPlayer.add(row)
    this.commit()
    return row
  }

  get(id: number): Row | undefined {
    this.#checkAlive()
    const row = this.#hall.rows.get(id)
    return row?.board === this ? row : undefined
  }

  rowAt(index: number): Row {
    this.#checkAlive()
    const count = this.rowCount
    if (!isWhole(index) || index >= count) {
      reject('index', `a whole number below the board's ${count} rows`, index)
    }
    return this.table.list.at(index)
  }

  rowOf(player: number): Row | undefined {
    this.#checkAlive()
    checkWhole(player, 'player')
    return this.firstRowOf(player)
  }

  firstRowOf(player: number): Row | undefined {
    const found = this.#hall.rowsByPlayer.onBoard(player, this)
    if (found === undefined || found instanceof Row) return found
    return this.table.list.firstOf(found, (row) => row.player === player)
  }

  clear(): void {
    this.#checkWritable()
    if (this.rowCount === 0) return
    this.#removeRows()
    this.commit()
  }

  sort(key: SortKey, direction: SortDirection = 'ascending'): void {
    this.#checkWritable()
    const moved = this.table.sort(toOrder(key, direction))
    this.table.order = null
    if (moved) this.commit()
  }

  keepSorted(key: SortKey | null, direction: SortDirection = 'ascending'): void {
    this.#checkWritable()
    const order = key === null ? null : toOrder(key, direction)
    if (sameData(order, this.order)) return
    const moved = order !== null && this.table.sort(order)
    this.table.order = order
    if (moved) this.commit()
  }

  setLabel(label: string): void {
    this.#set('label', resolveText(label, 'label', this.#hall.resolveString))
  }

  setLabelColor(color: ColorInput | null): void {
    this.#set('labelColor', ownColor(color))
  }

  setValueColor(color: ColorInput | null): void {
    this.#set('valueColor', ownColor(color))
  }

  setStyle(style: Partial<BoardStyle>): void {
    this.#set('style', mergeStyle(this.style, style))
  }

  setSize(size: number | null): void {
    this.#set('size', toCount(size, 'size'))
  }

  setWindow(top: number | null): void {
    this.#set('window', toCount(top, 'top'))
  }

  display(shown: boolean, player?: number): void {
    this.#checkWritable()
    if (!this.#hall.display(this, shown, player)) return
    this.#hall.events.post('change', player)
    this.#hall.events.finish()
  }

  isDisplayed(player?: number): boolean {
    this.#checkAlive()
    if (player !== undefined) checkWhole(player, 'player')
    return this.visibility.has(player)
  }

  destroy(): void {
    if (this.destroyed) return
    const hall = this.#hall
    hall.events.checkWritable()
    this.touch()
    this.#removeRows()
    for (const player of this.audience.assigned) hall.assign(player, undefined)
    for (const player of this.visibility.except) hall.exceptions.toggle(player, this, false)
    hall.boards.destroy(this)
    hall.events.finish()
  }

  removeRow(row: Row): void {
    this.#hall.rows.destroy(row)
    this.#hall.rowsByPlayer.delete(row)
    this.table.remove(row)
  }

  /** Puts every row's view out of date. */
  restyle(): void {
    this.look = ++this.revision
  }

  /** Lets go of its rows, which have been destroyed. */
  release(): void {
    this.table.reset([])
    this.shared = undefined
  }

  /** Ends a change. */
  commit(): void {
    this.touch()
    this.#hall.events.finish()
  }

  #checkAlive(): void {
    this.#hall.boards.checkAlive(this)
  }

  #checkWritable(): void {
    this.#hall.events.checkWritable()
    this.#checkAlive()
  }

  #set<Key extends Setting>(key: Key, value: this[Key]): void {
    this.#checkWritable()
    if (sameData(this[key], value)) return
    this[key] = value
    if (key === 'style' || key === 'valueColor') this.restyle()
    this.commit()
  }

  #removeRows(): void {
    for (const row of this.rows) {
      this.#hall.rows.destroy(row)
      this.#hall.rowsByPlayer.delete(row)
      row.chunk = undefined
    }
    this.release()
  }

  /** Notes a change, and queues its events. */
  touch(): void {
    this.revision++
    for (const player of this.audience.recipients) this.#hall.events.post('change', player)
  }
}
