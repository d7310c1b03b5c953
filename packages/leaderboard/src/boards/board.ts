import { checkWhole, isWhole, reject, toWhole } from '@rtskit/common/checks'
import { type Color, type ColorInput, resolveText, toColorOrNull } from '@rtskit/common/text'
import { sameData } from '@rtskit/common/views'
import { missingCells } from '../columns/cells'
import { noColumns } from '../columns/columns'
import { OrderedRows } from '../order/ordered-rows'
import { rankingFor } from '../order/ranks'
import { copySortFields, describeOrder, type Order, toOrder } from '../order/sort-order'
import { Audience } from '../players/audience'
import type { AssignableBoard } from '../players/viewers'
import { changesPlayer, changesRow, checkFields, storeFields } from '../rows/fields'
import { outOfDate, Row } from '../rows/row'
import type { BoardStyle, RowFields } from '../types/options'
import type { SortDirection, SortKeys, SortOrder } from '../types/order'
import { BoardViews } from '../views/board-views'
import type { BoardsState } from './boards-state'
import { defaultStyle, mergeStyle } from './style'

type Setting = 'label' | 'labelColor' | 'valueColor' | 'style' | 'size' | 'window'

/** The object behind a `Leaderboard`. That interface describes the public methods. */
export class Board implements AssignableBoard {
  readonly id: number
  label = ''
  columns = noColumns
  labelColor: Color | null = null
  valueColor: Color | null = null
  style = defaultStyle
  size: number | null = null
  window: number | null = null
  destroyed = false
  revision = 0
  readonly ordered = new OrderedRows<Row>()
  readonly audience = new Audience()
  readonly views: BoardViews
  readonly #state: BoardsState<Board>

  constructor(state: BoardsState<Board>, id: number) {
    this.#state = state
    this.id = id
    this.views = new BoardViews(this, state)
  }

  get order(): SortOrder | null {
    const { keptOrder } = this.ordered
    return keptOrder && describeOrder(keptOrder)
  }

  get rows(): readonly Row[] {
    return this.ordered.list.toArray()
  }

  get rowCount(): number {
    return this.ordered.list.length
  }

  add(fields: RowFields = {}): Row {
    const { rows, rowsByPlayer, resolveString } = this.#state
    const checked = checkFields(fields, this.columns, resolveString)
    this.#checkWritable()
    const row = rows.add(new Row(this, rows.newId()))
    row.cells = missingCells(this.columns)
    storeFields(row, checked)
    this.ordered.add(row)
    rowsByPlayer.add(row)
    this.#commit()
    return row
  }

  get(id: number): Row | undefined {
    this.#checkAlive()
    const row = this.#state.rows.get(id)
    return row?.board === this ? row : undefined
  }

  rowAt(index: number): Row {
    this.#checkAlive()
    const count = this.rowCount
    if (!isWhole(index) || index >= count) {
      reject('index', `a whole number below the board's ${count} rows`, index)
    }
    return this.ordered.list.at(index)
  }

  rowOf(player: number): Row | undefined {
    this.#checkAlive()
    checkWhole(player, 'player')
    return this.#state.rowsByPlayer.first(player, this)
  }

  clear(): void {
    this.#checkWritable()
    if (this.rowCount === 0) return
    this.#deleteAllRows()
    this.#commit()
  }

  sort(by: string | SortKeys, direction?: SortDirection): void {
    this.#checkWritable()
    this.#sort(toOrder(by, direction, this.columns), false)
  }

  keepSorted(by: string | SortKeys | null, direction?: SortDirection): void {
    this.#checkWritable()
    const { ordered } = this
    const order = by === null ? null : toOrder(by, direction, this.columns)
    if (!order) ordered.setOrder(null, ordered.ranking)
    else if (!sameData(order.keys, ordered.keptOrder?.keys)) this.#sort(order, true)
  }

  setLabel(label: string): void {
    this.#set('label', resolveText(label, 'label', this.#state.resolveString))
  }

