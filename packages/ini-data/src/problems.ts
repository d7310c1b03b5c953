/** Where something is written. */
export interface Place {
  /** The file's name or path. */
  readonly file: string
  /** From 1; 0 in a binary file, or when the whole file is meant. */
  readonly line: number
}

/** Something untidy that was skipped or repaired. */
export interface Diagnostic extends Place {
  /** What was found, and what was done about it. */
  readonly message: string
}

export function describe({ file, line }: Place, message: string): string {
  return `${line ? `${file}:${line}` : file}: ${message}`
}

/** A file, or a value in one, that cannot be understood. Its message is `file:line: cause`. */
export class DataError extends Error implements Place {
  /** Always `'DataError'`. */
  override readonly name = 'DataError'
  /** The file's name or path. */
  readonly file: string
  /** From 1; 0 in a binary file, or when the whole file is meant. */
  readonly line: number
  /** The key at fault, if there is one. */
  readonly key: string | undefined

  /** `reason` is the message without its place. */
  constructor({ file, line, key }: Place & { readonly key?: string }, reason: string) {
    super(describe({ file, line }, reason))
    this.file = file
    this.line = line
    this.key = key
  }
}

const mostDiagnostics = 10_000

/** Adds to a list that stops growing at its limit, and says so in its last entry. */
export function addDiagnostic(list: Diagnostic[], { file, line }: Place, message: string): void {
  if (list.length < mostDiagnostics) list.push(Object.freeze({ file, line, message }))
  else
    list[mostDiagnostics] ??= Object.freeze({
      file,
      line,
      message: 'further diagnostics are left out',
    })
}
