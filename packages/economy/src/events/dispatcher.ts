import { Dispatcher } from '@rtskit/common/events'
import type { EventEmitter } from 'eventemitter3'
import type { Account } from '../accounts/account'
import type { EconomyEvents, Gain } from './types'

type Events = EconomyEvents<string, unknown>
type Emitter = Pick<EventEmitter<Events>, 'emit' | 'listenerCount'>

/** Tells listeners about changes to accounts, and makes the views of those accounts stale. */
export class EconomyDispatcher extends Dispatcher<Events> {
  readonly #emitter: Emitter

  constructor(emitter: Emitter) {
    super(emitter)
    this.#emitter = emitter
  }

  /** Queues a `change` event. Use it when more is still to change in the same call. */
  postChange(account: Account): void {
    account.viewIsStale = true
    if (this.#emitter.listenerCount('change') > 0) this.post('change', account.player)
  }

  /** Ends a change to an account with a `change` event. */
  sendChange(account: Account): void {
    this.postChange(account)
    this.finish()
  }

  /** Ends a credit with a `change` and a `gain` event, unless nothing arrived. */
  sendGain(account: Account, gain: Gain<string, unknown>): void {
    if (gain.amount === 0) return
    this.postChange(account)
    this.send('gain', Object.freeze(gain))
  }
}
