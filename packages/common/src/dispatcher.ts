/** Each event's listener arguments: one value, or none. */
type EventMap<Events> = { [Name in keyof Events]: [payload?: unknown] }

interface Emitter {
  emit(name: string, payload?: unknown): unknown
}

/**
 * Commit, then tell. Events wait until the outermost change is whole and then go out in order,
 * followed by any that listeners cause. An error from a listener stops no later event; the first
 * is rethrown at the end.
 */
export class Dispatcher<Events extends EventMap<Events>> {
  readonly #emitter: Emitter
  /** Names and payloads, alternating. It is never shortened, so posting allocates nothing. */
  readonly #queue: unknown[] = []
  #length = 0
  #busy = false
  #failure: { error: unknown } | undefined

  constructor(emitter: { emit(name: never, ...args: never): unknown }) {
    this.#emitter = emitter as Emitter
  }

  /** Queues an event for the end of the transaction, or for `finish`. */
  post<Name extends keyof Events>(name: Name, payload?: Events[Name][0]): void {
    this.#queue[this.#length++] = name
    this.#queue[this.#length++] = payload
  }

  /** Ends a change that needed no transaction: tells listeners, unless an outer change will. */
  finish(): void {
    if (this.#busy) return
    this.#busy = true
    this.#close()
  }

  /** `post` and `finish` in one. An event with none ahead of it skips the queue, which is faster. */
  send<Name extends keyof Events>(name: Name, payload: Events[Name][0]): void {
    if (this.#busy || this.#length > 0) {
      this.post(name, payload)
      this.finish()
    } else {
      this.#busy = true
      this.#emit(name as string, payload)
      this.#close()
    }
  }

  /** Runs a change that may call other changes, and holds every event until it is whole. */
  transaction<Result>(change: () => Result): Result {
    if (this.#busy) return change()
    this.#busy = true
    try {
      return change()
    } catch (error) {
      this.fail(error)
      throw error
    } finally {
      this.#close()
    }
  }

  /** Tells listeners now, part-way through a step. Only the outermost transaction may call it. */
  deliver(): void {
    const queue = this.#queue
    for (let next = 0; next < this.#length; next += 2) {
      const name = queue[next] as string
      const payload = queue[next + 1]
      queue[next + 1] = undefined
      this.#emit(name, payload)
    }
    this.#length = 0
  }

  /** Keeps an error from the host's code, to rethrow when the change is over. */
  fail(error: unknown): void {
    this.#failure ??= { error }
  }

  /** Guards the methods that cannot run inside another change, such as `advance`. */
  checkIdle(method: string): void {
    if (this.#busy) throw new Error(`${method} cannot be called from a listener or callback`)
  }

  #emit(name: string, payload: unknown): void {
    try {
      if (payload === undefined) this.#emitter.emit(name)
      else this.#emitter.emit(name, payload)
    } catch (error) {
      this.fail(error)
    }
  }

  #close(): void {
    this.deliver()
    this.#busy = false
    const failure = this.#failure
    if (failure === undefined) return
    this.#failure = undefined
    throw failure.error
  }
}
