import { Clock, DeadlineHeap, toMillis } from '@rtskit/common/time'
import type { Stepping } from '@rtskit/common/timeline'
import type { Account } from '../accounts/account'
import type { EconomyDispatcher } from '../events/dispatcher'
import { type News, PlayerFlows } from './player-flows'
import { Scale, toTicks } from './scale'

/** The economy's clock, and the players who have flows, by the moment of their next event. */
export class FlowSchedule implements Stepping {
  readonly clock = new Clock()
  readonly scale: Scale
  readonly #events: EconomyDispatcher
  readonly #waiting = new DeadlineHeap<PlayerFlows>()
  /** The players who have `news`. */
  readonly #untold = new Set<PlayerFlows>()
  #driftingPlayers = 0
  /** Whether a balance has drifted in this step, up to `#driftCheckedAt`. */
  #hasDrifted = false
  #driftCheckedAt = 0
  #revisions = 0
  #tick = 0n
  #tickMicros = 0

  constructor(ratePeriod: number, events: EconomyDispatcher) {
    this.scale = new Scale(ratePeriod)
    this.#events = events
  }

  /** The present, in ticks. */
  get tick(): bigint {
    if (this.#tickMicros !== this.clock.micros) {
      this.#tickMicros = this.clock.micros
      this.#tick = toTicks(this.#tickMicros)
    }
    return this.#tick
  }

  /** Returns a player's flows at the present. It makes them if there are none. */
  open(account: Account): PlayerFlows {
    account.flows ??= new PlayerFlows(account, this)
    account.flows.sync()
    return account.flows
  }

  /** Ends a player's flows, with any news of them. */
  close(account: Account): void {
    const { flows } = account
    if (!flows) return
    flows.dueAt = Infinity
    this.update(flows, false)
    this.#untold.delete(flows)
    account.flows = undefined
  }

  /** Takes note of a player's new plan. */
  update(flows: PlayerFlows, isDrifting: boolean): void {
    if (flows.dueAt === Infinity) this.#waiting.remove(flows)
    else this.#waiting.schedule(flows, flows.dueAt, flows.account.player)
    if (isDrifting === flows.isDrifting) return
    this.#checkDrift()
    flows.isDrifting = isDrifting
    this.#driftingPlayers += isDrifting ? 1 : -1
  }

  /** Records that a player has had an event. Returns the list for the edges that it reached. */
  openNews(flows: PlayerFlows): News[] {
    this.#untold.add(flows)
    flows.account.viewIsStale = true
    this.#events.tellWatchers(flows.account.player)
    flows.news ??= []
    return flows.news
  }

  newRevision(): number {
    return ++this.#revisions
  }

  /** Works out every event that is due, and tells no listener. */
  catchUp(): void {
    const { micros } = this.clock
    for (let due = this.#waiting.due(micros); due; due = this.#waiting.due(micros)) due.sync()
  }

  nextDue(): number {
    return this.#untold.size > 0 ? this.clock.micros : this.#waiting.nextDeadline
  }

  runDue(): void {
    this.#postDue()
    this.#events.finish()
  }

  endStep(): void {
    this.#checkDrift()
    if (!this.#hasDrifted) return
    this.#hasDrifted = false
    this.#events.send('change', undefined)
  }

  advance(ms: number): void {
    const { clock } = this
    const end = clock.beginStep(ms)
    if (this.nextDue() > end) this.#endAt(end)
    else this.#events.transaction(() => this.#runUntil(end))
  }

  /** After a restore, the clock's jump is not drift. */
  forgetDrift(): void {
    this.#driftCheckedAt = this.clock.micros
    this.#hasDrifted = false
  }

  #runUntil(end: number): void {
    for (let due = this.nextDue(); due <= end; due = this.nextDue()) {
      this.clock.micros = due
      this.#postDue()
      this.#events.deliver()
    }
    this.#endAt(end)
  }

  #endAt(end: number): void {
    this.clock.micros = end
    this.endStep()
  }

  #postDue(): void {
    this.catchUp()
    const time = toMillis(this.clock.micros)
    // A read may have worked out some players early, and must not change the order.
    const untold = [...this.#untold].sort((a, b) => a.account.player - b.account.player)
    this.#untold.clear()
    for (const flows of untold) {
      const { player, layout } = flows.account
      this.#events.post('change', player)
      for (const [edge, index] of flows.news as News[]) {
        this.#events.post(edge, { player, resource: layout.resources[index] as string, time })
      }
      flows.news = undefined
    }
  }

  #checkDrift(): void {
    const { micros } = this.clock
    if (this.#driftingPlayers > 0 && micros !== this.#driftCheckedAt) this.#hasDrifted = true
    this.#driftCheckedAt = micros
  }
}
