import type { SortOrder } from '../types/order'
import { ChunkedList, type ListItem } from './chunked-list'
import { comparerFor, decidesRanks, type SortFields, sharesRank } from './sort-order'

/** What {@link OrderedRows} needs from a row. */
export interface OrderedRow<Row> extends SortFields, ListItem<Row> {
  /** Its rank, which holds only while `rankRevision` is the revision of its `OrderedRows`. */
  knownRank: number
  rankRevision: number
}

/** One board's rows in order, and their ranks. */
export class OrderedRows<Row extends OrderedRow<Row>> {
  /** Change it only through the methods below. */
  readonly list = new ChunkedList<Row>()
  /** The order that the rows are kept in, if any. Sort them before you set it. */
  keptOrder: SortOrder | null = null
  /** Goes up when a row's rank may have changed. */
  #revision = 0

  /** Replaces the rows with these, which must already be in order. */
  reset(rows: readonly Row[]): void {
    this.list.reset(rows)
    this.#revision++
  }

  add(row: Row): void {
    this.#insert(row, true)
    // With no order the row goes at the end, where it changes no other row's rank.
    if (this.keptOrder) this.#revision++
  }

  remove(row: Row): void {
    this.list.remove(row)
    this.#revision++
  }

  /** Call it after a row has changed. It moves the row to where a stable sort would put it. */
  reposition(row: Row, before: SortFields): void {
    const direction = this.keptOrder ? comparerFor(this.keptOrder)(row, before) : 0
    if (direction !== 0 || !sharesRank(row, before)) this.#revision++
    if (direction === 0) return
    this.list.remove(row)
    // A row that moves up was behind the rows that it now ties with, so it stays behind them.
    this.#insert(row, direction < 0)
  }

  /** Sorts once. Returns `true` if any row moved. */
  sort(order: SortOrder): boolean {
    const compare = comparerFor(order)
    const rows = this.list.first(this.list.length)
    if (rows.every((row, i) => i === 0 || compare(rows[i - 1] as Row, row) <= 0)) return false
    this.reset(rows.sort(compare))
    return true
  }

  rankOf(row: Row): number {
    const order = this.keptOrder
    if (!order || !decidesRanks(order)) return this.#walkToRank(row)
    const compare = comparerFor(order)
    return 1 + this.list.search((other) => compare(other, row) >= 0)
  }

  #insert(row: Row, afterTies: boolean): void {
    const compare = this.keptOrder && comparerFor(this.keptOrder)
    if (!compare) this.list.insert(row)
    else if (afterTies) this.list.insert(row, (other) => compare(other, row) > 0)
    else this.list.insert(row, (other) => compare(other, row) >= 0)
  }

  /** Walks back over ties and stores the rank in each of them, so many readers share one walk. */
  #walkToRank(row: Row): number {
    const revision = this.#revision
    const ties: Row[] = []
    let rank = 0
    this.list.walkBack(row, (other, index) => {
      if (!sharesRank(other, row)) return false
      const isKnown = other.rankRevision === revision
      rank = isKnown ? other.knownRank : index + 1
      ties.push(other)
      return !isKnown
    })
    for (const tie of ties) {
      tie.knownRank = rank
      tie.rankRevision = revision
    }
    return rank
  }
}
