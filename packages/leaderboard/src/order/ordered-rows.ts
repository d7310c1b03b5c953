import { ChangedRange } from './changed-range'
import { ChunkedList, type ListItem } from './chunked-list'
import { decidesRanks, type Ranking, valueRanking } from './ranks'
import type { Compare, Order, SortFields } from './sort-order'

/** What {@link OrderedRows} needs from a row. */
export interface OrderedRow<Row> extends SortFields, ListItem<Row> {
  /** Its rank, which holds only while `rankRevision` is the revision of its `OrderedRows`. */
  knownRank: number
  rankRevision: number
  /** Its index, which holds only while `indexRevision` is that revision. */
  knownIndex: number
  indexRevision: number
}

/** Searching for one row's place costs about as much as numbering this many rows. */
const rowsPerSearch = 24

/** One board's rows in order, and their ranks. */
export class OrderedRows<Row extends OrderedRow<Row>> {
  /** Change it only through the methods below. */
  readonly list = new ChunkedList<Row>()
  /** Where rows have changed or moved since the board's views last cleared it. */
  readonly changed = new ChangedRange()
  #keptOrder: Order | null = null
  #ranking = valueRanking
  /** The kept order's comparer, if a search with it finds a rank. */
  #rankFinder: Compare | undefined
  /** Goes up when a row's index or rank may have changed. */
  #revision = 0
  /** How many places have been searched for at this revision. */
  #searches = 0

  /** The order that the rows are kept in, if any. */
  get keptOrder(): Order | null {
    return this.#keptOrder
  }

  get ranking(): Ranking {
    return this.#ranking
  }

  /** The rows must already be in `keptOrder`. */
  setOrder(keptOrder: Order | null, ranking: Ranking): void {
    if (ranking !== this.#ranking) {
      this.changed.includeFrom(0)
      this.#forgetPlaces()
    }
    this.#keptOrder = keptOrder
    this.#ranking = ranking
    this.#rankFinder = keptOrder && decidesRanks(keptOrder, ranking) ? keptOrder.compare : undefined
  }

  /** Replaces the rows with these, which must already be in order. */
  reset(rows: readonly Row[]): void {
    this.list.reset(rows)
    this.changed.includeFrom(0)
    this.#forgetPlaces()
  }

  add(row: Row): void {
    this.changed.includeFrom(this.#insert(row, true))
    // With no order the row goes at the end, where it changes no other row's place.
    if (this.#keptOrder) this.#forgetPlaces()
  }

  remove(row: Row): void {
    this.changed.includeFrom(this.list.remove(row))
    this.#forgetPlaces()
  }

  /** Call it after a row has changed. It moves the row to where a stable sort would put it. */
  reposition(row: Row, before: SortFields): void {
    const direction = this.#keptOrder?.compare(row, before) ?? 0
    if (direction !== 0 || !this.sharesRank(row, before)) this.#forgetPlaces()
    const from = direction === 0 ? this.list.indexOf(row) : this.list.remove(row)
    // A row that moves up was behind the rows that it now ties with, so it stays behind them.
    this.changed.include(from, direction === 0 ? from : this.#insert(row, direction < 0))
  }

  /** Sorts once. Returns `true` if any row moved. */
  sort({ compare }: Order): boolean {
    const rows = this.list.first(this.list.length)
    if (rows.every((row, i) => i === 0 || compare(rows[i - 1] as Row, row) <= 0)) return false
    this.reset(rows.sort(compare))
    return true
  }

  /** Whether two rows share a rank when they are next to each other. */
  sharesRank(a: SortFields, b: SortFields): boolean {
    return this.#ranking.compare(a, b) === 0
  }

  indexOf(row: Row): number {
    if (row.indexRevision === this.#revision || this.#numberAllIfCheaper()) return row.knownIndex
    row.knownIndex = this.list.indexOf(row)
    row.indexRevision = this.#revision
    return row.knownIndex
  }

  rankOf(row: Row): number {
    if (row.rankRevision === this.#revision || this.#numberAllIfCheaper()) return row.knownRank
    const above = this.list.before(row)
    if (!above || !this.sharesRank(row, above)) return this.indexOf(row) + 1
    const compare = this.#rankFinder
    if (!compare) return this.#walkToRank(row)
    return 1 + this.list.search((other) => compare(other, row) >= 0)
  }

  #forgetPlaces(): void {
    this.#revision++
    this.#searches = 0
  }

  /** Numbers every row once the searches have cost as much as that does. Returns `true` if it did. */
  #numberAllIfCheaper(): boolean {
    if (++this.#searches < 3 + this.list.length / rowsPerSearch) return false
    this.#searches = 0
    this.#numberAll()
    return true
  }

  #numberAll(): void {
    const revision = this.#revision
    let before: Row | undefined
    const rows = this.list.first(this.list.length)
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] as Row
      row.knownIndex = index
      row.knownRank = before && this.sharesRank(row, before) ? before.knownRank : index + 1
      row.indexRevision = row.rankRevision = revision
      before = row
    }
  }

  /** Returns the row's index. */
  #insert(row: Row, afterTies: boolean): number {
    const compare = this.#keptOrder?.compare
    if (!compare) return this.list.insert(row)
    if (afterTies) return this.list.insert(row, (other) => compare(other, row) > 0)
    return this.list.insert(row, (other) => compare(other, row) >= 0)
  }

  /** Walks back over ties and stores the rank in each of them, so many readers share one walk. */
  #walkToRank(row: Row): number {
    const revision = this.#revision
    const ties: Row[] = []
    let rank = 0
    this.list.walkBack(row, (other, index) => {
      if (!this.sharesRank(other, row)) return false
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
