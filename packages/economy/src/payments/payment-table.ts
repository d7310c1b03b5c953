import {
  checkNonNegative,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  numberInRange,
  reject,
  withoutNegativeZero,
} from '@rtskit/common/checks'
import { checkEntityId, type EntityId } from '@rtskit/common/host'
import { maxTime, toMillis } from '@rtskit/common/time'
import type { Account } from '../accounts/account'
import type { Accounts } from '../accounts/accounts'
import { Ledger } from '../accounts/ledger'
import type { EconomyDispatcher } from '../events/dispatcher'
import { eventMicros, fullPace } from '../flows/scale'
import type { FlowSchedule } from '../flows/schedule'
import { byResource, type Cost, type ResourceList } from '../rules/resources'
import { affordsAt } from './affords-at'
import { durationOf, newPayment, type Payment } from './payment'
import { needsOf, type PlayerPayments } from './player-payments'
import type { PaymentEntry, PaymentStatus, Payments } from './types'

const entryKeys: KnownKeys<PaymentEntry> = {
  owner: 'number',
  cost: 'object',
  time: 'number',
  speed: 'number',
}

function toSpeed(speed: number): number {
  checkNonNegative(speed, 'speed')
  return withoutNegativeZero(speed)
}

/** Every payment, by its id. */
export class PaymentTable<Resource extends string = string> implements Payments<Resource> {
  readonly #resources: ResourceList<Resource>
  readonly #accounts: Accounts
  readonly #schedule: FlowSchedule
  readonly #events: EconomyDispatcher
  #payments = new Ledger<Payment<Account>>()
  #nextOrder = 0

  constructor(
    resources: ResourceList<Resource>,
    accounts: Accounts,
    schedule: FlowSchedule,
    events: EconomyDispatcher,
  ) {
    this.#resources = resources
    this.#accounts = accounts
    this.#schedule = schedule
    this.#events = events
  }

  get ledger(): Ledger<Payment<Account>> {
    return this.#payments
  }

  start(id: EntityId, entry: PaymentEntry<Resource>): void {
    this.#events.checkWritable()
    checkEntityId(id, 'id')
    if (this.#payments.get(id)) reject('id', 'an id that no payment has', id)
    checkRecord(entry, 'entry')
    checkSpelling(entry, entryKeys, 'entry')
    const cost = this.#resources.amountsOf(entry.cost).map(withoutNegativeZero)
    const time = numberInRange(entry.time, 0, maxTime, 'time')
    const speed = toSpeed(entry.speed ?? 1)
    const owner = this.#accounts.get(entry.owner, 'owner')
    const payment = newPayment(id, owner, cost, time, speed, this.#nextOrder++)
    this.#payments.add(payment)
    this.#begin(payment)
    this.#events.sendChange(owner)
  }

  setSpeed(id: EntityId, speed: number): void {
    this.#events.checkWritable()
    const checked = toSpeed(speed)
    const payment = this.#find(id)
    if (!payment || payment.speed === checked) return
    const payments = this.#paymentsOf(payment.owner)
    if (payment.finishedAt !== null) return
    payments.remove(payment)
    payment.speed = checked
    payments.add(payment)
    this.#events.sendChange(payment.owner)
  }

  read(id: EntityId): PaymentStatus<Resource> | undefined {
    const payment = this.#find(id)
    if (!payment) return undefined
    const flows = this.#schedule.open(payment.owner)
    const { scale } = this.#schedule
    const payments = flows.openPayments()
    const progress = payments.progressOf(payment)
    const { pace: exactPace, ticks } = payments.outlook(payment, flows.ticksToEvent)
    const pace = Number(exactPace) / Number(fullPace)
    const end = ticks === undefined ? Infinity : eventMicros(flows.tick + ticks)
    return {
      progress: Number(progress) / scale.roughUnit,
      pace,
      duration: toMillis(durationOf(payment) / (pace || 1)),
      endsAt: toMillis(payment.finishedAt ?? end),
      paid: this.#costOf(payment, (_, price) =>
        payment.finishedAt === null ? scale.whole(BigInt(price) * progress) : price,
      ),
    }
  }

  end(id: EntityId, refundShare = 0): Cost<Resource> {
    this.#events.checkWritable()
    const share = numberInRange(refundShare, 0, 1, 'refundShare')
    const payment = this.#find(id)
    if (!payment) return {}
    const { scale } = this.#schedule
    const payments = this.#paymentsOf(payment.owner)
    const wasRunning = payment.heapIndex >= 0
    payments.remove(payment)
    this.#payments.clear(payment)
    const refunded = this.#costOf(payment, (index, price) => {
      if (share === 0) return 0
      const refund = scale.shareOf(BigInt(price) * payment.progress, share)
      payments.stream(index).spend(-refund)
      return scale.whole(refund)
    })
    if (wasRunning || share > 0) this.#events.sendChange(payment.owner)
    return refunded
  }

  finished(player: number): readonly EntityId[] {
    const flows = this.#accounts.find(player)?.flows
    flows?.sync()
    return [...(flows?.payments?.finished ?? [])]
      .sort((a, b) => (a.finishedAt as number) - (b.finishedAt as number) || a.order - b.order)
      .map(({ id }) => id)
  }

  revision(player: number): number {
    const account = this.#accounts.find(player)
    this.catchUp()
    return account ? (account.flows?.revision ?? 0) : -1
  }

  affordsAt(player: number, cost: Cost<Resource>): number {
    const amounts = this.#resources.amountsOf(cost)
    if (!this.#accounts.find(player)) return Infinity
    return toMillis(affordsAt(this.#accounts.get(player), amounts, this.#schedule.clock.micros))
  }

  watch(watcher: (player?: number) => void): () => void {
    if (typeof watcher !== 'function') reject('watcher', 'a function', watcher)
    return this.#events.watch(watcher)
  }

  catchUp(): void {
    this.#schedule.catchUp()
  }

  /** Replaces every payment. Their `order` must be their row, and the caller then plans again. */
  restore(payments: Ledger<Payment<Account>>): void {
    this.#payments = payments
    this.#nextOrder = payments.entries().length
    for (const payment of payments.entries()) this.#begin(payment)
  }

  #find(id: EntityId): Payment<Account> | undefined {
    checkEntityId(id, 'id')
    return this.#payments.get(id)
  }

  #begin(payment: Payment<Account>): void {
    const flows = this.#schedule.open(payment.owner)
    for (const index of needsOf(payment)) flows.openStream(index)
    flows.openPayments().add(payment)
  }

  /** A player's payments, at the present. */
  #paymentsOf(owner: Account): PlayerPayments {
    return this.#schedule.open(owner).openPayments()
  }

  /** Makes a cost with one amount for each resource that a payment needs. */
  #costOf(payment: Payment, amountOf: (index: number, price: number) => number): Cost<Resource> {
    const needs = needsOf(payment)
    const names = needs.map((index) => this.#resources.names[index] as Resource)
    return byResource(names, (_, i) => {
      const index = needs[i] as number
      return amountOf(index, payment.amounts[index] as number)
    })
  }
}
