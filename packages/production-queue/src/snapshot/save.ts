import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import { fingerprintOf } from '../catalog/fingerprint'
import type { Setup } from '../options/read-setup'
import { listJobs } from '../queues/queue'
import { sharedQueuesOf } from '../queues/shared-queue'
import type { ProductionState } from '../state/create-state'
import type { Job, Player, Queue, Tally } from '../state/records'
import { type AddedTables, addRow, emptyTables, type Layout } from './layout'
import { type PlaceCost, saveJobs } from './save-jobs'

/** Adds each different cost to `costs` once. Most are shared objects, which are quick to find. */
function createCostPlacer(costs: Cost[]): PlaceCost {
  const places = new Map<Cost | string, number>()
  let lastCost: Cost | undefined
  let lastPlace = 0
  return (cost) => {
    if (cost === lastCost) return lastPlace
    let place = places.get(cost)
    if (place === undefined) {
      const text = JSON.stringify(cost)
      place = places.get(text) ?? costs.length
      costs[place] ??= cost
      places.set(cost, place).set(text, place)
    }
    lastCost = cost
    lastPlace = place
    return place
  }
}

/** The lag that a job would get if it started now. */
function lagOf({ spareProgress }: Queue, now: number): number {
  return spareProgress?.since === now ? spareProgress.lag : 0
}

function isLikeNew(queue: Queue, now: number): boolean {
  const { head, speed, paused, repeat, holder } = queue
  if (head) return false
  return holder.type.isDropped || (speed === 1 && !paused && !repeat && lagOf(queue, now) === 0)
}

function researchLevelOf({ tech, live }: Tally): number {
  return tech.kind === 'research' && !tech.isDropped ? live : 0
}

/** Counts are not saved, because a restore works them out from the entities and jobs. */
function needsSaving(tally: Tally): boolean {
  return researchLevelOf(tally) > 0 || tally.price !== undefined || tally.limit !== undefined
}

function saveTechs(
  players: readonly Player[],
  tables: AddedTables,
  place: PlaceCost,
): Layout['techs'] {
  const techs: Layout['techs'] = {
    players: [],
    types: [],
    levels: [],
    limits: [],
    costs: [],
    times: [],
  }
  for (const { number, tallies } of players) {
    tallies.forEach((tally) => {
      const { tech, key, limit, price } = tally
      if (key !== undefined)
        addRow(tables.researchKeys, { players: number, types: tech.name, keys: String(key) })
      if (!needsSaving(tally)) return
      addRow(techs, {
        players: number,
        types: tech.name,
        levels: researchLevelOf(tally),
        limits: limit === Infinity ? -1 : (limit ?? null),
        costs: price?.cost ? place(price.cost) : null,
        times: price?.time ?? null,
      })
    })
  }
  return techs
}

function saveModifiers({ modifiers }: ProductionState, tables: AddedTables): void {
  for (const { id, player, holder, typeNames, speed, cost, yields, endsAt } of modifiers.values()) {
    addRow(tables.modifiers, {
      ids: id,
      owners: player.number,
      producers: holder?.id ?? null,
      types: typeNames ? [...typeNames] : null,
      speeds: speed,
      costs: cost,
      yields,
      endsAt: endsAt < Infinity ? endsAt : null,
    })
  }
}

function saveUnsent({ treasury }: Setup, tables: AddedTables): void {
  for (const { name, unsent } of treasury.ledgers) {
    for (const [key, entry] of unsent)
      addRow(tables.unsent, { ledgers: name, keys: key, entries: entry ? { ...entry } : null })
  }
}

export function save(state: ProductionState, setup: Setup): Layout {
  const { clock, treasuryClock, patch } = state
  const now = clock.micros
  const costs: Cost[] = []
  const place = createCostPlacer(costs)
  const players = state.players.sorted()
  const entities = state.entities.values()
  const tables: AddedTables = emptyTables()
  const earlier = { ids: [] as EntityId[], types: [] as string[] }
  const queues: Queue[] = []
  const jobs: Job[] = []
  const addQueue = (queue: Queue | undefined): void => {
    if (!queue || isLikeNew(queue, now)) return
    queues.push(queue)
    listJobs(queue, jobs)
  }
  for (const { id, key, earlierTypes, queue } of entities) {
    if (earlierTypes) for (const { name } of earlierTypes) addRow(earlier, { ids: id, types: name })
    if (key !== id) addRow(tables.keys, { ids: id, keys: String(key) })
    addQueue(queue)
  }
  for (const { queue } of players.flatMap(sharedQueuesOf)) addQueue(queue)
  saveModifiers(state, tables)
  saveUnsent(setup, tables)
  return {
    kind: 'production',
    version: 2,
    catalog: patch.isPending ? null : fingerprintOf(setup.tree),
    clock: clock.save(),
    treasuryOffset: treasuryClock.isNeeded ? (treasuryClock.offset ?? null) : null,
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
    queues: {
      ids: queues.map((queue) => queue.holder.id),
      speeds: queues.map((queue) => queue.speed),
      paused: queues.map((queue) => queue.paused),
      repeat: queues.map((queue) => queue.repeat),
      lags: queues.map((queue) => lagOf(queue, now)),
    },
    ...tables,
    ...saveJobs(jobs, now, tables, place),
    techs: saveTechs(players, tables, place),
  }
}
