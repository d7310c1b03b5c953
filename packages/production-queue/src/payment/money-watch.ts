import type { EntityId } from '@rtskit/common/host'
import { type Agenda, type Clock, DeadlineHeap, type Scheduled } from '@rtskit/common/time'
import type { Cost } from '../catalog/definitions'
import type { Job, Progress } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { TreasuryClock } from '../treasury/treasury-clock'

/** One player's repeats that wait for the same cost, so that one question answers for them all. */
interface Line {
  readonly cost: Cost
  /** By ticket. */
  readonly waiters: DeadlineHeap<Progress>
}

/** A player who has jobs that draw money, or repeats that wait for it. */
interface Watched extends Scheduled {
  readonly number: number
  /** By the text of the cost. */
  readonly lines: Map<string, Line>
  /** By key. */
  readonly drawing: Map<EntityId, Job>
  /** The jobs whose payments are complete, and which are in the agenda. */
  readonly finishing: Set<Job>
  /** The revision of the paces that views were last built with, or `NaN` if none was built. */
  revision: number
}

interface Parts {
  readonly clock: Clock
  readonly treasury: CheckedTreasury
  readonly treasuryClock: TreasuryClock
}

/**
 * Learns when payments end or change pace, and when a waiting repeat can be paid. It asks only about
 * players whose money has changed, unless the treasury cannot tell it who those are.
 */
export class MoneyWatch {
  readonly #parts: Parts
  readonly #players = new Map<number, Watched>()
  readonly #changed = new Set<Watched>()
  /** Players by the time at which they can first pay for a repeat. */
  readonly #affording = new DeadlineHeap<Watched>()
  /** Players who could not pay when expected. They wait for the next step, or for new money. */
  readonly #postponed = new Set<Watched>()
  #hasPaceChanged = false
  #stopWatching: (() => void) | undefined

  constructor(parts: Parts) {
    this.#parts = parts
  }

  get isIdle(): boolean {
    return this.#players.size === 0
  }

  addWaiter(progress: Progress): void {
    const { payer, price } = progress.job
    const { lines } = this.#touch(payer.number)
    const text = JSON.stringify(price.cost)
    const line = lines.get(text) ?? { cost: price.cost, waiters: new DeadlineHeap() }
    lines.set(text, line)
    line.waiters.schedule(progress, progress.ticket, 0)
  }

  removeWaiter(progress: Progress): void {
    const { payer, price } = progress.job
    const { lines } = this.#touch(payer.number)
    const text = JSON.stringify(price.cost)
    const { waiters } = lines.get(text) as Line
    waiters.remove(progress)
    if (waiters.size === 0) lines.delete(text)
  }

  /** Follows a job's payment or, with `isDrawing` false, forgets it. The job has left the agenda. */
  setDrawing(job: Job, isDrawing: boolean): void {
    const { drawing, finishing } = this.#touch(job.payer.number)
    finishing.delete(job)
    if (isDrawing) drawing.set(job.key as EntityId, job)
    else drawing.delete(job.key as EntityId)
  }

  /** Notes that a view now shows a player's paces, and returns their revision. */
  viewRevision(number: number): number {
    const revision = this.#parts.treasury.payments('revision', number) ?? Number.NaN
    const player = this.#players.get(number)
    if (player && Number.isNaN(player.revision)) player.revision = revision
    return revision
  }

  /** Puts fully paid jobs in the agenda. Returns when there is next something else to do, in µs. */
  check(agenda: Agenda<Progress>): number {
    return this.isIdle ? Infinity : this.#checkPlayers(agenda)
  }

  /** The earliest time, in µs, at which the treasury may end a payment or change its pace. */
  nextPaymentChange(): number {
    const { clock, treasury, treasuryClock } = this.#parts
    if (this.isIdle || !treasuryClock.isNeeded) return Infinity
    return Math.max(treasuryClock.toOwn(treasury.nextDue), clock.micros)
  }

  /** Returns `true` once for each time that the views of drawing jobs have become stale. */
  takePaceChange(): boolean {
    const hasChanged = this.#hasPaceChanged
    this.#hasPaceChanged = false
    return hasChanged
  }

