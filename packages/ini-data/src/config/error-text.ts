import { checkOneOf } from '@rtskit/common'
import { type Entry, listOf } from '../parsers/values'
import type { Race } from './types'

const races = ['human', 'orc', 'undead', 'nightelf']

/** One race's item of a message. A comma before a space or a digit is part of the prose. */
export function errorFor(entry: Entry | undefined, race: Race): string | undefined {
  checkOneOf(race, races, 'race')
  if (!entry) return undefined
  const list = listOf(entry)
  const surelyList =
    (entry.items?.length && entry.value[0] === '"') ||
    (list.length === 4 && /^nofood$/i.test(entry.key))
  const items = entry.items?.length === 1 || surelyList ? list : entry.value.split(/,(?![\s\d]|$)/)
  return (items[races.indexOf(race)] || items[0])?.trim()
}
