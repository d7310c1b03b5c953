import { checkCallback, show } from '@rtskit/common/checks'
import type { GameTimer } from '../timers/game-timer'
import type { Timer } from '../timers/types'
import type { Handler, NativeOptions } from './types'

/** A handler that `resolveHandler` cannot find by its name, such as a closure. */
interface LocalHandler {
  readonly name: string | undefined
  readonly handler: Handler
  /** It applies only to later starts than this, so a rollback cannot give it to an earlier one. */
  readonly afterStart: number
}

function startOrderOf(timer: Timer<unknown>): number {
  return (timer as GameTimer).startOrder
}

/** Turns a script's handlers into names, which can be saved, and back into functions. */
export class Handlers {
  readonly #nameOf: (handler: Handler) => string
  readonly #resolve: NativeOptions['resolveHandler']
  readonly #local = new WeakMap<Timer<unknown>, LocalHandler>()

  constructor({ resolveHandler, handlerName = (handler) => handler.name }: NativeOptions) {
    checkCallback(resolveHandler, 'resolveHandler')
    checkCallback(handlerName, 'handlerName')
    this.#nameOf = handlerName
    this.#resolve = resolveHandler
  }

  /** Call it just before a timer starts. Returns the name to start the timer with. */
  register(timer: Timer<unknown>, handler: Handler | string | null): string | undefined {
    if (typeof handler !== 'function') {
      this.#local.delete(timer)
      return typeof handler === 'string' ? handler : undefined
    }
    const name = this.#nameOf(handler)
    const afterStart = startOrderOf(timer)
    const local = this.#local.get(timer)
    const isStored =
      local?.handler === handler && local.name === name && local.afterStart <= afterStart
    if (this.#resolve?.(name) === handler) this.#local.delete(timer)
    else if (!isStored) this.#local.set(timer, { name, handler, afterStart })
    return name
  }

  /** Returns the handler of a timer's latest start, if it has one. Throws if it cannot be found. */
  find(timer: Timer<unknown>): Handler | undefined {
    const name = timer.handler
    if (name === undefined) return undefined
    const local = this.#local.get(timer)
    const isLocal = local?.name === name && startOrderOf(timer) > local.afterStart
    const handler = isLocal ? local.handler : this.#resolve?.(name)
    if (typeof handler === 'function') return handler
    throw new Error(
      `Cannot run timer ${timer.id}'s handler ${show(name)}: resolveHandler must return a function for that name`,
    )
  }
}
