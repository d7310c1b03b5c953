import { copyJson, isRecord, isWhole, type Json, show } from '../checks'
import { explain, type Shape } from './shape'

/**
 * Saved state, as plain data that survives `JSON.stringify`. Store it and pass it to `restore`.
 * Its other fields are private, and differ between format versions.
 */
export interface Snapshot<Kind extends string = string> {
  /** Which class it belongs to. */
  readonly kind: Kind
  /** The version of its format. */
  readonly version: number
}

/** Describes one version of one class's snapshots. */
export interface FormatOptions<Layout extends Snapshot> {
  readonly kind: Layout['kind']
  readonly version: Layout['version']
  /** Makes the shape of the whole snapshot. It is called once, at the first restore. */
  readonly shape: () => Shape<Layout>
  /** Reads a snapshot of an earlier version with that version's format, and converts it. */
  readonly migrate?: (earlier: unknown) => Layout
}

/**
 * The one way to check a snapshot. `read` checks its shape. The caller then checks that its parts
 * agree, with the other methods, and only then changes any state. Each error names a dotted path.
 */
export class SnapshotFormat<Layout extends Snapshot> {
  readonly #options: FormatOptions<Layout>
  #shape: Shape<Layout> | undefined

  constructor(options: FormatOptions<Layout>) {
    this.#options = options
  }

  /** Returns the input itself, not a copy. Copy any array or object that the state will keep. */
  read(input: unknown): Layout {
    const { kind, version, shape, migrate } = this.#options
    if (!isRecord(input)) this.refuse('the root', 'an object', input)
    if (input.kind !== kind) this.refuse('kind', show(kind), input.kind)
    if (isWhole(input.version) && input.version > version) {
      this.#throw('version', `format ${input.version} is newer than format ${version}`)
    }
    if (migrate && input.version !== version) return migrate(input)
    this.#shape ??= shape()
    if (this.#shape.test(input)) return input
    const { path, expected, value } = explain(this.#shape, input)
    return this.refuse(path.join('.'), expected, value)
  }

  refuse(path: string, expected: string, value: unknown): never {
    return this.#throw(path, `expected ${expected}, got ${show(value)}`)
  }

  /** Checks a rule that links each cell of a column to other parts of the snapshot. */
  checkCells<Cell>(
    path: string,
    cells: readonly Cell[],
    expected: string,
    test: (cell: Cell, row: number) => boolean,
  ): void {
    for (let row = 0; row < cells.length; row++) {
      if (!test(cells[row] as Cell, row)) this.refuse(`${path}.${row}`, expected, cells[row])
    }
  }

  /** Checks that whole numbers ascend, and lie from `min` up to but not including `end`. */
  checkAscending(
    keys: readonly number[],
    min: number,
    end: number,
    path: (row: number) => string,
  ): void {
    for (let row = 0, from = min; row < keys.length; row++) {
      const key = keys[row] as number
      if (key < from || key >= end) {
        this.refuse(path(row), `a whole number from ${from} and below ${end}`, key)
      }
      from = key + 1
    }
  }

  /** Checks the ids of a `Registry` against its counter, which is at `nextId`, and its limit. */
  checkIds(
    ids: readonly number[],
    nextId: number,
    limit: number,
    path: (row: number) => string,
  ): void {
    if (ids.length > limit) this.refuse(path(limit), `at most ${limit} entries`, ids)
    this.checkAscending(ids, 1, nextId, path)
  }

  /** Returns a frozen copy of the host's own data in a snapshot. */
  copyJson(value: unknown, path: () => string): Json {
    try {
      return copyJson(value, 'it')
    } catch (error) {
      return this.#throw(path(), (error as Error).message)
    }
  }

  #throw(path: string, fault: string): never {
    throw new TypeError(`Invalid ${this.#options.kind} snapshot at ${path}: ${fault}`)
  }
}
