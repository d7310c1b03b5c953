import type { Clock, Scheduled } from '@rtskit/common/time'
import type { AccountLayout } from '../accounts/layout'
import type { Stock } from '../accounts/stock'
import { PlayerPayments } from '../payments/player-payments'
import { eventMicros, type Scale } from './scale'
import { type Edge, Stream } from './stream'

/** An edge that a balance has reached, with the index of its resource. */
export type News = readonly [edge: Edge, resource: number]

/** The parts of an `Account` that its flows use. */
interface FlowOwner {
  readonly player: number
  readonly layout: AccountLayout
  readonly stocks: readonly Stock[]
  viewIsStale: boolean
  stock(index: number): Stock
}

/** The parts of the `FlowSchedule` that one player's flows use. */
interface Schedule {
  readonly clock: Clock
  readonly scale: Scale
  readonly tick: bigint
  newRevision(): number
  update(flows: PlayerFlows, isDrifting: boolean): void
  openNews(flows: PlayerFlows): News[]
}

/**
 * Everything of one player's that moves with time. Between two events it follows one plan, in
 * which every balance is a straight line. Call `sync` before a read or a change, and `plan` after
 * a change.
 */
export class PlayerFlows implements Scheduled {
  heapIndex = -1
  readonly account: FlowOwner
  readonly #schedule: Schedule
  payments: PlayerPayments | undefined
  /** The tick at which the balances are true. It is the present, or within `sameMoment` after it. */
  tick: bigint
  /** Changes whenever a pace does. */
  revision: number
  isDrifting = false
  /** Set while listeners have yet to hear of an event at the present moment. */
  news: News[] | undefined
  /** When the plan ends, in µs and in ticks. */
  dueAt = Infinity
  #dueTick = 0n

  constructor(account: FlowOwner, schedule: Schedule) {
    this.account = account
    this.#schedule = schedule
    this.tick = schedule.tick
    this.revision = schedule.newRevision()
  }

  /** The ticks until the plan ends. It has no meaning while `dueAt` is `Infinity`. */
  get ticksToEvent(): bigint {
    return this.#dueTick - this.tick
  }

  /** Returns the stream of a resource, which it makes if there is none. */
  openStream(index: number): Stream {
    const stock = this.account.stock(index)
    stock.stream ??= new Stream(stock, this.#schedule.scale)
    return stock.stream
  }

  openPayments(): PlayerPayments {
    this.payments ??= new PlayerPayments(this.account.stocks, this.#schedule.scale)
    return this.payments
  }

  /** Brings the balances to the present, through any events on the way. It tells no listener. */
  sync(): void {
    const schedule = this.#schedule
    while (this.dueAt <= schedule.clock.micros) this.#runEvent()
    this.#moveTo(schedule.tick)
  }

  plan(): void {
    const { account, payments } = this
    for (const { stream } of account.stocks) stream?.beginPlan()
    if (payments?.plan()) this.revision = this.#schedule.newRevision()
    let ticks = payments?.ticksLeft()
    let isDrifting = false
    for (const { stream } of account.stocks) {
      if (!stream) continue
      ticks = stream.finishPlan(ticks)
      isDrifting ||= stream.isDrifting
    }
    this.#dueTick = ticks === undefined ? 0n : this.tick + ticks
    this.dueAt = ticks === undefined ? Infinity : eventMicros(this.#dueTick)
    this.#schedule.update(this, isDrifting)
  }

  #moveTo(tick: bigint): void {
    if (tick <= this.tick) return
    const ticks = tick - this.tick
    this.tick = tick
    for (const { stream } of this.account.stocks) stream?.move(ticks)
    this.payments?.move(ticks)
    this.account.viewIsStale = true
  }

  #runEvent(): void {
    this.#moveTo(this.#dueTick)
    this.payments?.finishDue(this.dueAt)
    const news = this.#schedule.openNews(this)
    const { stocks } = this.account
    for (let i = 0; i < stocks.length; i++) {
      const edge = stocks[i]?.stream?.reachEdge()
      if (edge) news.push([edge, i])
    }
    this.plan()
  }
}
