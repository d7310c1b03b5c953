import { checkFinite, checkRecord } from '@rtskit/common/checks'
import type { Output, Rates } from './definitions'
import { mapCost, readCost } from './price'

function readRates(rates: Rates, name: string): Rates {
  checkRecord(rates, name)
  return mapCost(rates, (rate, resource) => {
    checkFinite(rate, `${name}.${resource}`)
    return rate
  })
}

/** Copies the `yields` and `stores` of a unit, or of each level. It is empty if none has any. */
export function readOutputs(list: readonly Output[], pathOf: (index: number) => string): Output[] {
  const outputs = list.map(({ yields, stores }, i) => ({
    yields: yields === undefined ? yields : readRates(yields, `${pathOf(i)}.yields`),
    stores: stores === undefined ? stores : readCost(stores, `${pathOf(i)}.stores`),
  }))
  return outputs.some(({ yields, stores }) => yields || stores) ? outputs : []
}
