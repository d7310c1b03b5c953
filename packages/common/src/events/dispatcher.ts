import { callListeners, type ListenerSource } from './listeners'

/** Each event's listener arguments: one value, or none. */
type EventMap<Events> = { [Name in keyof Events]: [payload?: unknown] }

/** An eventemitter3 emitter. */
interface Emitter {
  emit(name: never, ...args: never): unknown
}

/** How many events listeners may cause in answer to events that listeners caused. */
const maxFeedbackEvents = 100_000

/** A large change may have this much feedback for each of its own events, if that is more. */
const feedbackPerEvent = 10

/**
 * Commit, then tell. Events wait until the outermost change is complete and then go out in order,
 * followed by any that listeners cause. An error from a listener stops no other listener and no
 * later event. The first error is thrown again at the end.
 */
export class Dispatcher<Events extends EventMap<Events>> {
  readonly #emitter: ListenerSource
  /** Names and payloads, alternating. Its space is used again, so posting allocates nothing. */
  readonly #queue: unknown[] = []
  #length = 0
  #busy = false
  /** While it is set, events wait even after the outermost change has ended. */
  #held = false
  readonly #onDiscard: (() => void) | undefined
  #failure: { error: unknown } | undefined
  /** Why no change may begin now, if that is so. */
  #refusal: string | Error | undefined

  /** `onDiscard` is for an owner that remembers which events it has queued. */
  constructor(emitter: Emitter, onDiscard?: () => void) {
    this.#onDiscard = onDiscard
    this.#emitter = emitter as unknown as ListenerSource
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
    if (this.#busy || this.#held || this.#length > 0) {
      this.post(name, payload)
      this.finish()
    } else {
      this.#busy = true
      callListeners(this.#emitter, name as string, payload, this)
      this.#close()
    }
  }

  /** Ends a restore as `finish` does. While its listeners run, `checkWritable` throws. */
  finishRestore(subject: string): void {
    this.#refusal =
      `Cannot change ${subject} from the change event of its own restore, because the rest of ` +
      'the game may not be restored yet. Make the change after the last restore'
    this.finish()
  }

  /** Runs a change that may call other changes, and holds every event until it is complete. */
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
    if (this.#length === 0 || this.#held) return
    const own = this.#length
    this.#deliverRange(0, own)
    if (this.#length > own) this.#deliverFeedback(own)
    this.#length = 0
  }

  /** Keeps all events back until `release`, while several objects are restored together. */
  hold(): void {
    this.#held = true
  }

  /** Ends `hold`. The events that wait go out at the next `finish`. */
  release(): void {
    this.#held = false
  }

  /** Forgets the events that wait, after the changes that caused them have been undone. */
  discard(): void {
    this.#queue.length = this.#length = 0
    this.#onDiscard?.()
  }

  /** From a listener, passes an event on to the listeners of another emitter, at once. */
  relay(emitter: Emitter, name: string, payload?: unknown): void {
    callListeners(emitter as unknown as ListenerSource, name, payload, this)
  }

  /** Keeps an error from the host's code, to throw again when the change is over. */
  fail(error: unknown): void {
    this.#failure ??= { error }
  }

  /** Guards the methods that cannot run inside another change, such as `advance`. */
  checkIdle(method: string): void {
    if (this.#busy) throw new Error(`${method} cannot be called from a listener or callback`)
  }

  /**
   * Call it before a change. It throws while the events of `finishRestore` go out, and after
   * listeners have passed the limit on feedback.
   */
  checkWritable(): void {
    const refusal = this.#refusal
    if (refusal !== undefined) throw typeof refusal === 'string' ? new Error(refusal) : refusal
  }

  #deliverRange(start: number, end: number): void {
    const queue = this.#queue
    for (let next = start; next < end; next += 2) {
      const payload = queue[next + 1]
      queue[next + 1] = undefined
      callListeners(this.#emitter, queue[next] as string, payload, this)
    }
  }

  /** Past the limit, it refuses further changes and sends only the events that already wait. */
  #deliverFeedback(start: number): void {
    // The first answers do not count, because they always come to an end.
    const answered = this.#length
    const limit = Math.max(maxFeedbackEvents, (answered / 2) * feedbackPerEvent)
    let next = start
    for (; next < this.#length && this.#length - answered <= limit * 2; next += 2) {
      this.#deliverRange(next, next + 2)
    }
    if (next === this.#length) return
    const earlierRefusal = this.#refusal
    // One error for all of the refused changes, because each new one records a stack trace.
    this.#refusal = new RangeError(
      `Listeners never settle: they caused more than ${limit} events in answer to each other. ` +
        `Look for a listener of "${String(this.#queue[next])}" that makes a new change every time`,
    )
    // This cause matters more than any error before it.
    this.#failure = { error: this.#refusal }
    this.#deliverRange(next, this.#length)
    this.#refusal = earlierRefusal
    this.#queue.length = 0
  }

  #close(): void {
    this.deliver()
    this.#busy = false
    this.#refusal = undefined
    const failure = this.#failure
    if (failure === undefined) return
    this.#failure = undefined
    throw failure.error
  }
}
