import { Dispatcher } from '@rtskit/common/events'
import type { EventEmitter } from 'eventemitter3'
import type { Account } from '../accounts/account'
import type { EconomyEvents, Gain } from './types'

type Events = EconomyEvents<string, unknown>
type Emitter = Pick<EventEmitter<Events>, 'emit' | 'listenerCount'>

type Watcher = (player?: number) => void

/** Ends each change to an account: makes its view stale, plans its flows, and tells listeners. */
export class EconomyDispatcher extends Dispatcher<Events> {
  readonly #emitter: Emitter
  #watchers: readonly Watcher[] | undefined

  constructor(emitter: Emitter) {
    super(emitter)
    this.#emitter = emitter
  }

  /** Queues a `change` event. Use it when more is still to change in the same call. */
  postChange(account: Account): void {
    account.viewIsStale = true
    if (account.flows || this.#watchers) this.#followChange(account)
    if (this.#emitter.listenerCount('change') > 0) this.post('change', account.player)
  }

  /** Ends a change to an account with a `change` event. */
  sendChange(account: Account): void {
    this.postChange(account)
    this.finish()
  }

  /** Ends a credit with a `change` and a `gain` event, unless nothing arrived. */
  sendGain(account: Account, gain: Gain<string, unknown>): void {
    if (gain.amount > 0) {
      this.postChange(account)
      this.send('gain', gain)
    } else if (account.flows) this.#followChange(account) // The fraction may have grown.
  }

  /** Returns a function that takes the watcher away again. */
  watch(watcher: Watcher): () => void {
    this.#watchers = [...(this.#watchers ?? []), watcher]
    return () => {
      const others = this.#watchers?.filter((other) => other !== watcher)
      this.#watchers = others?.length ? others : undefined
    }
  }

  tellWatchers(player: number | undefined): void {
    for (const watcher of this.#watchers ?? []) {
      try {
        watcher(player)
      } catch (error) {
        this.fail(error)
      }
    }
  }

  #followChange(account: Account): void {
    account.viewIsStale = true
    account.flows?.plan()
    this.tellWatchers(account.player)
  }
}
