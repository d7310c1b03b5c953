import { ChunkedList } from './chunked-list'
import { comparer, type Sortable } from './order'
import type { Row } from './row'
import type { SortOrder } from './types/board'

/** One board's rows: their order, their ranks, and which belong to each player. */
export class RowTable {
  readonly list = new ChunkedList<Row>()
  /** The order that the rows are in and are kept in. */
  order: SortOrder | null = null
  /** Most players have one row, which needs no set. */
  readonly #byPlayer = new Map<number, Row | Set<Row>>()

  /** Replaces the rows with these, which are in order. */
  reset(rows: readonly Row[]): void {
    this.list.reset(rows)
    this.#byPlayer.clear()
    for (const row of rows) this.#own(row)
  }

  add(row: Row): void {
    this.#insert(row, true)
    this.#own(row)
  }

  remove(row: Row): void {
    this.list.remove(row)
    this.#disown(row, row.player)
  }

  /** Moves a row that has changed from `was` to where a stable sort would put it. */
  settle(row: Row, was: Sortable): void {
    if (row.player !== was.player) {
      this.#disown(row, was.player)
      this.#own(row)
    }
    const shift = this.order ? comparer(this.order)(row, was) : 0
    if (shift === 0) return
    this.list.remove(row)
    // A row that moves up was behind the rows it now ties with; one that moves down was ahead.
    this.#insert(row, shift < 0)
  }

  sort(order: SortOrder): void {
    this.list.reset(this.list.head(this.list.length).sort(comparer(order)))
  }

  rowOf(player: number): Row | undefined {
    const rows = this.#byPlayer.get(player)
    return rows instanceof Set ? this.list.firstOf(rows, (row) => row.player === player) : rows
  }

  rankOf(row: Row): number {
    const { list, order } = this
    if (order?.key !== 'value') return 1 + list.runStart(row, ({ value }) => value === row.value)
    const compare = comparer(order)
    return 1 + list.search((other) => compare(other, row) >= 0)
  }

  #insert(row: Row, afterTies: boolean): void {
    const compare = this.order && comparer(this.order)
    if (!compare) this.list.insert(row)
    else if (afterTies) this.list.insert(row, (other) => compare(other, row) > 0)
    else this.list.insert(row, (other) => compare(other, row) >= 0)
  }

  #own(row: Row): void {
    if (row.player === undefined) return
    const rows = this.#byPlayer.get(row.player)
    if (rows instanceof Set) rows.add(row)
    else this.#byPlayer.set(row.player, rows ? new Set([rows, row]) : row)
  }

  #disown(row: Row, player: number | undefined): void {
    if (player === undefined) return
    const rows = this.#byPlayer.get(player)
    if (rows instanceof Set && rows.size > 1) rows.delete(row)
    else this.#byPlayer.delete(player)
  }
}
