import { compare, formatNumber } from './harness'

/** Times whole jobs at two sizes. A job that takes linear time has a ratio near 10. */
export function compareSizes(jobs: Record<string, (size: number) => unknown>): void {
  for (const [name, job] of Object.entries(jobs)) {
    const contenders = [1000, 10_000].map((size) => [formatNumber(size), () => job(size)])
    compare({ name: `growth, ${name}`, contenders: Object.fromEntries(contenders) })
  }
}
