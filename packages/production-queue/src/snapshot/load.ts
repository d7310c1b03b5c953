import { copySavedJson, type EntityId, isRecord, isWhole } from '@rtskit/common'
import type { Tech } from '../catalog/tech'
import type { Cost, JobKind } from '../catalog/types'
import { mapCost } from '../cost'
import { joinLine, schedule } from '../head'
import { addJob } from '../jobs'
import {
  addEarlier,
  countEntity,
  type Player,
  playerAt,
  setOwnPrice,
  setStatus,
  tallyOf,
} from '../player'
import { createEntity, type Entity, makesUnit, type Queue, queueOf } from '../state'
import { createWorld, isTaken, type World } from '../world'
import type { ProductionSnapshot } from './format'
import { check, readSnapshot } from './schema'

/** A new world, part-way to being a snapshot's. */
interface Loading {
  readonly world: World
  readonly snapshot: ProductionSnapshot
  readonly costs: readonly Cost[]
}

type Table = 'entities' | 'earlier' | 'fallen' | 'keys' | 'queues' | 'jobs' | 'techs'

/** Refuses the cell that disagrees with the catalog or with the rest of the snapshot. */
function refuseCell(
  { snapshot }: Loading,
  table: Table,
  column: string,
  row: number,
  expected: string,
): never {
  const cells: unknown[] = Reflect.get(snapshot[table], column)
  return check.refuse(`${table}.${column}.${row}`, expected, cells[row])
}

function readCost(cost: Cost, row: number): Cost {
  if (!isRecord(cost)) check.refuse(`costs.${row}`, 'an object', cost)
  return mapCost(cost, (amount, resource) =>
    isWhole(amount)
      ? amount
      : check.refuse(`costs.${row}.${resource}`, 'a whole number from 0', amount),
  )
}

function costAt(loading: Loading, table: Table, column: string, row: number, place: unknown): Cost {
  return (
    loading.costs[place as number] ?? refuseCell(loading, table, column, row, 'a place in costs')
  )
}

function techAt(loading: Loading, table: Table, row: number, name: unknown, kind?: string): Tech {
  const tech = loading.world.tree.techs.get(name as string)
  if (tech && tech.kind === (kind ?? tech.kind)) return tech
  return refuseCell(loading, table, 'types', row, `a ${kind ?? 'name'} in the catalog`)
}

function entityAt(loading: Loading, table: Table, row: number, id: EntityId): Entity {
  return loading.world.entities.get(id) ?? refuseCell(loading, table, 'ids', row, 'an entity')
}

/** All are live until a job or the list of fallen heroes says otherwise. */
function loadEntities(loading: Loading): void {
  const { world, snapshot } = loading
  const { ids, owners, types, paid } = snapshot.entities
  ids.forEach((id, row) => {
    const player = playerAt(world.players, owners[row] as number)
    const type = techAt(loading, 'entities', row, types[row], 'unit')
    const cost = costAt(loading, 'entities', 'paid', row, paid[row])
    const entity = createEntity(id, player, type, 'live', cost)
    if (world.entities.set(id, entity).size === row)
      refuseCell(loading, 'entities', 'ids', row, 'a new id')
    countEntity(entity, 1)
  })
  snapshot.earlier.ids.forEach((id, row) => {
    const entity = entityAt(loading, 'earlier', row, id)
    const type = techAt(loading, 'earlier', row, snapshot.earlier.types[row], 'unit')
    if (entity.earlier?.includes(type)) refuseCell(loading, 'earlier', 'types', row, 'a new type')
    addEarlier(entity, type)
  })
  snapshot.fallen.ids.forEach((id, row) => {
    const entity = entityAt(loading, 'fallen', row, id)
    if (entity.status !== 'live' || !entity.type.hero)
      refuseCell(loading, 'fallen', 'ids', row, 'a new hero')
    setStatus(entity, 'fallen')
  })
}

function loadKeys(loading: Loading): void {
  const { ids, keys } = loading.snapshot.keys
  if (ids.length === 0) return
  const renamed = new Set(ids)
  const taken = new Set(loading.snapshot.entities.ids.filter((id) => !renamed.has(id)))
  ids.forEach((id, row) => {
    const key = keys[row] as string
    if (taken.has(key)) refuseCell(loading, 'keys', 'keys', row, 'a new key')
    taken.add(key)
    entityAt(loading, 'keys', row, id).key = key
  })
}

function loadTechs(loading: Loading): void {
  const { players, types, levels, limits, costs, times } = loading.snapshot.techs
  const seen = new Set()
  players.forEach((player, row) => {
    const tech = techAt(loading, 'techs', row, types[row])
    const tally = tallyOf(playerAt(loading.world.players, player), tech)
    const level = levels[row] as number
    const top = tech.kind === 'research' ? tech.limit : 0
    if (seen.add(tally).size === row) refuseCell(loading, 'techs', 'types', row, 'a new type')
    if (level > top) refuseCell(loading, 'techs', 'levels', row, `at most ${top}`)
    tally.live += level
    tally.limit = limits[row] === -1 ? Infinity : (limits[row] ?? undefined)
    const cost =
      costs[row] === null ? undefined : costAt(loading, 'techs', 'costs', row, costs[row])
    setOwnPrice(tally, { cost, time: times[row] ?? undefined })
  })
}

