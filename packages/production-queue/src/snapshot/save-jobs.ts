import type { Cost } from '../catalog/definitions'
import { hasLane, hasStarted } from '../queues/progress'
import type { Job, Player, Progress } from '../state/records'
import { type AddedTables, addRow, type Layout } from './layout'

/** Returns the place of a cost in the snapshot's `costs`. */
export type PlaceCost = (cost: Cost) => number

type Writable<Table> = {
  [Column in keyof Table]: Table[Column] extends readonly (infer Cell)[] ? Cell[] : never
}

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

function saveJob(job: Job, row: number, saved: Writable<Layout['jobs']>, place: PlaceCost): void {
  saved.ids[row] = job.id
  saved.kinds[row] = job.kind
  saved.types[row] = job.tech.name
  saved.producers[row] = job.producerId ?? null
  saved.payers[row] = savePayer(job.payer)
  saved.paid[row] = place(job.price.cost)
  saved.times[row] = job.price.time
  saved.levels[row] = job.level ?? 0
  saved.tags[row] = job.tag === undefined ? null : [job.tag]
}

function saveProgress(
  progress: Progress,
  job: number,
  now: number,
  saved: Writable<Layout['progress']>,
): void {
  const { phase, since, lag } = progress
  const isInLane = hasLane(progress)
  // A job that starts in the moment in which the last one ended takes over that one's lag.
  const keepsTime = hasStarted(progress) || (since === now && lag > 0)
  saved.jobs.push(job)
  saved.phases.push(phase)
  saved.speeds.push(isInLane ? progress.speed : 0)
  saved.left.push(progress.left)
  saved.since.push(keepsTime ? since : 0)
  saved.lags.push(keepsTime ? lag : 0)
  saved.retryAt.push(phase === 'exit-blocked' ? progress.retryAt : 0)
  saved.tickets.push(isInLane ? progress.ticket : 0)
}

/** Returns the table of jobs, and adds to the tables that refer to it. */
export function saveJobs(
  jobs: readonly Job[],
  now: number,
  tables: AddedTables,
  place: PlaceCost,
): Layout['jobs'] {
  const { length } = jobs
  const saved = {
    ids: new Array(length),
    kinds: new Array(length),
    types: new Array(length),
    producers: new Array(length),
    payers: new Array(length),
    paid: new Array(length),
    times: new Array(length),
    levels: new Array(length),
    tags: new Array(length),
  }
  const progress = tables.progress as Writable<Layout['progress']>
  for (let row = 0; row < length; row++) {
    const job = jobs[row] as Job
    saveJob(job, row, saved, place)
    if (job.progress) saveProgress(job.progress, row, now, progress)
    saveDetails(job, row, tables, place)
  }
  return saved
}
