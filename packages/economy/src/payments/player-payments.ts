import type { Stock } from '../accounts/stock'
import { earlier, fullPace, type Scale } from '../flows/scale'
import type { Stream } from '../flows/stream'
import { durationOf, type Payment } from './payment'
import { PaymentGroup, ticksFor } from './payment-group'
import { sharePaces } from './share-paces'

/** The indexes of the resources that a payment needs. */
export function needsOf({ amounts }: Payment): number[] {
  const needs: number[] = []
  for (let i = 0; i < amounts.length; i++) if (amounts[i]) needs.push(i)
  return needs
}

/** One player's payments. Every resource that one of them needs must have a stream. */
export class PlayerPayments {
  /** Those that are fully paid and not yet ended. */
  readonly finished = new Set<Payment>()
  readonly #stocks: readonly Stock[]
  readonly #scale: Scale
  /** None is empty, and no result depends on their order. */
  #groups: PaymentGroup[] = []

  constructor(stocks: readonly Stock[], scale: Scale) {
    this.#stocks = stocks
    this.#scale = scale
  }

  /** The group of a running payment. One that is halted or finished has none. */
  groupOf(payment: Payment): PaymentGroup | undefined {
    return payment.heapIndex < 0 ? undefined : this.#find(needsOf(payment))
  }

  progressOf(payment: Payment): bigint {
    return this.groupOf(payment)?.progressOf(payment) ?? payment.progress
  }

  /** Takes in a payment that is new, or that `remove` has taken out. */
  add(payment: Payment): void {
    if (payment.finishedAt !== null) this.finished.add(payment)
    else if (payment.speed > 0) {
      const needs = needsOf(payment)
      const group = this.#find(needs) ?? new PaymentGroup(needs, this.#scale.unit)
      if (group.size === 0) this.#groups.push(group)
      payment.rate = this.#scale.progressRate(durationOf(payment))
      group.add(payment)
    }
  }

  remove(payment: Payment): void {
    this.finished.delete(payment)
    const group = this.groupOf(payment)
    group?.remove(payment)
    if (group?.size === 0) this.#dropEmptyGroups()
  }

  move(ticks: bigint): void {
    for (const group of this.#groups) group.clock += group.pace * ticks
  }

  /** Finishes the payments that have reached their end. `micros` is the present. */
  finishDue(micros: number): void {
    const { unit } = this.#scale
    for (const group of this.#groups) {
      for (let payment = group.finished(); payment; payment = group.finished()) {
        group.remove(payment)
        // Rounding leaves a sliver too much or too little. With it, the price is exact.
        const left = unit - payment.progress
        for (const i of group.needs)
          this.stream(i).spend(BigInt(payment.amounts[i] as number) * left)
        payment.progress = unit
        payment.finishedAt = micros
        this.finished.add(payment)
      }
    }
    this.#dropEmptyGroups()
  }

  /** Sets the paces, and each stream's `drawn`. Returns `true` if a pace has changed. */
  plan(): boolean {
    if (this.#groups.length === 0) return false
    const changed = sharePaces(
      this.#groups,
      this.#available((stream) => stream.isEmpty),
    )
    for (const { needs, demand, pace } of this.#groups) {
      for (const i of needs) this.stream(i).drawn += (demand[i] as bigint) * pace
    }
    return changed
  }

  /** The ticks until the first payment ends at the present paces, if one does. */
  ticksLeft(): bigint | undefined {
    let first: bigint | undefined
    for (const group of this.#groups) first = earlier(first, group.ticksLeft())
    return first
  }

  /**
   * A payment's pace, and the ticks until it ends at that pace. A crumb does not count as money:
   * the answer is the one that holds once it is gone. `ticksToEvent` is what is left of the plan.
   */
  outlook(payment: Payment, ticksToEvent: bigint): { pace: bigint; ticks: bigint | undefined } {
    const group = this.groupOf(payment)
    if (!group) return { pace: fullPace, ticks: undefined }
    const work = group.workLeft(payment)
    const workAfter = work - group.pace * ticksToEvent
    const hasCrumb = this.#stocks.some(({ stream }) => stream?.isCrumb)
    if (!hasCrumb || ticksFor(workAfter, 0n) === 0n) {
      return { pace: group.pace, ticks: ticksFor(work, group.pace) }
    }
    const copies = this.#groups.map(({ demand, pace }) => ({ demand, pace }))
    sharePaces(
      copies,
      this.#available((stream) => stream.isEmpty || stream.isCrumb),
    )
    const pace = copies[this.#groups.indexOf(group)]?.pace as bigint
    const ticks = ticksFor(workAfter, pace)
    return { pace, ticks: ticks && ticksToEvent + ticks }
  }

  stream(index: number): Stream {
    return this.#stocks[index]?.stream as Stream
  }

  /** What jobs may take of each resource that is out, by its index. */
  #available(isOut: (stream: Stream) => boolean): Map<number, bigint> {
    const available = new Map<number, bigint>()
    for (let i = 0; i < this.#stocks.length; i++) {
      const stream = this.stream(i)
      if (stream && isOut(stream)) available.set(i, stream.available(true))
    }
    return available
  }

  #find(needs: readonly number[]): PaymentGroup | undefined {
    return this.#groups.find(
      (group) => group.needs.length === needs.length && needs.every((i) => group.demand[i]),
    )
  }

  #dropEmptyGroups(): void {
    this.#groups = this.#groups.filter((group) => group.size > 0)
  }
}