  /** Has `charge` pay for the longest waiter that the first due player can afford, and returns it. */
  nextPaid(charge: (job: Job) => boolean): Progress | undefined {
    const player = this.#affording.due(this.#parts.clock.micros)
    if (!player) return undefined
    const waiters = [...player.lines.values()]
      .map(({ waiters }) => waiters.due(Infinity) as Progress)
      .sort((a, b) => a.ticket - b.ticket)
    const paid = waiters.find(({ job }) => charge(job))
    this.#affording.remove(player)
    if (!paid) this.#postponed.add(player)
    return paid
  }

  endStep(): void {
    if (this.isIdle) return
    for (const player of this.#postponed) this.#changed.add(player)
    this.#postponed.clear()
  }

  /** Stops the treasury's calls. */
  close(): void {
    this.#stopWatching?.()
    this.#stopWatching = undefined
  }

  #touch(number: number): Watched {
    const player = this.#players.get(number) ?? {
      heapIndex: -1,
      number,
      lines: new Map(),
      drawing: new Map(),
      finishing: new Set(),
      revision: Number.NaN,
    }
    this.#players.set(number, player)
    this.#changed.add(player)
    return player
  }

  #noteChange(number: number | undefined): void {
    const player = this.#players.get(number as number)
    if (player) this.#changed.add(player)
    else if (number === undefined) for (const any of this.#players.values()) this.#changed.add(any)
  }

  #checkPlayers(agenda: Agenda<Progress>): number {
    const { clock, treasury } = this.#parts
    // It begins late and ends early, because it adds a call to each credit in the treasury.
    this.#stopWatching ??= treasury.payments('watch', (number) => this.#noteChange(number))
    treasury.payments('catchUp')
    if (!this.#stopWatching) {
      for (const player of this.#players.values())
        if (!this.#postponed.has(player)) this.#changed.add(player)
    }
    if (this.#changed.size > 0) {
      for (const player of this.#changed) this.#checkPlayer(player, agenda)
      this.#changed.clear()
    }
    if (this.isIdle) {
      this.close()
      this.#hasPaceChanged = false
    }
    return this.#hasPaceChanged ? clock.micros : this.#affording.nextDeadline
  }

  #checkPlayer(player: Watched, agenda: Agenda<Progress>): void {
    const { number, lines, drawing } = player
    let affordsAt = Infinity
    for (const { cost } of lines.values())
      affordsAt = Math.min(affordsAt, this.#affordsAt(number, cost))
    if (affordsAt < Infinity) this.#affording.schedule(player, affordsAt, number)
    else this.#affording.remove(player)

    if (drawing.size > 0) {
      this.#checkPayments(player, agenda)
    } else if (lines.size === 0) {
      this.#players.delete(number)
      this.#postponed.delete(player)
    }
  }

  #affordsAt(number: number, cost: Cost): number {
    const { clock, treasury } = this.#parts
    const time = treasury.payments('affordsAt', number, cost)
    if (time !== undefined)
      return clock.micros + Math.max(Math.round((time - treasury.now) * 1000), 0)
    const canPay = treasury.attempt(() => treasury.shortage(number, cost) === undefined)
    return canPay ? clock.micros : Infinity
  }

  #checkPayments(player: Watched, agenda: Agenda<Progress>): void {
    const { treasury, treasuryClock } = this.#parts
    const { number, drawing, finishing } = player
    const revision = treasury.payments('revision', number) ?? player.revision
    if (revision !== player.revision && !Number.isNaN(player.revision)) this.#hasPaceChanged = true
    player.revision = revision
    // Asking again after each of many jobs that end together would take quadratic time.
    if (finishing.size > 0) return
    for (const key of treasury.payments('finished', number) ?? []) {
      const progress = drawing.get(key)?.progress
      const status =
        progress?.phase === 'working' && !progress.isHalted && treasury.payments('read', key)
      if (!status) continue
      finishing.add(progress.job)
      agenda.schedule(progress, treasuryClock.toOwn(status.endsAt), progress.job.tech.index)
    }
  }
}
