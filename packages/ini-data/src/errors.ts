/** Where something is written. */
export interface Place {
  /** The file's name or path. */
  readonly file: string
  /** Counted from 1. It is 0 in a binary file, or when the whole file is meant. */
  readonly line: number
}

/** A small problem in a file that was skipped or repaired. */
export interface Diagnostic extends Place {
  /** What was found, and what was done about it. */
  readonly message: string
}

/** Puts `file:line: ` before a message. */
export function withPlace({ file, line }: Place, message: string): string {
  return `${line ? `${file}:${line}` : file}: ${message}`
}

/** A file, or a value in one, that cannot be understood. Its message is `file:line: cause`. */
export class DataError extends Error implements Place {
  /** Always `'DataError'`. */
  override readonly name = 'DataError'
  /** The file's name or path. */
  readonly file: string
  /** Counted from 1. It is 0 in a binary file, or when the whole file is meant. */
  readonly line: number
  /** The key that has the problem, if there is one. */
  readonly key: string | undefined
  /** In a sheet, the name of the column that has the problem. It is also in `key`. */
  readonly column: string | undefined

  /** `reason` is the message without its place. */
  constructor(
    { file, line, column, key = column }: Place & Partial<Pick<DataError, 'key' | 'column'>>,
    reason: string,
  ) {
    super(withPlace({ file, line }, reason))
    this.file = file
    this.line = line
    this.key = key
    this.column = column
  }
}

const maxDiagnostics = 10_000

/** Adds a diagnostic to a list. A full list stops growing, and its last entry says so. */
export function addDiagnostic(list: Diagnostic[], { file, line }: Place, message: string): void {
  if (list.length < maxDiagnostics) list.push(Object.freeze({ file, line, message }))
  else
    list[maxDiagnostics] ??= Object.freeze({
      file,
      line,
      message: `there are more than ${maxDiagnostics} diagnostics; the rest are left out`,
    })
}
