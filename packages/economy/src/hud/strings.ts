import { checkString } from '@rtskit/common/checks'
import { completeRules, type EconomyRules } from '../rules/rules'

/**
 * A game's translations, by Warcraft's keys, in Warcraft's markup. A key that it lacks falls back
 * to English. `GameData.string` is one.
 */
export type Strings = (key: string) => string | undefined

/** The keys of the texts that belong to no single resource. */
export const barKeys = {
  foodHeading: 'COLON_FOOD',
  foodBody: 'RESOURCE_UBERTIP_SUPPLY',
  upkeepHeading: 'COLON_UPKEEP',
  upkeepBody: 'RESOURCE_UBERTIP_UPKEEP',
  row: 'RESOURCE_UBERTIP_UPKEEP_INFO',
  rowWithLumber: 'RESOURCE_UBERTIP_UPKEEP_INFO_WOOD',
  none: 'UPKEEP_NONE',
  low: 'UPKEEP_LOW',
  high: 'UPKEEP_HIGH',
} as const

/** A resource named `food`, `supply` or `upkeep` must not take a key that the bar uses itself. */
function distinctKey(key: string): string {
  return Object.values<string>(barKeys).includes(key) ? `${key}_RESOURCE` : key
}

export function resourceKeys(resource: string): Record<'heading' | 'body' | 'rate', string> {
  const name = resource.toUpperCase()
  return {
    heading: distinctKey(`COLON_${name}`),
    body: distinctKey(`RESOURCE_UBERTIP_${name}`),
    rate: `COLON_${name}_INCOME_RATE`,
  }
}

/**
 * Returns every key that {@link resourceBar} may pass to `strings` under these rules. A server can
 * then send a client only those translations.
 */
export function resourceBarKeys(rules: EconomyRules): string[] {
  const own = completeRules(rules).resources.flatMap((name) => Object.values(resourceKeys(name)))
  return [...new Set([...own, ...Object.values(barKeys)])]
}

export function lookUp(strings: Strings | undefined, key: string): string | undefined {
  const text = strings?.(key)
  if (text !== undefined) checkString(text, `strings('${key}')`)
  return text
}

/** What English text calls the food that units use: a word that is not a resource's name. */
export function foodWord({ resources }: EconomyRules): string {
  const taken = resources.map((name) => name.toLowerCase())
  return ['food', 'supply', 'population'].find((word) => !taken.includes(word)) ?? 'unit space'
}

/** A resource's name in English text: `gold` is `Gold`. */
export function titleOf(resource: string): string {
  return resource.replace(/^./u, (first) => first.toUpperCase())
}
