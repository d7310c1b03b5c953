import type { Cost } from '../catalog/definitions'
import { fingerprintOf } from '../catalog/fingerprint'
import type { Setup } from '../options/read-setup'
import { listJobs } from '../queues/queue'
import { sharedQueuesOf } from '../queues/shared-queue'
import type { ProductionState } from '../state/create-state'
import type { Entity, Job, Player, Queue, QueueHolder, Tally } from '../state/records'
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

function saveFailedCalls({ treasury }: Setup, tables: AddedTables, place: PlaceCost): void {
  const { owed, unended } = treasury.debts
  for (const [player, cost] of [...owed].sort(([a], [b]) => a - b))
    addRow(tables.owed, { players: player, costs: place(cost) })
  for (const [key, share] of unended) addRow(tables.unended, { keys: key, shares: share })
  for (const { name, unsent } of treasury.ledgers) {
    for (const [key, entry] of unsent)
      addRow(tables.unsent, { ledgers: name, keys: key, entries: entry ? { ...entry } : null })
  }
}

function saveEntities(
  entities: readonly Entity[],
  earlier: Layout['earlier'],
  tables: AddedTables,
  place: PlaceCost,
): Layout['entities'] {
  const { length } = entities
  const saved = {
    ids: new Array(length),
    owners: new Array(length),
    types: new Array(length),
    paid: new Array(length),
  }
  for (let row = 0; row < length; row++) {
    const { id, key, player, type, paid, earlierTypes } = entities[row] as Entity
    saved.ids[row] = id
    saved.owners[row] = player.number
    saved.types[row] = type.name
    saved.paid[row] = place(paid)
    if (earlierTypes) for (const { name } of earlierTypes) addRow(earlier, { ids: id, types: name })
    if (key !== id) addRow(tables.keys, { ids: id, keys: String(key) })
  }
  return saved
}

/** Returns the table of queues, and adds their jobs to `jobs`. */
function saveQueues(holders: readonly QueueHolder[], now: number, jobs: Job[]): Layout['queues'] {
  const queues: Queue[] = []
  for (const { queue } of holders) {
    if (!queue || isLikeNew(queue, now)) continue
    queues.push(queue)
    listJobs(queue, jobs)
  }
  return {
    ids: queues.map((queue) => queue.holder.id),
    speeds: queues.map((queue) => queue.speed),
    paused: queues.map((queue) => queue.paused),
    repeat: queues.map((queue) => queue.repeat),
    lags: queues.map((queue) => lagOf(queue, now)),
  }
}

export function save(state: ProductionState, setup: Setup): Layout {
  const { clock, treasuryClock, patch } = state
  const costs: Cost[] = []
  const place = createCostPlacer(costs)
  const players = state.players.sorted()
  const entities = state.entities.values()
  const holders = (entities as QueueHolder[]).concat(players.flatMap(sharedQueuesOf))
  const tables = emptyTables()
  const earlier = { ids: [], types: [] }
  const jobs: Job[] = []
  saveModifiers(state, tables)
  saveFailedCalls(setup, tables, place)
  return {
    kind: 'production',
    version: 2,
    catalog: patch.isPending ? null : fingerprintOf(setup.tree),
    clock: clock.save(),
    treasuryOffset: treasuryClock.isNeeded ? (treasuryClock.offset ?? null) : null,
    lastId: state.ids.lastNumber,
    lastTicket: state.scheduler.lastTicket,
    costs,
    entities: saveEntities(entities, earlier, tables, place),
    earlier,
    fallen: { ids: players.flatMap(({ fallen }) => [...fallen].map((entity) => entity.id)) },
    queues: saveQueues(holders, clock.micros, jobs),
    jobs: saveJobs(jobs, clock.micros, tables, place),
    techs: saveTechs(players, tables, place),
    ...tables,
  }
}
