import { copyJson, isWhole, type Json, show } from './checks'
import { refuseSnapshot } from './parse-snapshot'

/** The checks that a schema cannot make, or makes too slowly, for one kind of snapshot. */
export class SnapshotChecker {
  readonly kind: string

  constructor(kind: string) {
    this.kind = kind
  }

  refuse(path: string, expected: string, value: unknown): never {
    return refuseSnapshot(this.kind, path, `expected ${expected}, got ${show(value)}`)
  }

  /** Checks a column's length and each of its cells. */
  column<Cell>(
    path: string,
    cells: readonly Cell[],
    length: number,
    expected: string,
    test: (cell: Cell, row: number) => boolean,
  ): void {
    if (cells.length !== length) this.refuse(path, `an array of ${length}`, cells)
    for (let row = 0; row < length; row++) {
      if (!test(cells[row] as Cell, row)) this.refuse(`${path}.${row}`, expected, cells[row])
    }
  }

  /** Checks that `keys` are whole, ascend, and lie from `least` up to but not including `end`. */
  ascending(
    keys: readonly number[],
    least: number,
    end: number,
    path: (row: number) => string,
  ): void {
    let from = least
    for (let row = 0; row < keys.length; row++) {
      const key = keys[row]
      if (!isWhole(key) || key < from || key >= end) {
        this.refuse(path(row), `a whole number from ${from} and below ${end}`, key)
      }
      from = key + 1
    }
  }

  /** Checks a registry's ids against its counter, which is at `nextId`, and its limit. */
  ids(ids: readonly number[], nextId: number, limit: number, path: (row: number) => string): void {
    if (ids.length > limit) this.refuse(path(limit), `at most ${limit} entries`, ids)
    this.ascending(ids, 1, nextId, path)
  }
}

/** A frozen copy of the host's own data in a snapshot. */
export function copySavedJson(check: SnapshotChecker, value: unknown, path: () => string): Json {
  try {
    return copyJson(value, 'it')
  } catch (error) {
    return refuseSnapshot(check.kind, path(), (error as Error).message)
  }
}
