import { reject } from '@rtskit/common/checks'

/** A binary file's content. A Node `Buffer` is a `Uint8Array`. */
export type Bytes = Uint8Array | ArrayBuffer

/** A file's content. */
export type Input = string | Bytes

/** The options of every parser. */
export interface ParseOptions {
  /** The file's name in errors and diagnostics. Default: `'input'`. */
  readonly file?: string | undefined
  /** For bytes with no byte order mark, such as `'windows-1251'` or `'gbk'`. Default: `'utf-8'`. */
  readonly encoding?: string | undefined
}

/** A plain view of the same bytes, with no copy. `name` is for the error if they are not bytes. */
export function toBytes(input: Input, name: string): Uint8Array {
  if (input instanceof ArrayBuffer) return new Uint8Array(input)
  if (!ArrayBuffer.isView(input)) reject(name, 'a Uint8Array or an ArrayBuffer', input)
  return new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
}
