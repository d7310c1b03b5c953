import { show } from '@rtskit/common/checks'

/** Keeps an error until the present change is complete. */
export interface ErrorSink {
  fail(error: unknown): void
}

/** The error for a method of the treasury that threw. */
export function failure(method: string, cause: unknown): Error {
  const message = cause instanceof Error ? cause.message : show(cause)
  // A bad player or resource stays a `RangeError` or a `TypeError`.
  const ErrorClass = [RangeError, TypeError].find((type) => cause instanceof type) ?? Error
  return new ErrorClass(`treasury.${method} threw: ${message}`, { cause })
}

/** The error for a method or callback of the host that returned the wrong kind of value. */
export function wrongResult(method: string, expected: string, result: unknown): TypeError {
  const got = result instanceof Promise ? 'a promise (it cannot be async)' : show(result)
  return new TypeError(`${method} must return ${expected}, got ${got}`)
}
