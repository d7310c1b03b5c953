import { reject } from '@rtskit/common/checks'
import { DataError } from './errors'
import type { Input } from './parsers/input'

/** Calls one of the host's functions. If it throws, the error names the call and keeps the cause. */
export function callHost<Result>(name: string, path: string, call: () => Result): Result {
  let result: Result
  try {
    result = call()
  } catch (cause) {
    // A `DataError`, such as one from `openMap`, already names its file.
    if (cause instanceof DataError) throw cause
    const reason = cause instanceof Error ? cause.message : String(cause)
    throw new Error(`${name}(${JSON.stringify(path)}) threw: ${reason}`, { cause })
  }
  if (result instanceof Promise) {
    throw new TypeError(`${name} must not be async; load the files first`)
  }
  return result
}

/** Asks the host for a file. Both `undefined` and `null` mean that there is none. */
export function readFromHost(name: string, path: string, read: () => unknown): Input | undefined {
  const content = callHost(name, path, read) ?? undefined
  const isText = typeof content === 'string'
  if (
    content === undefined ||
    isText ||
    content instanceof ArrayBuffer ||
    ArrayBuffer.isView(content)
  ) {
    return content as Input | undefined
  }
  return reject(
    `the result of ${name}(${JSON.stringify(path)})`,
    'a string, bytes or undefined',
    content,
  )
}
