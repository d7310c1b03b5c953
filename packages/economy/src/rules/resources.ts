import { checkRecord, checkWhole, reject, show } from '@rtskit/common/checks'

/** Whole amounts by resource. One that is left out counts as 0. */
export type Cost<Resource extends string = string> = { readonly [Name in Resource]?: number }

/** A frozen record with a value for each resource. */
export type ByResource<Resource extends string, Value> = Readonly<Record<Resource, Value>>

/** Comparing this many names is faster than looking one up in a map. */
const comparedNames = 8

/** A game's resources. Inside the economy, a resource is its index in this list. */
export class ResourceList<Resource extends string = string> {
  /** A copy of the rules' list, because searching a frozen array is slower. */
  readonly names: readonly Resource[]
  readonly #indexes: ReadonlyMap<string, number>

  constructor(names: readonly Resource[]) {
    this.names = [...names]
    this.#indexes = new Map(names.map((name, index) => [name, index]))
  }

  /** Throws if there is no such resource. */
  indexOf(resource: string): number {
    const { names } = this
    const count = Math.min(names.length, comparedNames)
    for (let i = 0; i < count; i++) if (names[i] === resource) return i
    return this.#lookUp(resource)
  }

  /** Returns a new list with a 0 for each resource. */
  zeros(): number[] {
    // For a short list, this loop is faster than `fill` or `slice`.
    const zeros = new Array<number>(this.names.length)
    for (let i = 0; i < zeros.length; i++) zeros[i] = 0
    return zeros
  }

  /** Checks a cost, and returns it as one amount for each resource. */
  amountsOf(cost: Cost<Resource>): number[] {
    checkRecord(cost, 'cost')
    const amounts = this.zeros()
    for (const resource in cost) {
      const amount = cost[resource]
      const index = this.indexOf(resource)
      if (amount === undefined) continue
      checkWhole(amount, resource)
      amounts[index] = amount
    }
    return amounts
  }

  /** A method of its own, so that `indexOf` stays small enough for V8 to inline. */
  #lookUp(resource: string): number {
    const index = this.#indexes.get(resource)
    return index ?? reject('resource', `one of ${this.names.map(show).join(', ')}`, resource)
  }
}

/** Makes a frozen record with a value for each resource. */
export function byResource<Resource extends string, Value>(
  resources: readonly Resource[],
  value: (resource: Resource, index: number) => Value,
): ByResource<Resource, Value> {
  let record = {} as Record<Resource, Value>
  for (let i = 0; i < resources.length; i++) {
    const name = resources[i] as Resource
    // Assigning to `__proto__` would set the prototype. `Object.fromEntries` is safe, but slow.
    if (name === '__proto__') record = { ...record, [name]: value(name, i) }
    else record[name] = value(name, i)
  }
  return Object.freeze(record)
}
