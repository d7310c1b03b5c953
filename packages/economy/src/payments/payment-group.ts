import { DeadlineHeap } from '@rtskit/common/time'
import { divideUp, fullPace, sliver } from '../flows/scale'
import type { Payment } from './payment'

/** The ticks in which a clock does some work at a pace, if it ever does. */
export function ticksFor(work: bigint, pace: bigint): bigint | undefined {
  if (work <= sliver) return 0n
  return pace ? divideUp(work, pace) : undefined
}

/**
 * One player's running payments that need the same resources. They always have the same pace, so
 * they share one clock of work done, and a change of pace touches none of them.
 */
export class PaymentGroup {
  /** The indexes of the resources that its payments need. */
  readonly needs: readonly number[]
  /** What they draw for each step of the clock, by the index of the resource. */
  readonly demand: bigint[] = []
  pace = fullPace
  clock = 0n
  readonly #unit: bigint
  /** By the reading of the clock at which each is finished. */
  readonly #payments = new DeadlineHeap<Payment, bigint>()

  constructor(needs: readonly number[], unit: bigint) {
    this.needs = needs
    this.#unit = unit
  }

  get size(): number {
    return this.#payments.size
  }

  add(payment: Payment): void {
    payment.since = this.clock
    this.#payments.schedule(payment, this.#endOf(payment), payment.order)
    this.#addDemand(payment, payment.rate)
  }

  /** The payment keeps the progress that it has made. */
  remove(payment: Payment): void {
    payment.progress = this.progressOf(payment)
    this.#payments.remove(payment)
    this.#addDemand(payment, -payment.rate)
  }

  progressOf({ progress, rate, since }: Payment): bigint {
    return progress + rate * (this.clock - since)
  }

  /** The first payment, if it has no more than a sliver left. */
  finished(): Payment | undefined {
    return this.#payments.due(this.clock + sliver)
  }

  /** The ticks until the first payment ends at the present pace, if it does. */
  ticksLeft(): bigint | undefined {
    return ticksFor((this.#payments.nextDeadline as bigint) - this.clock, this.pace)
  }

  /** How far the clock must still go for a payment to end. */
  workLeft(payment: Payment): bigint {
    return this.#endOf(payment) - this.clock
  }

  #endOf({ progress, rate, since }: Payment): bigint {
    return since + divideUp(this.#unit - progress, rate)
  }

  #addDemand({ amounts }: Payment, rate: bigint): void {
    for (const index of this.needs) {
      this.demand[index] = (this.demand[index] ?? 0n) + BigInt(amounts[index] as number) * rate
    }
  }
}
