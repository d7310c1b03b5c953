import { show } from '@rtskit/common/checks'
import { DataError } from '../errors'

/** The formats differ in how they write numbers. `'semicolons'` is a CSV file with those. */
export type Format = 'commas' | 'semicolons' | 'tabs' | 'slk' | 'ini'

/** Rows of text under a header. An INI file gives one table for each section. */
export interface Table {
  readonly file: string
  readonly format: Format
  /** Row 0 is the header. A row may be shorter than the header, and may have holes. */
  readonly rows: readonly (readonly (string | undefined)[])[]
  /** The line of a cell in the file. It may be slow, because only errors need it. */
  lineOf(row: number, column: number): number
}

/** A place in a table. */
export class Cell {
  readonly table: Table
  row: number
  column: number

  constructor(table: Table, row: number, column: number) {
    this.table = table
    this.row = row
    this.column = column
  }

  /** The cell's text, without spaces around it. */
  get text(): string {
    return this.table.rows[this.row]?.[this.column]?.trim() ?? ''
  }

  /** The name of its column, as the header has it. */
  get heading(): string {
    return this.table.rows[0]?.[this.column]?.trim() ?? ''
  }

  /** Its line in the file. */
  get line(): number {
    return this.table.lineOf(this.row, this.column)
  }

  /** The reader moves one cell over a whole table, so a place that is kept must be a copy. */
  copy(): Cell {
    return new Cell(this.table, this.row, this.column)
  }

  /** Throws a `DataError` here. `problem` continues a sentence that starts with the column's name. */
  fail(problem: string): never {
    const { table, line, heading } = this
    const name = heading ? show(heading) : this.column + 1
    const subject = `${table.format === 'ini' ? 'key' : 'column'} ${name}`
    throw new DataError({ file: table.file, line, column: heading }, `${subject} ${problem}`)
  }

  /** Throws a `DataError` that says what the cell must hold. */
  reject(expected: string): never {
    return this.fail(`must be ${expected}, got ${show(this.text)}`)
  }
}

/** A name without its letter case, spaces, underscores, dashes and dots. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_.\uFEFF-]+/g, '')
}
