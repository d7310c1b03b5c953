import { checkFinite, checkRecord, numberInRange, show, toWhole } from '@rtskit/common/checks'
import type { Cost, ResourceList } from '../rules/resources'
import type { EconomyRules } from '../rules/rules'
import type { AmountKind } from './amount-table'
import { toMillionths } from './scale'
import type { FlowSchedule } from './schedule'

export const maxRate = Number.MAX_SAFE_INTEGER

export function flowKind(resources: ResourceList, schedule: FlowSchedule): AmountKind<'rates'> {
  return {
    key: 'rates',
    entryKeys: { owner: 'number', rates: 'object' },
    read: (rates) =>
      readAmounts(resources, rates, 'rates', (rate, name) => {
        checkFinite(rate, name)
        return numberInRange(rate, -maxRate, maxRate, name)
      }),
    count({ owner, amounts }, sign): void {
      const flows = schedule.open(owner)
      for (let i = 0; i < amounts.length; i++) {
        const rate = amounts[i] as number
        if (rate === 0) continue
        const size = toMillionths(Math.abs(rate))
        flows.openStream(i)[rate > 0 ? 'income' : 'drain'] += sign > 0 ? size : -size
      }
    },
  }
}

export function storageKind(
  resources: ResourceList,
  { storage, resourceCap }: Required<EconomyRules>,
): AmountKind<'stores'> {
  return {
    key: 'stores',
    entryKeys: { owner: 'number', stores: 'object' },
    read: (stores) =>
      readAmounts(resources, stores, 'stores', (amount, name, resource) => {
        if (Object.hasOwn(storage, resource)) return toWhole(amount, name)
        throw new RangeError(
          `Cannot store ${show(resource)}, because rules.storage does not name it`,
        )
      }),
    count({ owner, amounts }, sign): void {
      for (let i = 0; i < amounts.length; i++) {
        if (amounts[i] === 0) continue
        const stock = owner.stock(i)
        stock.stored += BigInt(sign * (amounts[i] as number))
        const base = storage[resources.names[i] as string] as number
        stock.capacity = Math.min(base + Number(stock.stored), resourceCap)
      }
    },
  }
}

function readAmounts(
  resources: ResourceList,
  given: Cost,
  name: string,
  read: (amount: unknown, name: string, resource: string) => number,
): number[] {
  checkRecord(given, name)
  const amounts = resources.zeros()
  for (const resource in given) {
    const index = resources.indexOf(resource)
    const amount = given[resource]
    if (amount !== undefined) amounts[index] = read(amount, `${name}.${resource}`, resource)
  }
  return amounts
}
