import { SetMap } from '@rtskit/common'

/** A row, as this index knows it. */
interface PlayerRow {
  readonly player: number | undefined
  readonly board: object
}

/** Each player's rows, on every board. Rows that have no player are left out. */
export class RowsByPlayer<Row extends PlayerRow> {
  /** Most players have one row, which is stored alone. Several rows are grouped by board. */
  readonly #rows = new Map<number, Row | SetMap<object, Row>>()

  add(row: Row): void {
    if (row.player === undefined) return
    const found = this.#rows.get(row.player)
    if (found === undefined) this.#rows.set(row.player, row)
    else if (found instanceof SetMap) found.toggle(row.board, row, true)
    else {
      const byBoard = new SetMap<object, Row>()
      byBoard.toggle(found.board, found, true)
      byBoard.toggle(row.board, row, true)
      this.#rows.set(row.player, byBoard)
    }
  }

  /** Call it before the row's player changes. */
  delete(row: Row): void {
    if (row.player === undefined) return
    const found = this.#rows.get(row.player)
    if (found instanceof SetMap) {
      found.toggle(row.board, row, false)
      if (found.size > 0) return
    }
    this.#rows.delete(row.player)
  }

  /** A player's only row on a board, or a set of one or more. */
  onBoard(player: number, board: object): Row | ReadonlySet<Row> | undefined {
    const found = this.#rows.get(player)
    if (found instanceof SetMap) return found.get(board)
    return found?.board === board ? found : undefined
  }

  /** All of a player's rows, in a new array. */
  all(player: number): Row[] {
    const found = this.#rows.get(player)
    if (!(found instanceof SetMap)) return found ? [found] : []
    return [...found.keys()].flatMap((board) => [...(found.get(board) ?? [])])
  }

  clear(): void {
    this.#rows.clear()
  }
}
