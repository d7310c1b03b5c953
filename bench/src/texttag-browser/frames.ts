import { formatNumber, formatTime, median, report } from '../harness'
import type { Lab } from './lab'
import type { SceneName } from './page/main'
import type { WorkloadName } from './page/workload'

interface Entrant {
  readonly name: string
  readonly scene: SceneName
  /** The most labels to run it with, if more would take minutes. */
  readonly most?: number
  /** Whether it has glyphs only for numbers. */
  readonly digitsOnly?: boolean
  /** Whether it runs on a workload. By default it runs on all of them. */
  readonly suits?: (workload: WorkloadName) => boolean
}

const isSteady = (workload: WorkloadName): boolean => workload === 'threeDigits'

/** The contenders for each engine. Ours comes first. */
export const engines: Readonly<Record<string, readonly Entrant[]>> = {
  pixi: [
    { name: '/pixi', scene: 'pixi.texttag' },
    { name: 'stacked, turned and shaded', scene: 'pixi.decorated', suits: isSteady },
    { name: 'ParticleContainer in rings', scene: 'pixi.particleRings', suits: isSteady },
    {
      name: 'ParticleContainer',
      scene: 'pixi.particleContainer',
      digitsOnly: true,
      suits: (workload) => !isSteady(workload),
    },
    { name: 'BitmapText', scene: 'pixi.bitmapText', most: 12_000, digitsOnly: true },
  ],
  three: [
    { name: '/three', scene: 'three.texttag' },
    { name: 'troika', scene: 'three.troika', most: 10_000, digitsOnly: true },
  ],
  phaser: [
    { name: '/phaser', scene: 'phaser.texttag' },
    { name: '/overlay', scene: 'canvas.overlay' },
    { name: 'BitmapText', scene: 'phaser.bitmapText', digitsOnly: true },
  ],
  'three-webgpu': [
    { name: '/three-webgpu', scene: 'webgpu.inThree', most: 10_000 },
    { name: '/three', scene: 'three.texttag', most: 10_000 },
  ],
  'pixi-webgpu': [
    { name: '/pixi on WebGPU', scene: 'webgpu.inPixi', most: 10_000 },
    { name: '/pixi on WebGL', scene: 'pixi.texttag', most: 10_000 },
  ],
  webgl: [
    { name: '/webgl', scene: 'canvas.webgl' },
    { name: "state: 'leave'", scene: 'canvas.webglLeaving' },
  ],
  canvas: [
    { name: '/canvas', scene: 'canvas.texttag', most: 10_000 },
    { name: 'fillText twice', scene: 'canvas.fillText', most: 10_000 },
    { name: 'fillText with shadowColor', scene: 'canvas.shadowedText', most: 10_000 },
  ],
}

/** Times an engine's contenders in alternating rounds, and prints each one's median frame. */
export async function compareFrames(
  lab: Lab,
  engine: string,
  workload: WorkloadName,
  size: number,
): Promise<void> {
  const entries = []
  for (const { name, scene, most = size, digitsOnly, suits } of engines[engine] ?? []) {
    if (size > most || (digitsOnly && workload === 'worldwide')) continue
    if (suits && !suits(workload)) continue
    const runner = await lab.open(scene, workload, size)
    entries.push({ name, runner, mainThread: [] as number[], whole: [] as number[] })
  }
  const budget = Number(process.env.ROUND_MS ?? (size < 10_000 ? 80 : 500))
  for (let round = 0; round < (size < 10_000 ? 5 : 3); round++) {
    for (const { runner, mainThread, whole } of entries) {
      const frames = await runner.run({ least: 1, most: 200, budget })
      mainThread.push(...frames.mainThread)
      whole.push(...frames.whole)
    }
  }
  for (const { runner } of entries) await runner.page.close()
  const [ours] = entries
  if (!ours) return
  const cells = entries.map((entry) => {
    const [mainThread, whole] = (['mainThread', 'whole'] as const).map((part) => {
      const time = median(entry[part])
      const ratio = entry === ours ? '' : ` (${formatNumber(time / median(ours[part]))}×)`
      return formatTime(time) + ratio
    })
    return `${entry.name} ${mainThread} / ${whole}`
  })
  report(`${engine}, ${workload}, ${formatNumber(size)}`, cells.join('; '))
}
