import { checkOneOf, checkRecord, checkString, checkWhole, isWhole, reject } from '@rtskit/common'

/** What a game's economy is made of. Plain data that survives `JSON.stringify`. */
export interface EconomyRules<Resource extends string = string> {
  /** The resources' names, in the order in which shortages are reported. */
  readonly resources: readonly Resource[]
  /** The balance at which every credit stops. Default: `Number.MAX_SAFE_INTEGER`. */
  readonly resourceCap?: number
  /** The highest that a food cap can be. Default: 0, which is no ceiling. */
  readonly foodCeiling?: number
  /** The most food used in each upkeep tier, ascending. A 0 ends the list. Default: no upkeep. */
  readonly upkeepThresholds?: readonly number[]
  /** The share of income lost in each tier, 0 to 1. A short list repeats its last entry. */
  readonly upkeepTax?: { readonly [Name in NoInfer<Resource>]?: readonly number[] }
}

const ruleNames = ['resources', 'resourceCap', 'foodCeiling', 'upkeepThresholds', 'upkeepTax']
const longestList = 256

/** Whether it is a whole or half number from 0. Sums of these are exact. */
export function isHalves(value: unknown): value is number {
  return isWhole(value) || (typeof value === 'number' && isWhole(value * 2))
}

export function checkHalves(value: unknown, name: string): asserts value is number {
  if (!isHalves(value)) reject(name, 'a whole or half number from 0', value)
}

function checkShare(value: unknown, name: string): void {
  if (typeof value !== 'number' || !(value >= 0 && value <= 1)) {
    reject(name, 'a number from 0 to 1', value)
  }
}

function copyList<Item>(
  list: readonly Item[] | undefined,
  name: string,
  check: (item: unknown, name: string) => void,
): readonly Item[] {
  if (!Array.isArray(list) || list.length > longestList) {
    reject(name, `an array of at most ${longestList}`, list)
  }
  const copy = [...list]
  for (const [i, item] of copy.entries()) check(item, `${name}[${i}]`)
  return Object.freeze(copy)
}

function copyResources<Resource>(list: readonly Resource[]): readonly Resource[] {
  const resources = copyList(list, 'rules.resources', checkString)
  if (resources.length === 0) reject('rules.resources', 'at least one name', list)
  for (const [i, name] of resources.entries()) {
    if (resources.indexOf(name) < i) reject(`rules.resources[${i}]`, 'a new name', name)
  }
  return resources
}

function copyThresholds(list: readonly number[]): readonly number[] {
  const all = copyList(list, 'rules.upkeepThresholds', checkHalves)
  const thresholds = all.includes(0) ? all.slice(0, all.indexOf(0)) : all
  let last = 0
  for (const [i, threshold] of thresholds.entries()) {
    if (threshold < last) reject(`rules.upkeepThresholds[${i}]`, `at least ${last}`, threshold)
    last = threshold
  }
  return Object.freeze(thresholds)
}

/** A frozen copy with every default filled in. Throws on malformed rules. */
export function completeRules<Resource extends string>(
  rules: EconomyRules<Resource>,
): Required<EconomyRules<Resource>> {
  checkRecord(rules, 'rules')
  for (const key of Object.keys(rules)) checkOneOf(key, ruleNames, 'a key of rules')
  const { resourceCap = Number.MAX_SAFE_INTEGER, foodCeiling = 0 } = rules
  const { upkeepThresholds = [], upkeepTax = {} } = rules
  const resources = copyResources(rules.resources)
  checkWhole(resourceCap, 'rules.resourceCap')
  checkHalves(foodCeiling, 'rules.foodCeiling')
  checkRecord(upkeepTax, 'rules.upkeepTax')
  const taxes = new Map<string, readonly number[] | undefined>(Object.entries(upkeepTax))
  for (const name of taxes.keys()) checkOneOf(name, resources, 'a key of rules.upkeepTax')
  return Object.freeze({
    resources,
    resourceCap,
    foodCeiling,
    upkeepThresholds: copyThresholds(upkeepThresholds),
    upkeepTax: byResource(resources, (name) =>
      copyList(taxes.get(name) ?? [], `rules.upkeepTax.${name}`, checkShare),
    ),
  })
}

/** A frozen record with a value for each resource. */
export function byResource<Resource extends string, Value>(
  resources: readonly Resource[],
  value: (resource: Resource, index: number) => Value,
): Readonly<Record<Resource, Value>> {
  let record = {} as Record<Resource, Value>
  for (let i = 0; i < resources.length; i++) {
    const name = resources[i] as Resource
    // Assigning this one name would set the prototype. `Object.fromEntries` is far slower.
    if (name === '__proto__') record = { ...record, [name]: value(name, i) }
    else record[name] = value(name, i)
  }
  return Object.freeze(record)
}
