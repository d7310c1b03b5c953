/** The part of an eventemitter3 emitter that is needed to call its listeners one by one. */
export interface ListenerSource {
  /** By event name. The public `listeners` method leaves out `once` and `context`. */
  readonly _events: Record<string, Subscription | Subscription[] | undefined>
  removeListener(name: string, fn: unknown, context: undefined, once: true): unknown
}

interface Subscription {
  readonly fn: (payload?: unknown) => void
  readonly context: unknown
  readonly once: boolean
}

interface ErrorSink {
  fail(error: unknown): void
}

/** Works as `emit` does, except that a listener's error goes to `errors` and stops no other. */
export function callListeners(
  source: ListenerSource,
  name: string,
  payload: unknown,
  errors: ErrorSink,
): void {
  const found = source._events[name]
  if (found === undefined) return
  if (!Array.isArray(found)) {
    callListener(source, name, found, payload, errors)
    return
  }
  // A listener that is added during this event does not receive it.
  for (let i = 0, count = found.length; i < count; i++) {
    callListener(source, name, found[i] as Subscription, payload, errors)
  }
}

function callListener(
  source: ListenerSource,
  name: string,
  { fn, context, once }: Subscription,
  payload: unknown,
  errors: ErrorSink,
): void {
  if (once) source.removeListener(name, fn, undefined, true)
  try {
    if (payload === undefined) fn.call(context)
    else fn.call(context, payload)
  } catch (error) {
    errors.fail(error)
  }
}
