import {
  type Color,
  type ColorInput,
  checkBoolean,
  checkRecord,
  checkWhole,
  isWhole,
  ownColor,
  reject,
  resolveText,
  sameData,
  Visibility,
} from '@rtskit/common'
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

export function mergeStyle(style: BoardStyle, changes: Partial<BoardStyle>): BoardStyle {
  checkRecord(changes, 'style')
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

/** With more viewers than this, one `change` for anyone stands for them all. */
const mostNamed = 8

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
  visibility = new Visibility()
  readonly table = new RowTable()
  /** Counts changes to what anyone sees. */
  revision = 0
  /** The revision of the latest change that may show in every row. */
  look = 0
  /** The latest views of the rows that all its viewers see, and the revision that they are of. */
  shared: readonly LeaderboardRowView[] | undefined = undefined
  sharedRevision = -1
  readonly #hall: Hall
  readonly #assigned = new Set<number>()
  /** Who to tell of a change: players, or `undefined` for anyone. Worked out when needed. */
  #audience: readonly (number | undefined)[] | undefined

  constructor(hall: Hall, id: number) {
    this.#hall = hall
    this.id = id
  }

  get hall(): Hall {
    return this.#hall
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
    this.#checkAlive()
    const row = rows.add(new Row(this, rows.newId()))
    row.assign(checked)
    this.table.add(row)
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
    return this.table.rowOf(player)
  }

  clear(): void {
    this.#checkAlive()
    this.#removeRows()
    this.commit()
  }

  sort(key: SortKey, direction: SortDirection = 'ascending'): void {
    this.#checkAlive()
    this.table.sort(toOrder(key, direction))
    this.table.order = null
    this.commit()
  }

  keepSorted(key: SortKey | null, direction: SortDirection = 'ascending'): void {
    this.#checkAlive()
    const order = key === null ? null : toOrder(key, direction)
    if (order) this.table.sort(order)
    this.table.order = order
    this.commit()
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
    this.#checkAlive()
    if (!this.visibility.set(shown, player)) return
    this.#audience = undefined
    this.revision++
    this.#hall.events.post('change', player)
    this.#hall.events.finish()
  }

  isDisplayed(player?: number): boolean {
    this.#checkAlive()
    if (player !== undefined) checkWhole(player, 'player')
    return this.visibility.has(player)
  }

  destroy(): void {
    this.#checkAlive()
    const hall = this.#hall
    this.#touch()
    this.#removeRows()
    for (const player of this.#assigned) hall.seat(player, undefined)
    hall.boards.destroy(this)
    hall.events.finish()
  }

  setAssigned(player: number, assigned: boolean): void {
    if (assigned) this.#assigned.add(player)
    else this.#assigned.delete(player)
    this.#audience = undefined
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
    this.#touch()
    this.#hall.events.finish()
  }

  #checkAlive(): void {
    this.#hall.boards.checkAlive(this)
  }

  #set<Key extends Setting>(key: Key, value: this[Key]): void {
    this.#checkAlive()
    if (sameData(this[key], value)) return
    this[key] = value
    if (key === 'style' || key === 'valueColor') this.restyle()
    this.commit()
  }

  #removeRows(): void {
    for (const row of this.rows) {
      this.#hall.rows.destroy(row)
      row.chunk = undefined
    }
    this.release()
  }

  #touch(): void {
    this.revision++
    if (!this.#audience) {
      const viewers = [...this.#assigned].filter((player) => this.visibility.has(player))
      this.#audience = viewers.length > mostNamed ? [undefined] : viewers.sort((a, b) => a - b)
    }
    for (const player of this.#audience) this.#hall.events.post('change', player)
  }
}
