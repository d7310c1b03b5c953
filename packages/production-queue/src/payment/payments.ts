import type { EntityId } from '@rtskit/common/host'
import { toMillis } from '@rtskit/common/time'
import type { Cost } from '../catalog/definitions'
import { addCosts, noCost, shareOf } from '../catalog/price'
import type { CheckedRules } from '../rules/read-rules'
import type { Job, Order, PaymentState, Player, Progress } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { SharedTreasury } from '../treasury/shared-treasury'
import type { PaymentStatus } from '../treasury/treasury'
import type { MoneyWatch } from './money-watch'

interface Parts {
  readonly rules: CheckedRules
  readonly treasury: CheckedTreasury
  readonly sharing: SharedTreasury
  readonly money: MoneyWatch
}

/** All money for jobs goes through here, whether they pay up front or as they work. */
export class Payments {
  readonly #parts: Parts
  /** Drawing jobs whose payments the treasury may lack, after a failure or a restore. */
  readonly #unconfirmed = new Set<Job>()

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** The first resource whose lack refuses an order, if any. Throws on an unknown resource. */
  findShortage({ player, price }: Order): string | undefined {
    const { rules, treasury } = this.#parts
    const resource = treasury.shortage(player.number, price.cost)
    return rules.isProgressive ? undefined : resource
  }

  /** Takes what an order pays at once. The result is `'due'` if the treasury declined. */
  charge({ player, price }: Order): PaymentState {
    const { rules, treasury } = this.#parts
    if (rules.isProgressive) return 'progressive'
    return treasury.charge(player.number, price.cost) ? 'paid' : 'due'
  }

  /** Tries to charge a repeat that could not be paid when it was ordered. */
  chargeDue(job: Job): boolean {
    if (!this.#tryCharge(job.payer, job.price.cost)) return false
    job.payment = 'paid'
    job.paid = job.price.cost
    return true
  }

  /** The first resource that such a repeat lacks. */
  findLacking({ payer, price }: Job): string | undefined {
    const { treasury } = this.#parts
    if (treasury.hasLeft(payer.number)) return undefined
    return treasury.attempt(() => treasury.shortage(payer.number, price.cost))
  }

  /** Sets how fast a job that pays as it works does so. The first call starts its payment. */
  drawAt(job: Job, speed: number): void {
    const { treasury, sharing, money } = this.#parts
    if (job.payment === 'drawing') {
      treasury.payments('setSpeed', job.key as EntityId, speed)
    } else if (job.payment === 'progressive' && job.progress?.phase === 'working') {
      job.payment = 'drawing'
      job.key = job.entity?.key ?? sharing.takeKey(job.id)
      this.#start(job)
    } else return
    money.setDrawing(job, true)
  }

  /** For a restore: follows a payment that should be in the treasury's own snapshot. */
  resume(job: Job): void {
    this.#parts.money.setDrawing(job, true)
    this.#unconfirmed.add(job)
  }

  /** Starts afresh each payment that the treasury turns out not to have. */
  restartLost(): void {
    if (this.#unconfirmed.size > 0) this.#restartUnconfirmed()
  }

  /** How far a job's payment has come, if it is drawing. */
  statusOf({ key }: Job): PaymentStatus | undefined {
    return key === undefined ? key : this.#parts.treasury.payments('read', key)
  }

  /** The whole part of all that has been paid for a job. */
  paidFor(job: Job): Cost {
    const drawn = this.statusOf(job)?.paid
    return drawn ? addCosts(job.paid, drawn) : job.paid
  }

  /** Closes a payment that is complete. */
  finish(job: Job): void {
    this.#end(job, 0)
    job.payment = 'paid'
    job.paid = job.price.cost
  }

  /** Lets a site's new owner pay the rest of it. The caller then calls `drawAt`. */
  changePayer(job: Job, payer: Player): void {
    if (job.payment !== 'drawing') return
    const progress = job.progress as Progress
    const { progress: done = 0, paid = noCost } = this.statusOf(job) ?? {}
    // The old owner keeps the fraction that was drawn, so that the parts add up to the price.
    this.#end(job, 1)
    if (this.#tryCharge(job.payer, paid)) {
      job.deposits = [...(job.deposits ?? []), { payer: job.payer, paid: addCosts(noCost, paid) }]
      job.paid = addCosts(job.paid, paid)
    }
    progress.left *= 1 - done
    job.payment = 'progressive'
    job.payer = payer
  }

  /** Gives a share of what was paid, if any, back to those who paid. Returns what `payer` got. */
  refund(job: Job, share: number | undefined): Cost {
    if (job.payment === 'paid' && !job.deposits) return this.#giveBack(job.payer, job.paid, share)
    let own = job.paid
    for (const { payer, paid } of job.deposits ?? []) {
      own = addCosts(own, paid, -1)
      this.#giveBack(payer, paid, share)
    }
    if (job.payment !== 'drawing') return this.#giveBack(job.payer, own, share)
    job.paid = this.paidFor(job)
    const refund = this.#end(job, share ?? 0)
    return share === undefined ? noCost : refund
  }

  #tryCharge({ number }: Player, cost: Cost): boolean {
    const { treasury } = this.#parts
    return (
      !treasury.hasLeft(number) && treasury.attempt(() => treasury.charge(number, cost)) === true
    )
  }

  #restartUnconfirmed(): void {
    const jobs = [...this.#unconfirmed]
    this.#unconfirmed.clear()
    for (const job of jobs) if (!this.statusOf(job)) this.#start(job)
  }

  #giveBack(payer: Player, paid: Cost, share: number | undefined): Cost {
    if (share === undefined || payer.isRemoved) return noCost
    return this.#parts.treasury.debts.refund(payer.number, shareOf(paid, share))
  }

  #start(job: Job): void {
    if (this.#parts.treasury.hasLeft(job.payer.number)) return
    const { left, speed, isHalted, phase } = job.progress as Progress
    this.#parts.treasury.payments('start', job.key as EntityId, {
      owner: job.payer.number,
      cost: job.paid === noCost ? job.price.cost : addCosts(job.price.cost, job.paid, -1),
      time: toMillis(left),
      speed: isHalted || phase !== 'working' ? 0 : speed,
    })
    if (!this.statusOf(job)) this.#unconfirmed.add(job)
  }

  #end(job: Job, share: number): Cost {
    const { treasury, sharing, money } = this.#parts
    const key = job.key as EntityId
    money.setDrawing(job, false)
    this.#unconfirmed.delete(job)
    if (!job.entity) sharing.releaseKey(key)
    job.key = undefined
    return treasury.debts.endPayment(key, share)
  }
}
