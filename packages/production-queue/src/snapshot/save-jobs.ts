import type { Cost } from '../catalog/definitions'
import { hasLane, hasStarted } from '../queues/progress'
import type { Job, Player, Progress } from '../state/records'
import { type AddedTables, addRow, type Layout } from './layout'

/** Returns the place of a cost in the snapshot's `costs`. */
export type PlaceCost = (cost: Cost) => number

function savePayer({ number, isRemoved }: Player): number {
  return isRemoved ? -1 - number : number
}

/** Adds rows for what only some jobs have. */
function saveDetails(job: Job, jobs: number, tables: AddedTables, place: PlaceCost): void {
  const { id, key, entity, queue, moreUnits, terms, payment, deposits } = job
  if (queue.shared) addRow(tables.shared, { jobs, ids: queue.shared.id })
  if (moreUnits) for (const unit of moreUnits) addRow(tables.moreUnits, { jobs, ids: unit.id })
  if (terms) {
    const { cost, time = null } = terms.price ?? {}
    addRow(tables.terms, {
      jobs,
      counts: terms.count,
      costs: cost ? place(cost) : null,
      times: time,
    })
  }
  if (payment !== 'paid') addRow(tables.unpaid, { jobs, states: payment })
  if (key !== undefined && key !== id && !entity)
    addRow(tables.keys, { ids: id, keys: String(key) })
  if (!deposits) return
  for (const { payer, paid } of deposits)
    addRow(tables.deposits, { jobs, payers: savePayer(payer), paid: place(paid) })
}

function saveProgress(jobs: readonly Job[], rows: number[], now: number): Layout['progress'] {
  const all = rows.map((row) => jobs[row]?.progress as Progress)
  // A job that starts in the moment in which the last one ended takes over that one's lag.
  const keepsTime = (progress: Progress): boolean =>
    hasStarted(progress) || (progress.since === now && progress.lag > 0)
  return {
    jobs: rows,
    phases: all.map((progress) => progress.phase),
    speeds: all.map((progress) => (hasLane(progress) ? progress.speed : 0)),
    left: all.map((progress) => progress.left),
    since: all.map((progress) => (keepsTime(progress) ? progress.since : 0)),
    lags: all.map((progress) => (keepsTime(progress) ? progress.lag : 0)),
    retryAt: all.map((progress) => (progress.phase === 'exit-blocked' ? progress.retryAt : 0)),
    tickets: all.map((progress) => (hasLane(progress) ? progress.ticket : 0)),
  }
}

export function saveJobs(
  jobs: readonly Job[],
  now: number,
  tables: AddedTables,
  place: PlaceCost,
): Pick<Layout, 'jobs' | 'progress'> {
  const rowsWithProgress: number[] = []
  jobs.forEach((job, row) => {
    if (job.progress) rowsWithProgress.push(row)
    saveDetails(job, row, tables, place)
  })
  return {
    jobs: {
      ids: jobs.map((job) => job.id),
      kinds: jobs.map((job) => job.kind),
      types: jobs.map((job) => job.tech.name),
      producers: jobs.map((job) => job.producerId ?? null),
      payers: jobs.map((job) => savePayer(job.payer)),
      paid: jobs.map((job) => place(job.price.cost)),
      times: jobs.map((job) => job.price.time),
      levels: jobs.map((job) => job.level ?? 0),
      tags: jobs.map((job) => (job.tag === undefined ? null : [job.tag])),
    },
    progress: saveProgress(jobs, rowsWithProgress, now),
  }
}
