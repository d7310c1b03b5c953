import type { Cost } from '../catalog/definitions'
import { type CheckedPrice, mapCost } from '../catalog/price'
import type { Tech, TechKind, TechTree } from '../catalog/tech'
import type { ProductionState } from '../state/create-state'
import type { Entity } from '../state/records'
import { format } from './format'
import type { Layout } from './layout'

type Table = 'entities' | 'earlier' | 'fallen' | 'keys' | 'queues' | 'jobs' | 'techs'

/** A snapshot that is being loaded into a new state. It looks up what the cells refer to. */
export class Loading {
  readonly snapshot: Layout
  readonly state: ProductionState
  readonly #tree: TechTree
  /** Frozen copies, which the state can keep. */
  readonly #costs: readonly Cost[]
  /** The latest price that has each cost. Most jobs with one cost can share one price. */
  readonly #prices: CheckedPrice[] = []

  constructor(snapshot: Layout, state: ProductionState, tree: TechTree) {
    this.snapshot = snapshot
    this.state = state
    this.#tree = tree
    this.#costs = snapshot.costs.map((cost) => mapCost(cost, (amount) => amount))
  }

  /** Refuses a cell that disagrees with the catalog or with the rest of the snapshot. */
  refuse(table: Table, column: string, row: number, expected: string): never {
    const cells: unknown[] = Reflect.get(this.snapshot[table], column)
    return format.refuse(`${table}.${column}.${row}`, expected, cells[row])
  }

  cost(table: Table, column: string, row: number, place: number | undefined): Cost {
    return (
      this.#costs[place as number] ??
      this.refuse(table, column, row, `a place in costs, below ${this.#costs.length}`)
    )
  }

  /** The price of the job in a row. A job has paid the whole of its cost. */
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
    const tech = this.#tree.techs.get(name as string)
    if (tech && (kind === undefined || tech.kind === kind)) return tech
    return this.refuse(table, 'types', row, `a ${kind ?? 'name'} in the catalog`)
  }

  /** The entity that a row's `ids` names. */
  entity(table: Exclude<Table, 'techs'>, row: number): Entity {
    const id = this.snapshot[table].ids[row] as Entity['id']
    return this.state.entities.get(id) ?? this.refuse(table, 'ids', row, 'an entity')
  }
}
