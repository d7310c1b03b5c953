import { addCosts, noCost } from '../catalog/price'
import { setStatus } from '../entities/entity'
import { kinds } from '../kinds/all-kinds'
import type { Entity, PaymentState } from '../state/records'
import type { Loading } from './loading'

function loadMoreUnits(loading: Loading): void {
  for (const row of loading.snapshot.moreUnits.ids.keys()) {
    const job = loading.job('moreUnits', row)
    const unit = loading.entity('moreUnits', row)
    const { repeats, canBeMaking } = kinds[job.kind]
    if (!repeats || !canBeMaking?.(unit) || unit.type !== job.tech || unit.player !== job.payer)
      loading.refuse('moreUnits', 'ids', row, 'a unit that fits the job')
    setStatus(unit, 'queued')
    job.moreUnits ??= []
    job.count = 1 + (job.moreUnits as Entity[]).push(unit)
  }
}

function loadPayments(loading: Loading): void {
  const { snapshot, state, setup } = loading
  const { unpaid, deposits, progress } = snapshot
  const rowsWithProgress = new Set(unpaid.jobs.length > 0 ? progress.jobs : [])
  unpaid.states.forEach((payment: PaymentState, row) => {
    const job = loading.job('unpaid', row)
    job.payment = payment
    job.paid = noCost
    if (payment === 'due') return
    if (!setup.treasury.hasPayments)
      loading.refuse('unpaid', 'states', row, '"due", as the treasury has no payments')
    state.treasuryClock.isNeeded = true
    if (payment !== 'drawing') return
    if (!rowsWithProgress.has(unpaid.jobs[row] as number))
      loading.refuse('unpaid', 'jobs', row, 'a job that has progress')
    job.key = loading.keys.get(job.id) ?? job.id
    state.payments.resume(job)
  })
  deposits.payers.forEach((payer, row) => {
    const job = loading.job('deposits', row)
    const paid = loading.cost('deposits', 'paid', row, deposits.paid[row])
    job.deposits = [...(job.deposits ?? []), { payer: loading.payer(payer), paid }]
    if (job.payment !== 'paid') job.paid = addCosts(job.paid, paid)
  })
}

/** Loads what only some jobs have: more units, terms and unfinished payments. */
export function loadJobDetails(loading: Loading): void {
  const { shared, terms } = loading.snapshot
  for (const row of shared.jobs.keys()) loading.job('shared', row)
  terms.counts.forEach((count, row) => {
    loading.job('terms', row).terms = { count, price: loading.ownPrice('terms', row) }
  })
  loadMoreUnits(loading)
  loadPayments(loading)
}
