import { ChunkedList } from './chunked-list'
import { comparer, type Sortable } from './order'
import type { Row } from './row'
import type { SortOrder } from './types/board'

/** One board's rows: their order and their ranks. */
export class RowTable {
  readonly list = new ChunkedList<Row>()
  /** The order that the rows are in and are kept in. */
  order: SortOrder | null = null
  /** Goes up when a row's rank may have changed. */
  #revision = 0

  /** Replaces the rows with these, which are in order. */
  reset(rows: readonly Row[]): void {
    this.list.reset(rows)
    this.#revision++
  }

  add(row: Row): void {
    this.#insert(row, true)
    // A row at the end changes no other row's rank.
    if (this.order) this.#revision++
  }

  remove(row: Row): void {
    this.list.remove(row)
    this.#revision++
  }

  /** Moves a row that has changed from `was` to where a stable sort would put it. */
  settle(row: Row, was: Sortable): void {
    const shift = this.order ? comparer(this.order)(row, was) : 0
    if (shift !== 0 || row.value !== was.value) this.#revision++
    if (shift === 0) return
    this.list.remove(row)
    // A row that moves up was behind the rows it now ties with; one that moves down was ahead.
    this.#insert(row, shift < 0)
  }

  /** Sorts once. Returns `true` if any row moved. */
  sort(order: SortOrder): boolean {
    const compare = comparer(order)
    const rows = this.list.head(this.list.length)
    if (rows.every((row, i) => i === 0 || compare(rows[i - 1] as Row, row) <= 0)) return false
    this.reset(rows.sort(compare))
    return true
  }

  rankOf(row: Row): number {
    const { list, order } = this
    if (order?.key !== 'value') return this.#rankAmongNeighbours(row)
    const compare = comparer(order)
    return 1 + list.search((other) => compare(other, row) >= 0)
  }

  #insert(row: Row, afterTies: boolean): void {
    const compare = this.order && comparer(this.order)
    if (!compare) this.list.insert(row)
    else if (afterTies) this.list.insert(row, (other) => compare(other, row) > 0)
    else this.list.insert(row, (other) => compare(other, row) >= 0)
  }

  /** Walks back over ties and notes the rank in each, so many readers share one walk. */
  #rankAmongNeighbours(row: Row): number {
    const revision = this.#revision
    if (row.rankRevision === revision) return row.knownRank
    const ties = [row]
    let rank: number | undefined
    const start = this.list.runStart(row, (other) => {
      if (other.value !== row.value) return false
      if (other.rankRevision === revision) rank = other.knownRank
      else ties.push(other)
      return rank === undefined
    })
    rank ??= start + 1
    for (const tie of ties) {
      tie.knownRank = rank
      tie.rankRevision = revision
    }
    return rank
  }
}
