import type { Cost } from '../catalog/types'
import type { Tally } from '../player'
import { type Entity, hasStarted, type Job, listJobs, type Queue } from '../state'
import type { World } from '../world'
import type { ProductionSnapshot } from './format'

/** Gives each different cost a place in `costs`. Most are one shared object, found at once. */
function costTable(costs: Cost[]): (cost: Cost) => number {
  const places = new Map<Cost | string, number>()
  return (cost) => {
    let place = places.get(cost)
    if (place === undefined) {
      const text = JSON.stringify(cost)
      place = places.get(text) ?? costs.push(cost) - 1
      places.set(cost, place).set(text, place)
    }
    return place
  }
}

function researched({ tech, live }: Tally): number {
  return tech.kind === 'research' ? live : 0
}

export function save(world: World): ProductionSnapshot {
  const now = world.clock.micros
  const lagOf = (queue: Queue): number => (hasStarted(queue) || queue.since === now ? queue.lag : 0)
  const isLikeNew = (queue: Queue): boolean =>
    !queue.head && queue.speed === 1 && !queue.paused && !queue.repeat && lagOf(queue) === 0
  const keys = { ids: [] as Entity['id'][], keys: [] as string[] }
  const costs: Cost[] = []
  const place = costTable(costs)
  const players = [...world.players.values()].sort((a, b) => a.number - b.number)
  const entities = [...world.entities.values()]
  const earlier = { ids: [] as Entity['id'][], types: [] as string[] }
  const queues: Queue[] = []
  const jobs: Job[] = []
  for (const entity of entities) {
    if (entity.earlier) {
      for (const { name } of entity.earlier) {
        earlier.ids.push(entity.id)
        earlier.types.push(name)
      }
    }
    if (entity.key !== entity.id) {
      keys.ids.push(entity.id)
      keys.keys.push(entity.key as string)
    }
    if (entity.queue && !isLikeNew(entity.queue)) {
      queues.push(entity.queue)
      listJobs(entity.queue, jobs)
    }
  }
  const owners: number[] = []
  const tallies = players.flatMap(({ number, tallies }) =>
    tallies.filter(
      (tally) =>
        (researched(tally) || tally.price || tally.limit !== undefined) && owners.push(number),
    ),
  )
  return {
    kind: 'production',
    version: 2,
    clock: world.clock.save(),
    lastId: world.lastId,
    lastTicket: world.lastTicket,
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
    queues: {
      ids: queues.map((queue) => queue.entity.id),
      phases: queues.map((queue) => queue.phase),
      speeds: queues.map((queue) => queue.speed),
      paused: queues.map((queue) => queue.paused),
      repeat: queues.map((queue) => queue.repeat),
      left: queues.map((queue) => (hasStarted(queue) ? queue.left : 0)),
      since: queues.map((queue) => (hasStarted(queue) || lagOf(queue) ? queue.since : 0)),
      lags: queues.map(lagOf),
      retryAt: queues.map((queue) => (queue.phase === 'exit-blocked' ? queue.retryAt : 0)),
      tickets: queues.map((queue) => (queue.head ? queue.ticket : 0)),
    },
    jobs: {
      ids: jobs.map((job) => job.id),
      kinds: jobs.map((job) => job.kind),
      types: jobs.map((job) => job.tech.name),
      producers: jobs.map((job) => job.producer ?? null),
      payers: jobs.map((job) => job.player.number),
      paid: jobs.map((job) => place(job.cost)),
      times: jobs.map((job) => job.time),
      levels: jobs.map((job) => job.level ?? 0),
      tags: jobs.map((job) => (job.tag === undefined ? null : [job.tag])),
    },
    techs: {
      players: owners,
      types: tallies.map((tally) => tally.tech.name),
      levels: tallies.map(researched),
      limits: tallies.map(({ limit }) => (limit === Infinity ? -1 : (limit ?? null))),
      costs: tallies.map(({ price }) => (price?.cost ? place(price.cost) : null)),
      times: tallies.map(({ price }) => price?.time ?? null),
    },
  }
}
