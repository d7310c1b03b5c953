import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import { addCosts, type CheckedPrice, noCost, type PartialPrice } from '../catalog/price'
import { Tech, type TechKind, type TechTree } from '../catalog/tech'
import type { Setup } from '../options/read-setup'
import { createPlayer } from '../players/players'
import { parseQueueId } from '../queues/queue-ids'
import { sharedQueueOf } from '../queues/shared-queue'
import type { ProductionState } from '../state/create-state'
import type { Entity, Job, Player, QueueHolder } from '../state/records'
import { format } from './format'
import type { Layout, Table } from './layout'

/** A snapshot that is being loaded into a new state. It looks up what the cells refer to. */
export class Loading {
  readonly snapshot: Layout
  readonly state: ProductionState
  readonly setup: Setup
  /** The jobs that have been loaded, by row. */
  readonly jobs: Job[] = []
  /** The keys that differ from the ids of their entities or jobs. */
  readonly keys: ReadonlyMap<EntityId, EntityId>
  /** The keys of researches that have been merged into others. The treasury must forget them. */
  readonly unusedKeys: EntityId[] = []
  /** Frozen copies, which the state can keep. */
  readonly #costs: readonly Cost[]
  /** The latest price that has each cost. Most jobs with one cost can share one price. */
  readonly #prices: CheckedPrice[] = []
  /** What stands for each dropped name until `CatalogPatch` removes its uses, by kind and name. */
  readonly #dropped = new Map<string, Tech>()

  constructor(snapshot: Layout, state: ProductionState, setup: Setup) {
    this.snapshot = snapshot
    this.state = state
    this.setup = setup
    this.keys = new Map(snapshot.keys.ids.map((id, row) => [id, snapshot.keys.keys[row] as string]))
    this.#costs = snapshot.costs.map((cost, row) => this.byResource(cost, `costs.${row}`))
  }

  /** Refuses a cell that disagrees with the catalog or with the rest of the snapshot. */
  refuse(table: Table, column: string, row: number, expected: string): never {
    const cells: unknown[] = Reflect.get(this.snapshot[table], column)
    return format.refuse(`${table}.${column}.${row}`, expected, cells[row])
  }

  /** Copies numbers by resource, under the names that the resources have now. */
  byResource(saved: Cost, path: string): Cost {
    let copy = noCost
    for (const [old, amount] of Object.entries(saved)) {
      const name = this.setup.treasury.currentName(old)
      if (name === undefined) format.refuse(path, 'only resources that the treasury has', old)
      if (name !== null) copy = addCosts(copy, { [name]: amount })
    }
    return copy
  }

  cost(table: Table, column: string, row: number, place: number | undefined): Cost {
    return (
      this.#costs[place as number] ??
      this.refuse(table, column, row, `a place in costs, below ${this.#costs.length}`)
    )
  }

  /** The price that the host has set in a row. */
  ownPrice(table: 'techs' | 'terms', row: number): PartialPrice {
    const { costs, times } = this.snapshot[table]
    const cost = costs[row] === null ? undefined : this.cost(table, 'costs', row, costs[row])
    return { cost, time: times[row] ?? undefined }
  }

  jobPrice(row: number): CheckedPrice {
    const place = this.snapshot.jobs.paid[row] as number
    const time = this.snapshot.jobs.times[row] as number
    const known = this.#prices[place]
    if (known?.time === time) return known
    const price = { cost: this.cost('jobs', 'paid', row, place), time }
    this.#prices[place] = price
    return price
  }

  /** The tech that a row's `types` names. With no `kind`, it may be of any. */
  tech(table: Table, row: number, name: string | undefined, kind?: TechKind): Tech {
    const { techs } = this.setup.tree
    const tech = techs.get(name as string) ?? this.#renamed(techs, name as string, kind)
    if (tech && (kind === undefined || tech.kind === kind)) return tech
    return this.refuse(table, 'types', row, `a ${kind ?? 'name'} in the catalog`)
  }

  /** The entity that a row's `ids` names. */
  entity(table: 'earlier' | 'fallen' | 'moreUnits', row: number): Entity {
    const id = this.snapshot[table].ids[row] as EntityId
    return this.state.entities.get(id) ?? this.refuse(table, 'ids', row, 'an entity')
  }

  /** The entity or shared queue that has an id, if any. */
  holder(id: EntityId): QueueHolder | undefined {
    const entity = this.state.entities.get(id)
    const parsed = entity ? undefined : parseQueueId(id)
    if (!parsed) return entity
    const { queues } = this.setup.tree
    const type = queues.get(parsed.name) ?? this.#renamed(queues, parsed.name, 'queue')
    return type && sharedQueueOf(this.state.players.at(parsed.player), type)
  }

  /** The job that a row's `jobs` names. */
  job(
    table: 'progress' | 'shared' | 'moreUnits' | 'terms' | 'unpaid' | 'deposits',
    row: number,
  ): Job {
    const job = this.jobs[this.snapshot[table].jobs[row] as number]
    return job ?? this.refuse(table, 'jobs', row, `a row of jobs, below ${this.jobs.length}`)
  }

  /** Whether a research may have had more levels in the catalog that the game was saved with. */
  mayHaveLostLevels(tech: Tech): boolean {
    return tech.kind === 'research' && this.state.patch.isPending
  }

  payer(saved: number): Player {
    return saved < 0 ? createPlayer(-1 - saved, true) : this.state.players.at(saved)
  }

  #renamed(known: TechTree['techs'], old: string, kind: TechKind = 'research'): Tech | undefined {
    const { techs, groups, queues, renamed } = this.setup.tree
    const name = renamed.get(old)
    if (name !== null) return name === undefined ? name : known.get(name)
    // Its index follows those of the catalog, and is the same whatever else the save holds.
    const place = [...renamed.keys()].indexOf(old) * 2 + Number(kind === 'unit')
    const index = (kind === 'queue' ? queues.size : techs.size + groups.size) + place
    const tech = this.#dropped.get(`${kind} ${old}`) ?? new Tech(kind, old, index)
    tech.isDropped = tech.hero = this.state.patch.isPending = true
    this.#dropped.set(`${kind} ${old}`, tech)
    return tech
  }
}
