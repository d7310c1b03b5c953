import { GCProfiler, getHeapStatistics } from 'node:v8'
import { Bench } from 'tinybench'

/** One way of doing the job. */
export interface Contender {
  /** Does the job `operations` times. Its result is kept, so the compiler cannot skip the work. */
  run(): unknown
  /** Runs before each `run`, and is not timed. */
  prepare?(): void
}

/** Our code beside other libraries or plain baselines, on one input. */
export interface Comparison {
  /** The operation and the size, such as `view, 10,000 rows`. */
  readonly name: string
  /** How many operations one `run` does. Make a run last 50 µs or more. */
  readonly operations?: number
  /** The contenders by name. Ours comes first. */
  readonly contenders: Readonly<Record<string, Contender | (() => unknown)>>
}

/** One operation. `i` keeps counting from one run to the next. */
export type Step = (i: number) => unknown

const wanted = new RegExp(process.env.ROWS ?? '')
const rounds = 5
const roundMs = Number(process.env.ROUND_MS ?? 40)

/** @public The last result of a run. It is exported so that no compiler can remove it as unused. */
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

/** A count with its noun, such as `10,000 rows`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}`
}

/** A number from 0 up to `end` that looks random, and is the same for every contender. */
export function scatter(i: number, end: number): number {
  const mixed = Math.imul(i ^ (i >>> 15), 0x85ebca6b)
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 2) % end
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
 * multiple of ours. Returns the medians, in ms for one operation.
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

/** Makes a run that calls `step` `count` times. */
export function repeated(count: number, step: Step): () => unknown {
  let next = 0
  return () => {
    let result: unknown
    // The mask keeps the index a small integer, which V8 stores without allocating.
    for (let left = count; left > 0; left--) result = step(next++ & 0xfffffff)
    return result
  }
}

/** Compares steps that are each repeated `count` times in a run. A `Contender` has its own loop. */
export function compareSteps(
  name: string,
  count: number,
  sides: Record<string, Step | Contender>,
): void {
  const contenders = Object.entries(sides).map(([label, side]) => [
    label,
    typeof side === 'function' ? repeated(count, side) : side,
  ])
  compare({ name, operations: count, contenders: Object.fromEntries(contenders) })
}

/** Times whole jobs at two sizes. A job that takes linear time has a ratio near 10. */
export function compareSizes(jobs: Record<string, (size: number) => unknown>): void {
  for (const [name, job] of Object.entries(jobs)) {
    const contenders = [1000, 10_000].map((size) => [formatNumber(size), () => job(size)])
    compare({ name: `growth, ${name}`, contenders: Object.fromEntries(contenders) })
  }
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

/** What a second round of `work` adds to the memory in use. */
export function growth(work: () => void): string {
  work()
  return `grows by ${formatNumber(Math.max(0, retainedBytes(work)) / 1000)} kB`
}

/** The bytes that a step allocates on average, whether or not they are collected. */
export function allocatedBytes(step: Step): string {
  const count = 1_000_000
  const run = repeated(count, step)
  run()
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  run()
  let bytes = getHeapStatistics().used_heap_size - before
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
  }
  return `${(bytes / count).toFixed(1)} bytes a call`
}
