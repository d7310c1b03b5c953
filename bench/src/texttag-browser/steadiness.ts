import { formatNumber, formatTime, report } from '../harness'
import type { Lab, Runner } from './lab'
import type { SceneName } from './page/main'
import type { WorkloadName } from './page/workload'

const exactly = (frames: number): { least: number; most: number; budget: number } => ({
  least: frames,
  most: frames,
  budget: 0,
})

interface HeapNode {
  readonly selfSize: number
  readonly callFrame: { readonly url: string }
  readonly children: readonly HeapNode[]
}

/** The bytes allocated in the package, and in whatever it calls. */
function ownBytes({ selfSize, callFrame, children }: HeapNode, inside = false): number {
  const own = inside || callFrame.url.includes('/texttag/dist/')
  return children.reduce((sum, child) => sum + ownBytes(child, own), own ? selfSize : 0)
}

/** The slowest frames and the garbage of a long run at 10,000 labels, with the drawing skipped. */
export async function spikes(lab: Lab, scene: SceneName, workload: WorkloadName): Promise<void> {
  const { page, devtools, run } = await lab.open(scene, workload, 10_000)
  const frames = 800
  const { mainThread, drawCalls } = await run({ ...exactly(frames), skipDraws: true })
  const p99 = mainThread.toSorted((a, b) => a - b)[frames * 0.99] as number
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 1024,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  await run({ ...exactly(frames), skipDraws: true })
  const { profile } = await devtools.send('HeapProfiler.stopSampling')
  await page.close()
  const garbage = `${formatNumber(ownBytes(profile.head) / frames)} B of garbage a frame`
  report(`${scene}, ${workload}, 10,000`, `p99 ${formatTime(p99)}; ${garbage}; ${drawCalls} draw`)
}

async function usedKilobytes({ devtools }: Runner): Promise<string> {
  await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage')
  return `${Math.round((usedSize + backingStorageSize) / 1000).toLocaleString('en')} kB`
}

/** The page's memory through a day of game time, in which each frame replaces all its labels. */
export async function soak(lab: Lab, scene: SceneName): Promise<void> {
  const runner = await lab.open(scene, 'worldwide', 100)
  const readings = []
  for (let quarter = 0; quarter < 4; quarter++) {
    await runner.run({ ...exactly(600), step: 36_000, skipDraws: true, hurried: true })
    readings.push(await usedKilobytes(runner))
  }
  await runner.page.close()
  report(`${scene}, memory after each 6 hours`, readings.join(', '))
}
