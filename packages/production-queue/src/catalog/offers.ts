import { isRecord } from '@rtskit/common/checks'
import type { EnqueuedKind } from '../kinds/kind-names'
import type { UnitDefinition, UpgradeDefinition } from './definitions'
import { readList } from './read-list'

/** One entry of a unit's `trains`, `researches`, `upgradesTo` or `builds`. */
export interface ListedOffer {
  readonly kind: EnqueuedKind | 'construct'
  readonly type: string
  /** Whether `construct` orders it, with this unit as the builder. If not, `enqueue` does. */
  readonly isBuilt?: boolean
  /** Whether one order gives as many units as the type `makes`. */
  readonly isTrained?: boolean
  /** Whether `type` must name a unit or a research. */
  readonly techKind: 'unit' | 'research'
  /** Where it is in the catalog, for errors. */
  readonly path: string
  /** The entry, if it is an object that can have a price of its own. */
  readonly entry?: UpgradeDefinition
}

/**
 * What a unit type offers, in the order of its command card. `enqueue` can mean only one thing for
 * a type, so an upgrade to a type that is also trained here is left out.
 */
export function listOffers(unit: UnitDefinition, unitPath: string): ListedOffer[] {
  const listNames = (
    field: 'trains' | 'researches' | 'builds',
    kind: ListedOffer['kind'],
    techKind: ListedOffer['techKind'] = 'unit',
  ): ListedOffer[] =>
    readList(unit[field], `${unitPath}.${field}`, (type, path) => ({ kind, type, techKind, path }))

  const upgrades = readList(
    unit.upgradesTo,
    `${unitPath}.upgradesTo`,
    (given, path): ListedOffer => {
      const entry = isRecord(given) ? (given as UpgradeDefinition) : undefined
      return {
        kind: 'upgrade',
        type: entry ? entry.type : (given as string),
        techKind: 'unit',
        path,
        entry,
      }
    },
  )
  return [
    ...listNames('trains', 'train').map((offer) => ({ ...offer, isTrained: true })),
    ...listNames('researches', 'research', 'research'),
    ...upgrades.filter(({ type }) => !unit.trains?.includes(type)),
    ...listNames('builds', 'construct').map((offer) => ({ ...offer, isBuilt: true })),
  ]
}
