import { checkNonNegative } from '@rtskit/common/checks'
import type { FlowTotals } from '../flows/types'

const units = [
  [86_400_000, 'd'],
  [3_600_000, 'h'],
  [60_000, 'min'],
  [1000, 's'],
] as const

/** Such as `h`, `5min` or `100ms`. */
function periodText(period: number): string {
  const [length, symbol] = units.find(([length]) => period % length === 0) ?? [1, 'ms']
  return period === length ? symbol : `${shortNumber(period / length)}${symbol}`
}

/** Two decimals, or two digits of a number below 1. */
function shortNumber(value: number): number {
  return Number(Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(2))
}

/** A resource's net rate, such as `+30/h`, or `undefined` if nothing flows. */
export function rateText(
  totals: FlowTotals | undefined,
  resource: string,
  period: number,
): string | undefined {
  if (!totals || (totals.income === 0 && totals.drain === 0 && totals.jobs === 0)) return undefined
  for (const key of ['income', 'drain', 'jobs'] as const) {
    checkNonNegative(totals[key], `view.flows.${resource}.${key}`)
  }
  const net = shortNumber(Number((totals.income - totals.drain - totals.jobs).toFixed(6)))
  return `${net > 0 ? '+' : ''}${net}/${periodText(period)}`
}
