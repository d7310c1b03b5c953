import type { Color } from '@rtskit/common/text'
import { type Cells, noCells, toValues } from '../columns/cells'
import type { Chunk } from '../order/chunked-list'
import type { OrderedRow, OrderedRows } from '../order/ordered-rows'
import type { Leaderboard, LeaderboardRow } from '../types/handles'
import type { RowFields } from '../types/options'
import type { LeaderboardRowView } from '../types/view'
import type { StoredFields } from './fields'

/** A board, as its rows know it. */
export interface RowOwner extends Leaderboard {
  /** Goes up with each change that may show in a view of the board. */
  revision: number
  readonly ordered: OrderedRows<Row>
  updateRow(row: Row, fields: RowFields): void
  removeRow(row: Row): void
  /** Takes a row off the board, and leaves the events to the caller. */
  deleteRow(row: Row): void
  /** Notes that views may have changed, and queues the events for that. */
  markChanged(): void
}

/** A revision that nothing ever has, so whatever is stored with it is out of date. */
export const outOfDate = -1

/** The object behind a {@link LeaderboardRow}. Its board makes every change to it. */
export class Row implements LeaderboardRow, StoredFields, OrderedRow<Row> {
  readonly id: number
  // A change of ranks reads the fields down to `indexRevision` in many rows. They are declared
  // together so that they lie together in memory.
  value = 0
  cells: Cells = noCells
  /** Its latest view. */
  view: LeaderboardRowView | undefined = undefined
  /** The revision of its board's style when that view was made. */
  viewRevision = outOfDate
  knownRank = 0
  rankRevision = outOfDate
  knownIndex = 0
  indexRevision = outOfDate
  label = ''
  player: number | undefined = undefined
  icon: string | null = null
  labelColor: Color | null = null
  valueColor: Color | null = null
  showLabel = true
  showValue = true
  showIcon = true
  destroyed = false
  // These are private, so that printing or comparing a row does not include its whole board.
  #board: RowOwner
  #chunk: Chunk<Row> | undefined

  constructor(board: RowOwner, id: number) {
    this.#board = board
    this.id = id
  }

  get board(): RowOwner {
    return this.#board
  }

  /** After a restore, a row's id may belong to another board. */
  set board(board: RowOwner) {
    this.#board = board
  }

  get chunk(): Chunk<Row> | undefined {
    return this.#chunk
  }

  set chunk(chunk: Chunk<Row> | undefined) {
    this.#chunk = chunk
  }

  get values(): LeaderboardRow['values'] {
    return toValues(this.cells, this.#board.columns)
  }

  get index(): number {
    return this.destroyed ? -1 : this.#board.ordered.indexOf(this)
  }

  get rank(): number {
    return this.destroyed ? 0 : this.#board.ordered.rankOf(this)
  }

  update(fields: RowFields): void {
    this.#board.updateRow(this, fields)
  }

  remove(): void {
    if (!this.destroyed) this.#board.removeRow(this)
  }
}
