/** What the host throws on purpose. */
export class PlannedError extends Error {
  /** The treasury method that threw it. It is `undefined` if a listener did. */
  readonly method: string | undefined

  constructor(method?: string) {
    super('This fails on purpose')
    this.method = method
  }
}

/** Runs an action, and checks that a planned error comes out of it if any was added to `thrown`. */
export function attempt(thrown: PlannedError[], action: () => void): void {
  thrown.length = 0
  try {
    action()
  } catch (error) {
    const planned = thrown.find((candidate) => isCausedBy(error, candidate))
    if (!planned) throw error
    if (planned.method && !String(error).includes(planned.method)) {
      throw new Error(`An error does not name the treasury's ${planned.method}: ${error}`)
    }
    return
  }
  if (thrown[0]) throw new Error(`An error from ${thrown[0].method ?? 'a listener'} was lost`)
}

function isCausedBy(error: unknown, cause: Error): boolean {
  return error === cause || (error instanceof Error && isCausedBy(error.cause, cause))
}
