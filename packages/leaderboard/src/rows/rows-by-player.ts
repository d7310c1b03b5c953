import { SetMap } from '@rtskit/common/views'
import type { Row, RowOwner } from './row'

/** Each player's rows, on every board. Rows that have no player are left out. */
export class RowsByPlayer {
  /** Most players have one row, which is stored alone. Several rows are grouped by board. */
  readonly #rows = new Map<number, Row | SetMap<RowOwner, Row>>()
  readonly #onEmpty: (player: number) => void
  /** Goes up when a player gains or loses a row. */
  revision = 0

  /** `onEmpty` is called when `delete` has taken a player's last row. */
  constructor(onEmpty: (player: number) => void) {
    this.#onEmpty = onEmpty
  }

  has(player: number): boolean {
    return this.#rows.has(player)
  }

  add(row: Row): void {
    if (row.player === undefined) return
    this.revision++
    const found = this.#rows.get(row.player)
    if (found === undefined) this.#rows.set(row.player, row)
    else if (found instanceof SetMap) found.toggle(row.board, row, true)
    else {
      const byBoard = new SetMap<RowOwner, Row>()
      byBoard.toggle(found.board, found, true)
      byBoard.toggle(row.board, row, true)
      this.#rows.set(row.player, byBoard)
    }
  }

  /** Call it before the row's player changes. */
  delete(row: Row): void {
    if (row.player === undefined) return
    this.revision++
    const found = this.#rows.get(row.player)
    if (found instanceof SetMap) {
      found.toggle(row.board, row, false)
      if (found.size > 0) return
    }
    this.#rows.delete(row.player)
    this.#onEmpty(row.player)
  }

  /** Returns the player's first row on a board. */
  first(player: number, board: RowOwner): Row | undefined {
    const found = this.#rows.get(player)
    if (!(found instanceof SetMap)) return found?.board === board ? found : undefined
    const rows = found.get(board)
    if (rows?.size === 1) return rows.values().next().value
    return rows && board.ordered.list.firstOf(rows, (row) => row.player === player)
  }

  /** Whether a player has several rows on a board, so that a move can change which is first. */
  hasSeveral(player: number, board: RowOwner): boolean {
    const found = this.#rows.get(player)
    return found instanceof SetMap && (found.get(board)?.size ?? 0) > 1
  }

  /** Returns all of a player's rows, in a new array. */
  all(player: number): Row[] {
    const found = this.#rows.get(player)
    if (!(found instanceof SetMap)) return found ? [found] : []
    return [...found.keys()].flatMap((board) => [...(found.get(board) ?? [])])
  }

  clear(): void {
    this.#rows.clear()
  }
}