function loadQueues(loading: Loading): Queue[] {
  const saved = loading.snapshot.queues
  return saved.ids.map((id, row) => {
    const entity = entityAt(loading, 'queues', row, id)
    if (entity.queue || entity.status !== 'live')
      refuseCell(loading, 'queues', 'ids', row, 'a new producer')
    const queue = queueOf(entity)
    queue.phase = saved.phases[row] as Queue['phase']
    queue.speed = saved.speeds[row] as number
    queue.paused = saved.paused[row] as boolean
    queue.repeat = saved.repeat[row] as boolean
    queue.left = saved.left[row] as number
    queue.since = saved.since[row] as number
    queue.lag = saved.lags[row] as number
    queue.retryAt = saved.retryAt[row] as number
    queue.ticket = saved.tickets[row] as number
    return queue
  })
}

/** Whether a job of this kind can be making this entity. */
function canMake(kind: JobKind, entity: Entity | undefined, tech: Tech, player: Player): boolean {
  if (!entity || entity.job || entity.type !== tech || entity.player !== player) return false
  if (kind === 'revive') return entity.status === 'fallen'
  return entity.status === 'live' && !entity.earlier && (kind === 'construct' || !entity.queue)
}

/** A site and an upgrade each have their queue to themselves. */
function standsAlone(kind: JobKind): boolean {
  return kind === 'construct' || kind === 'upgrade'
}

function loadJob(loading: Loading, id: EntityId, row: number): void {
  const { world, snapshot } = loading
  const { jobs } = snapshot
  const fail = (column: string, expected: string): never =>
    refuseCell(loading, 'jobs', column, row, expected)
  const kind = jobs.kinds[row] as JobKind
  const isSite = kind === 'construct'
  const isTask = kind === 'research' || kind === 'upgrade'
  const tech = techAt(loading, 'jobs', row, jobs.types[row], kind === 'research' ? kind : 'unit')
  const player = playerAt(world.players, jobs.payers[row] as number)
  const producer = jobs.producers[row] ?? undefined
  const level = jobs.levels[row] || undefined
  const entity = world.entities.get(id)
  const queue = (isSite ? entity : world.entities.get(producer as EntityId))?.queue
  const head = queue?.head

  if (!queue || (head && (standsAlone(kind) || standsAlone(head.kind)))) {
    refuseCell(loading, 'jobs', isSite ? 'ids' : 'producers', row, 'a queue that can take it')
  }
  const owner = queue.entity.player
  if (player !== owner && !isSite) fail('payers', `${owner.number}`)
  if (isTask ? isTaken(world, id) : !canMake(kind, entity, tech, owner))
    fail('ids', 'an id that fits the job')
  if (kind === 'research' && tallyOf(player, tech).held) fail('types', 'a new research')
  const top = kind === 'research' ? tech.limit : kind === 'revive' ? Infinity : 0
  if (level ? level > top : top) fail('levels', 'a level that fits the job')

  if (entity && kind !== 'revive') setStatus(entity, isSite ? 'site' : 'queued')
  const cost = costAt(loading, 'jobs', 'paid', row, jobs.paid[row])
  const order = { kind, tech, player, level, cost, time: jobs.times[row] as number }
  const tags = jobs.tags[row]
  const tag = tags ? copySavedJson(check, tags[0], () => `jobs.tags.${row}.0`) : undefined
  addJob(world, order, id, queue, entity, producer, tag)
}

/** Checks each queue against its head, and sets it waiting for its deadline or its food. */
function resumeQueues(loading: Loading, queues: readonly Queue[]): void {
  const { world } = loading
  const tickets = new Set<number>()
  queues.forEach((queue, row) => {
    const fail = (column: string, expected: string): never =>
      refuseCell(loading, 'queues', column, row, expected)
    const { head, phase, ticket, left } = queue
    const fits = head
      ? phase === 'working' || (phase !== 'idle' && makesUnit(head))
      : phase === 'idle'
    if (!fits) fail('phases', 'a phase that fits the head')
    if (queue.since > world.clock.micros) fail('since', 'a time that has come')
    if (!head) return
    if (ticket > world.lastTicket || tickets.has(ticket))
      fail('tickets', 'a new ticket up to lastTicket')
    tickets.add(ticket)
    if (phase === 'food-blocked') joinLine(world, queue)
    else if (left > (phase === 'working' ? head.time : 0)) fail('left', "at most the head's work")
    schedule(world, queue)
  })
}

/** Builds the world that a snapshot describes. `previous` is only read, for its setup and views. */
export function load(previous: World, input: unknown): World {
  const snapshot = readSnapshot(input)
  const world = createWorld(previous)
  const loading = { world, snapshot, costs: Array.from(snapshot.costs, readCost) }
  world.clock.load(snapshot.clock)
  world.lastId = snapshot.lastId
  world.lastTicket = snapshot.lastTicket
  loadEntities(loading)
  loadKeys(loading)
  loadTechs(loading)
  const queues = loadQueues(loading)
  snapshot.jobs.ids.forEach((id, row) => {
    loadJob(loading, id, row)
  })
  resumeQueues(loading, queues)
  for (const { id, view } of previous.entities.values()) {
    const entity = view && world.entities.get(id)
    if (entity) entity.view = view
  }
  return world
}
