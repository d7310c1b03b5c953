import {
  checkOneOf,
  checkRecord,
  checkString,
  checkWhole,
  numberInRange,
  reject,
  toWhole,
} from '@rtskit/common/checks'
import { maxTime } from '@rtskit/common/time'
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
  /**
   * What happens to the fraction of a taxed credit. `'carry'` keeps it for the next credit, and
   * `'down'` drops it, as Warcraft does. Flows always keep theirs. Default: `'carry'`.
   */
  readonly taxRounding?: 'carry' | 'down'
  /** The resources that need storage, each with the room that a player starts with. */
  readonly storage?: { readonly [Name in NoInfer<Resource>]?: number }
  /** The ms in which a flow brings the amount that its rate says. Default: 1,000. */
  readonly ratePeriod?: number
  /** For old saves: each former name of a resource with today's name, or `null` to drop it. */
  readonly renamed?: { readonly [former: string]: NoInfer<Resource> | null }
}

const ruleNames = [
  'resources',
  'resourceCap',
  'foodCeiling',
  'upkeepThresholds',
  'upkeepTax',
  'taxRounding',
  'storage',
  'ratePeriod',
  'renamed',
]
export const minRatePeriod = 0.001
const maxListLength = 256

/** Checks the rules, and returns a frozen copy with every default filled in. */
export function completeRules<Resource extends string>(
  rules: EconomyRules<Resource>,
): Required<EconomyRules<Resource>> {
  checkRecord(rules, 'rules')
  for (const key of Object.keys(rules)) checkOneOf(key, ruleNames, 'a key of rules')
  const { resourceCap = Number.MAX_SAFE_INTEGER, foodCeiling = 0 } = rules
  const { upkeepThresholds = [], upkeepTax = {} } = rules
  const { taxRounding = 'carry', storage = {}, ratePeriod = 1000, renamed = {} } = rules
  const resources = copyResources(rules.resources)
  checkOneOf(taxRounding, ['carry', 'down'], 'rules.taxRounding')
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
    taxRounding,
    storage: copyRecord(storage, 'rules.storage', (key, amount, name) => {
      checkOneOf(key, resources, 'a key of rules.storage')
      return toWhole(amount, name)
    }) as Record<Resource, number>,
    ratePeriod: numberInRange(ratePeriod, minRatePeriod, maxTime, 'rules.ratePeriod'),
    renamed: copyRecord(renamed, 'rules.renamed', (key, target, name) => {
      if (resources.includes(key as Resource)) {
        reject('a key of rules.renamed', 'a name that is not in rules.resources', key)
      }
      if (target !== null) checkOneOf(target, resources, name)
      return target as Resource | null
    }),
  })
}

/** Today's name of a saved resource. It is `null` if it was dropped, and `undefined` if unknown. */
export function currentName<Resource extends string>(
  { resources, renamed }: Required<EconomyRules<Resource>>,
  name: string,
): Resource | null | undefined {
  if (resources.includes(name as Resource)) return name as Resource
  return Object.hasOwn(renamed, name) ? renamed[name] : undefined
}

/** It leaves out keys whose value is `undefined`. */
function copyRecord<Value>(
  record: object,
  name: string,
  read: (key: string, value: unknown, name: string) => Value,
): Readonly<Record<string, Value>> {
  checkRecord(record, name)
  const given = new Map(Object.entries(record).filter(([, value]) => value !== undefined))
  return byResource([...given.keys()], (key) => read(key, given.get(key), `${name}.${key}`))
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
