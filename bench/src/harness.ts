import { Bench } from 'tinybench'

/** One way of doing the job. */
export interface Contender {
  /** Does the job `operations` times. What it returns is kept, so the work cannot be dropped. */
  run(): unknown
  /** Untimed, before each `run`. */
  prepare?(): void
}

/** Ours beside its peers or baselines, on one input. */
export interface Comparison {
  /** The operation and the size, such as `view, 10,000 rows`. */
  readonly name: string
  /** How many operations one `run` does. Make a run last 50 µs or more. */
  readonly operations?: number
  /** By name, ours first. */
  readonly contenders: Readonly<Record<string, Contender | (() => unknown)>>
}

const wanted = new RegExp(process.env.ROWS ?? '')
const rounds = 5
const roundMs = Number(process.env.ROUND_MS ?? 40)

/** @public The last result of a run. Exported so that no compiler can prove it unused. */
export let sink: unknown

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN
}

/** Three significant figures in the most readable unit. */
export function formatTime(ms: number): string {
  const [value, unit] = ms >= 1 ? [ms, 'ms'] : ms >= 1e-3 ? [ms * 1e3, 'µs'] : [ms * 1e6, 'ns']
  return `${formatNumber(value)} ${unit}`
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 })
}

/** Whether the `ROWS` pattern, if there is one, picks this row. */
export function isWanted(name: string): boolean {
  return wanted.test(name)
}

/** Prints one row of the results. */
export function report(name: string, result: string): void {
  if (isWanted(name)) console.log(`| ${name} | ${result} |`)
}

function timeRound(contender: Contender): number {
  const bench = new Bench({
    time: roundMs,
    iterations: 3,
    warmupTime: roundMs / 4,
    warmupIterations: 1,
    throws: true,
  })
  const run = (): void => {
    sink = contender.run()
  }
  bench.add('', run, { async: false, beforeEach: () => contender.prepare?.() })
  const result = bench.runSync()[0]?.result
  return result?.state === 'completed' ? result.latency.p50 : Number.NaN
}

/**
 * Times the contenders in alternating rounds and prints each one's median, with its time as a
 * multiple of ours. Gives the medians, in ms an operation.
 */
export function compare({ name, operations = 1, contenders }: Comparison): number[] {
  if (!isWanted(name)) return []
  const entries = Object.entries(contenders).map(([label, contender]) => ({
    label,
    contender: typeof contender === 'function' ? { run: contender } : contender,
    times: [] as number[],
  }))
  globalThis.gc?.()
  for (let round = 0; round < rounds; round++) {
    for (const { contender, times } of entries) times.push(timeRound(contender) / operations)
  }
  const medians = entries.map(({ times }) => median(times))
  const cells = entries.map(({ label }, i) => {
    const time = medians[i] as number
    const ratio = i === 0 ? '' : ` (${formatNumber(time / (medians[0] as number))}×)`
    return `${label} ${formatTime(time)}${ratio}`
  })
  report(name, cells.join('; '))
  return medians
}

/** The bytes in use once the garbage has been collected. */
export function usedBytes(): number {
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** The bytes that stay in use while what `build` returns is held. */
export function retainedBytes(build: () => unknown): number {
  sink = undefined
  const before = usedBytes()
  sink = build()
  return usedBytes() - before
}
