import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import type { Setup } from '../options/read-setup'
import { hasStarted } from '../queues/progress'
import { listJobs } from '../queues/queue'
import type { ProductionState } from '../state/create-state'
import type { Job, Player, Queue, Tally } from '../state/records'
import type { Layout } from './layout'
import { saveUnsentFood } from './unsent-food'

/** Returns the place of a cost in the snapshot's `costs`. */
type PlaceCost = (cost: Cost) => number

/** Adds each different cost to `costs` once. Most are shared objects, which are quick to find. */
function createCostPlacer(costs: Cost[]): PlaceCost {
  const places = new Map<Cost | string, number>()
  return (cost) => {
    let place = places.get(cost)
    if (place === undefined) {
      const text = JSON.stringify(cost)
      place = places.get(text) ?? costs.length
      costs[place] ??= cost
      places.set(cost, place).set(text, place)
    }
    return place
  }
}

/** The lag that the head has, or that a job would get if it started now. */
function lagOf({ head, spareProgress }: Queue, now: number): number {
  const progress = head?.progress ?? spareProgress
  if (!progress) return 0
  return hasStarted(head?.progress) || progress.since === now ? progress.lag : 0
}

function isLikeNew(queue: Queue, now: number): boolean {
  const { head, speed, paused, repeat } = queue
  return !head && speed === 1 && !paused && !repeat && lagOf(queue, now) === 0
}

/** A number that has no effect in the head's phase is saved as 0. */
function saveQueues(queues: readonly Queue[], now: number): Layout['queues'] {
  const heads = queues.map((queue) => queue.head?.progress)
  const lags = queues.map((queue) => lagOf(queue, now))
  return {
    ids: queues.map((queue) => queue.holder.id),
    phases: heads.map((head) => head?.phase ?? 'idle'),
    speeds: queues.map((queue) => queue.speed),
    paused: queues.map((queue) => queue.paused),
    repeat: queues.map((queue) => queue.repeat),
    left: heads.map((head) => (hasStarted(head) ? head.left : 0)),
    since: heads.map((head, row) => {
      if (hasStarted(head)) return head.since
      return lags[row] === 0 ? 0 : now
    }),
    lags,
    retryAt: heads.map((head) => (head?.phase === 'exit-blocked' ? head.retryAt : 0)),
    tickets: heads.map((head) => head?.ticket ?? 0),
  }
}

function saveJobs(jobs: readonly Job[], place: PlaceCost): Layout['jobs'] {
  return {
    ids: jobs.map((job) => job.id),
    kinds: jobs.map((job) => job.kind),
    types: jobs.map((job) => job.tech.name),
    producers: jobs.map((job) => job.producerId ?? null),
    payers: jobs.map((job) => job.payer.number),
    paid: jobs.map((job) => place(job.paid)),
    times: jobs.map((job) => job.price.time),
    levels: jobs.map((job) => job.level ?? 0),
    tags: jobs.map((job) => (job.tag === undefined ? null : [job.tag])),
  }
}

function researchLevelOf({ tech, live }: Tally): number {
  return tech.kind === 'research' ? live : 0
}

/** Counts are not saved, because a restore works them out from the entities and jobs. */
function needsSaving(tally: Tally): boolean {
  return researchLevelOf(tally) > 0 || tally.price !== undefined || tally.limit !== undefined
}

function saveTechs(players: readonly Player[], place: PlaceCost): Layout['techs'] {
  const rows = players.flatMap(({ number, tallies }) =>
    tallies.filter(needsSaving).map((tally) => ({ number, tally })),
  )
  const tallies = rows.map(({ tally }) => tally)
  return {
    players: rows.map(({ number }) => number),
    types: tallies.map((tally) => tally.tech.name),
    levels: tallies.map(researchLevelOf),
    limits: tallies.map(({ limit }) => (limit === Infinity ? -1 : (limit ?? null))),
    costs: tallies.map(({ price }) => (price?.cost ? place(price.cost) : null)),
    times: tallies.map(({ price }) => price?.time ?? null),
  }
}

export function save(state: ProductionState, { treasury }: Setup): Layout {
  const now = state.clock.micros
  const costs: Cost[] = []
  const place = createCostPlacer(costs)
  const players = state.players.sorted()
  const entities = state.entities.values()
  const earlier = { ids: [] as EntityId[], types: [] as string[] }
  const keys = { ids: [] as EntityId[], keys: [] as string[] }
  const queues: Queue[] = []
  const jobs: Job[] = []
  for (const { id, key, earlierTypes, queue } of entities) {
    if (earlierTypes) {
      for (const { name } of earlierTypes) {
        earlier.ids.push(id)
        earlier.types.push(name)
      }
    }
    if (key !== id) {
      keys.ids.push(id)
      keys.keys.push(String(key))
    }
    if (queue && !isLikeNew(queue, now)) {
      queues.push(queue)
      listJobs(queue, jobs)
    }
  }
  return {
    kind: 'production',
    version: 2,
    clock: state.clock.save(),
    lastId: state.ids.lastNumber,
    lastTicket: state.scheduler.lastTicket,
    costs,
    entities: {
      ids: entities.map((entity) => entity.id),
      owners: entities.map((entity) => entity.player.number),
      types: entities.map((entity) => entity.type.name),
      paid: entities.map((entity) => place(entity.paid)),
    },
    earlier,
    fallen: { ids: players.flatMap(({ fallen }) => [...fallen].map((entity) => entity.id)) },
    keys,
    queues: saveQueues(queues, now),
    jobs: saveJobs(jobs, place),
    techs: saveTechs(players, place),
    unsentFood: saveUnsentFood(treasury.unsentFood),
  }
}
