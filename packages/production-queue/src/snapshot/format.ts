import type { EntityId } from '@rtskit/common/host'
import { type Snapshot, SnapshotFormat } from '@rtskit/common/snapshot'
import { kinds } from '../kinds/all-kinds'
import { addRow, emptyTables, type Format1, type Layout } from './layout'
import { format1Shape, format2Shape } from './shapes'

/** The whole state of a {@link Production}, as plain data that survives `JSON.stringify`. */
export type ProductionSnapshot = Snapshot<'production'>

const format1 = /* @__PURE__ */ new SnapshotFormat<Format1>({
  kind: 'production',
  version: 1,
  shape: format1Shape,
})

/** The row of the first job of each queue, by the id of its producer or site. */
function findHeads({ jobs }: Format1): Map<EntityId | null | undefined, number> {
  const heads = new Map<EntityId | null | undefined, number>()
  jobs.kinds.forEach((kind, row) => {
    const holder = kinds[kind].hasOwnQueue ? jobs.ids[row] : jobs.producers[row]
    if (!heads.has(holder)) heads.set(holder, row)
  })
  return heads
}

function migrate(earlier: unknown): Layout {
  const old = format1.read(earlier)
  const { ids, phases, speeds, paused, repeat, left, since, retryAt, tickets } = old.queues
  const queues = { ids, speeds, paused, repeat, lags: ids.map(() => 0) }
  const layout: Layout = {
    ...old,
    version: 2,
    catalog: null,
    treasuryOffset: null,
    queues,
    ...emptyTables(),
  }
  const heads = findHeads(old)
  phases.forEach((phase, row) => {
    const job = heads.get(ids[row])
    // The loader refuses a queue and its jobs if they disagree.
    if (phase === 'idle' || job === undefined) return
    addRow(layout.progress, {
      jobs: job,
      phases: phase,
      speeds: speeds[row] as number,
      left: (phase === 'food-blocked' ? old.jobs.times[job] : left[row]) as number,
      since: since[row] as number,
      lags: 0,
      retryAt: retryAt[row] as number,
      tickets: tickets[row] as number,
    })
  })
  return layout
}

export const format: SnapshotFormat<Layout> = /* @__PURE__ */ new SnapshotFormat<Layout>({
  kind: 'production',
  version: 2,
  shape: format2Shape,
  migrate,
})