  setLabelColor(color: ColorInput | null): void {
    this.#set('labelColor', toColorOrNull(color))
  }

  setValueColor(color: ColorInput | null): void {
    this.#set('valueColor', toColorOrNull(color))
  }

  setStyle(style: Partial<BoardStyle>): void {
    this.#set('style', mergeStyle(this.style, style))
  }

  setSize(size: number | null): void {
    this.#set('size', size === null ? null : toWhole(size, 'size'))
  }

  setWindow(top: number | null): void {
    this.#set('window', top === null ? null : toWhole(top, 'top'))
  }

  display(shown: boolean, player?: number): void {
    const { viewers, events } = this.#state
    this.#checkWritable()
    if (viewers.display(this, shown, player)) events.send('change', player)
  }

  isDisplayed(player?: number): boolean {
    this.#checkAlive()
    if (player !== undefined) checkWhole(player, 'player')
    return this.audience.visibility.has(player)
  }

  destroy(): void {
    if (this.destroyed) return
    const { boards, viewers, events } = this.#state
    events.checkWritable()
    this.markChanged()
    // Its players now get the default board, even those from whom this one was hidden.
    if (viewers.defaultBoard && this.audience.assigned.size > 0) events.post('change', undefined)
    this.#deleteAllRows()
    this.views.release()
    viewers.removeBoard(this)
    boards.destroy(this)
    events.finish()
  }

  // The methods below are for the rest of this package.

  updateRow(row: Row, fields: RowFields): void {
    const { rows, rowsByPlayer, events, resolveString } = this.#state
    const changes = checkFields(fields, this.columns, resolveString)
    events.checkWritable()
    rows.checkAlive(row)
    if (!changesRow(row, changes)) return
    const before = copySortFields(row)
    const hasNewPlayer = changesPlayer(row, changes)
    if (hasNewPlayer) rowsByPlayer.delete(row)
    storeFields(row, changes)
    if (hasNewPlayer) rowsByPlayer.add(row)
    row.viewRevision = outOfDate
    this.ordered.reposition(row, before)
    this.#commit()
  }

  removeRow(row: Row): void {
    this.#checkWritable()
    this.deleteRow(row)
    this.#commit()
  }

  deleteRow(row: Row): void {
    this.ordered.remove(row)
    this.#destroyRow(row)
  }

  markChanged(): void {
    this.revision++
    for (const player of this.audience.recipients) this.#state.events.post('change', player)
  }

  /** Empties the board, after a restore has destroyed it and its rows. */
  release(): void {
    this.ordered.reset([])
    this.views.release()
  }

  #checkAlive(): void {
    this.#state.boards.checkAlive(this)
  }

  #checkWritable(): void {
    this.#state.events.checkWritable()
    this.#checkAlive()
  }

  /** Ends a change, and tells the listeners. */
  #commit(): void {
    this.markChanged()
    this.#state.events.finish()
  }

  #sort(order: Order, keep: boolean): void {
    const { ordered } = this
    const ranking = rankingFor(order, this.columns)
    const moved = ordered.sort(order)
    const showsNewRanks =
      this.style.showRanks && this.rowCount > 1 && !sameData(ranking.keys, ordered.ranking.keys)
    ordered.setOrder(keep ? order : null, ranking)
    if (moved || showsNewRanks) this.#commit()
  }

  #set<Key extends Setting>(key: Key, value: this[Key]): void {
    this.#checkWritable()
    if (sameData(this[key], value)) return
    this[key] = value
    if (key === 'style' || key === 'valueColor') this.views.invalidateRows()
    this.#commit()
  }

  #deleteAllRows(): void {
    for (const row of this.rows) this.#destroyRow(row)
    this.ordered.reset([])
  }

  #destroyRow(row: Row): void {
    this.#state.rows.destroy(row)
    this.#state.rowsByPlayer.delete(row)
    row.chunk = undefined
  }
}
