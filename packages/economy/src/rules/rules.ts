import {
  checkOneOf,
  checkRecord,
  checkString,
  checkWhole,
  numberInRange,
  reject,
} from '@rtskit/common/checks'
import { checkHalves } from '../food/amounts'
import { byResource } from './resources'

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
const maxListLength = 256

/** Checks the rules, and returns a frozen copy with every default filled in. */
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
      copyList(taxes.get(name) ?? [], `rules.upkeepTax.${name}`, checkTax),
    ),
  })
}

function copyList<Item>(
  list: readonly Item[] | undefined,
  name: string,
  check: (item: unknown, name: string) => void,
): readonly Item[] {
  if (!Array.isArray(list) || list.length > maxListLength) {
    reject(name, `an array of at most ${maxListLength} items`, list)
  }
  const copy = [...list]
  for (const [i, item] of copy.entries()) check(item, `${name}[${i}]`)
  return Object.freeze(copy)
}

function copyResources<Resource>(list: readonly Resource[]): readonly Resource[] {
  const resources = copyList(list, 'rules.resources', checkString)
  if (resources.length === 0) reject('rules.resources', 'an array with at least one name', list)
  const seen = new Set<Resource>()
  for (const [i, name] of resources.entries()) {
    if (seen.has(name)) reject(`rules.resources[${i}]`, 'different from the names before it', name)
    seen.add(name)
  }
  return resources
}

function copyThresholds(list: readonly number[]): readonly number[] {
  const all = copyList(list, 'rules.upkeepThresholds', checkHalves)
  const thresholds = all.includes(0) ? all.slice(0, all.indexOf(0)) : all
  let last = 0
  for (const [i, threshold] of thresholds.entries()) {
    if (threshold < last)
      reject(`rules.upkeepThresholds[${i}]`, `at least ${last}, the threshold before it`, threshold)
    last = threshold
  }
  return Object.freeze(thresholds)
}

function checkTax(tax: unknown, name: string): void {
  numberInRange(tax, 0, 1, name)
}
