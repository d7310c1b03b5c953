import { checkOneOf } from '@rtskit/common/checks'
import type { Resolver } from '../layers/fields'
import { type Entry, listOf } from '../parsers/values'
import type { Race } from './types'

const races = ['human', 'orc', 'undead', 'nightelf']

/**
 * Picks one race's text from a message that may be a list with an item for each race. A comma
 * before a space or a digit belongs to the sentence, and does not separate items.
 */
export function errorTextFor(
  entry: Entry | undefined,
  race: Race,
  resolve: Resolver,
): string | undefined {
  checkOneOf(race, races, 'race')
  if (!entry) return undefined
  const isByRace = /^nofood$/i.test(entry.key)
  // One reference may stand for the whole list.
  const resolved = listOf({ ...entry, value: resolve(entry.value, entry) })
  const list = isByRace && resolved.length === 4 ? resolved : listOf(entry)
  const isList = (entry.items?.length && entry.value[0] === '"') || (isByRace && list.length === 4)
  const items = entry.items?.length === 1 || isList ? list : entry.value.split(/,(?![\s\d]|$)/)
  return (items[races.indexOf(race)] || items[0])?.trim()
}
