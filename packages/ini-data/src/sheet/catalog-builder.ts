import { show } from '@rtskit/common/checks'
import { wholeFrom } from '../config/number-ranges'
import { numberIn, readText } from './cell-values'
import type { Column, Columns, Layout } from './columns'
import { Named } from './named'
import { NumberReader } from './numbers'
import { checkIsUnitRow, holdsData } from './other-rows'
import { type Reference, resolveReferences } from './references'
import { Cell, type Table } from './table'
import type { SheetCatalog, SheetResearch, SheetRow } from './types'

/** A unit or a research level, and the id cell of the last row that set it. */
interface Draft {
  readonly row: SheetRow
  cell: Cell
}

type LaidOut = readonly [Table, Layout]

const readLevel = /* @__PURE__ */ numberIn(/* @__PURE__ */ wholeFrom(1, 10_000), 'whole')

function* numberCells(tables: readonly LaidOut[], withOwn: boolean): Iterable<string> {
  for (const [{ rows }, { columns }] of tables) {
    for (const [at, column] of columns.entries()) {
      if (column?.holds !== 'number' && !(withOwn && column?.holds === 'own')) continue
      for (const row of rows) yield row[at]?.trim() ?? ''
    }
  }
}

/** Collects the rows of each file in turn. A later file's cells replace an earlier file's. */
export class CatalogBuilder {
  readonly #columns: Columns
  readonly #units = new Named<Draft>()
  /** Each research's levels, by their number. */
  readonly #research = new Named<Map<number, Draft>>()
  readonly #references: Reference[] = []
  #isFirstFile = true

  constructor(columns: Columns) {
    this.#columns = columns
  }

  /** Whether an earlier file has a research, and no unit, of this id. */
  readonly isResearch = (id: string): boolean =>
    this.#research.spelling(id) !== undefined && !this.#units.items.has(id)

  /** Adds the tables of one file. */
  addFile(tables: readonly Table[]): void {
    const laidOut = tables.map((table): LaidOut => [table, this.#columns.layoutOf(table)])
    const format = tables[0]?.format ?? 'ini'
    const numbers = new NumberReader(format, (withOwn) => numberCells(laidOut, withOwn))
    for (const [table, layout] of laidOut) {
      const cell = new Cell(table, 0, 0)
      for (cell.row = 1; cell.row < table.rows.length; cell.row++) {
        if (holdsData(table, cell.row, layout.id)) this.#addRow(cell, layout, numbers)
      }
    }
    this.#isFirstFile = false
  }

  #addRow(cell: Cell, layout: Layout, numbers: NumberReader): void {
    const { columns, isResearch } = layout
    const texts = cell.table.rows[cell.row] ?? []
    // This comes first, because a comma too many also moves the cells before the extra one.
    for (cell.column = columns.length; cell.column < texts.length; cell.column++) {
      if (cell.text)
        cell.fail(
          `has ${show(cell.text)} but no heading; put quotes around a cell that holds the delimiter`,
        )
    }
    const idCell = new Cell(cell.table, cell.row, layout.id)
    const id = readText(idCell.text, idCell) || idCell.fail('is empty in a row that has values')
    const row = isResearch ? this.#level(id, idCell, layout, numbers) : this.#unit(id, idCell)
    for (let at = 0, end = Math.min(columns.length, texts.length); at < end; at++) {
      const column = columns[at]
      const text = column && texts[at]?.trim()
      if (!text) continue
      cell.column = at
      if (isResearch && column.unitsOnly) cell.fail('is for units, and this row is a research')
      this.#set(row, column, column.read(text, cell, numbers), cell)
    }
  }

  #set(row: SheetRow, { field, resource, holds }: Column, value: unknown, cell: Cell): void {
    if (resource === undefined) row[field] = value
    else {
      const amounts = (row[field] ?? {}) as Record<string, unknown>
      amounts[resource] = value
      row[field] = amounts
    }
    if (holds === 'names') this.#references.push({ row, field, names: value, cell: cell.copy() })
  }

  #unit(id: string, cell: Cell): SheetRow {
    const units = this.#units
    let draft = units.items.get(id)
    if (!draft && !this.#isFirstFile) {
      // Ids that differ in case are two units inside one file, and one unit across files.
      const other = units.items.get(units.spelling(id) ?? id)
      if (other?.cell.table.file !== cell.table.file) draft = other
    }
    if (draft) return this.#reopen(draft, cell, show(id))
    checkIsUnitRow(id, cell)
    const row = {}
    units.add(id, { row, cell })
    return row
  }

  #level(id: string, cell: Cell, layout: Layout, numbers: NumberReader): SheetRow {
    const levelCell = new Cell(cell.table, cell.row, layout.level)
    const level = levelCell.text ? (readLevel(levelCell.text, levelCell, numbers) as number) : 1
    const known = this.#research.spelling(id)
    if (known === undefined) this.#research.add(id, new Map())
    const levels = this.#research.items.get(known ?? id) as Map<number, Draft>
    const draft = levels.get(level)
    if (draft) return this.#reopen(draft, cell, `level ${level} of ${show(id)}`)
    const row = {}
    levels.set(level, { row, cell })
    return row
  }

  #reopen(draft: Draft, cell: Cell, name: string): SheetRow {
    if (draft.cell.table.file === cell.table.file) {
      cell.fail(`repeats ${name}, which is also at line ${draft.cell.line}`)
    }
    draft.cell = cell
    return draft.row
  }

  #finishResearch(id: string, drafts: Map<number, Draft>): SheetResearch {
    const levels = [...drafts]
      .sort(([a], [b]) => a - b)
      .map(([level, { row, cell }], at) => {
        if (this.#units.items.has(id)) cell.fail(`has ${show(id)}, which is also a unit's id`)
        if (level !== at + 1) cell.fail(`has level ${level} of ${show(id)}, but no level ${at + 1}`)
        return row
      })
    const name = levels[0]?.name
    return name === undefined ? { levels } : { name, levels }
  }

  /** Checks what the files say together, and returns the catalog. */
  finish(): SheetCatalog {
    resolveReferences(this.#references, this.#units, this.#research)
    return {
      units: this.#units.toRecord(({ row }) => row),
      research: this.#research.toRecord((drafts, id) => this.#finishResearch(id, drafts)),
    }
  }
}
