import { GCProfiler, getHeapStatistics } from 'node:v8'
import { type Contender, compare } from '../harness'

/** One operation. `i` counts on from run to run. */
export type Step = (i: number) => unknown

/** A contender that takes a step `count` times a run. */
export function repeated(count: number, step: Step): Contender {
  let next = 0
  return {
    run(): unknown {
      let result: unknown
      for (let left = count; left > 0; left--) result = step(next++ & 0xfffffff)
      return result
    },
  }
}

/** Prints a row of `count` operations a run. */
export function row(name: string, count: number, sides: Record<string, Step | Contender>): void {
  const contenders = Object.entries(sides).map(([label, side]) => [
    label,
    typeof side === 'function' ? repeated(count, side) : side,
  ])
  compare({ name, operations: count, contenders: Object.fromEntries(contenders) })
}

/** A number from 0 up to `end` that looks random, and is the same for every contender. */
export function scatter(i: number, end: number): number {
  const mixed = Math.imul(i ^ (i >>> 15), 0x85ebca6b)
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 2) % end
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}`

/** The bytes that a step allocates on average, whether or not they are collected. */
export function allocatedBytes(step: Step): string {
  const count = 1_000_000
  const { run } = repeated(count, step)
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
