import { drawCalls } from './draw-calls'
import type { Scene, SceneMaker } from './scene'
import { height, Workload, type WorkloadName, width } from './workload'

const modules = {
  pixi: () => import('./in-pixi'),
  three: () => import('./in-three'),
  phaser: () => import('./in-phaser'),
  webgpu: () => import('./in-webgpu'),
  canvas: () => import('./in-canvas'),
}

/** A module, and the name of a scene in it. */
export type SceneName = `${keyof typeof modules}.${string}`

/** Times in ms, one for each frame. */
export interface Frames {
  readonly mainThread: number[]
  readonly whole: number[]
  /** In the last frame. */
  readonly drawCalls: number
}

/** How long to run. */
export interface Run {
  readonly least: number
  readonly most: number
  /** In ms. It stops once this has passed, if it has run `least` frames. */
  readonly budget: number
  readonly skipDraws?: boolean
  /** Waits for only one frame in 16, to warm up quickly. */
  readonly hurried?: boolean
  /** The game time of one frame, in ms. */
  readonly step?: number
}

const frameMs = 1000 / 60
const pixel = new Uint8Array(4)
let workload: Workload
let scene: Scene

function finish(): void {
  scene.beforeRead?.()
  for (const context of scene.contexts) {
    if ('getImageData' in context) context.getImageData(0, 0, 1, 1)
    else context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel)
  }
}

function run({ least, most, budget, skipDraws = false, hurried, step = frameMs }: Run): Frames {
  const mainThread: number[] = []
  const whole: number[] = []
  const end = performance.now() + budget
  drawCalls.skipped = skipDraws
  while (whole.length < least || (whole.length < most && performance.now() < end)) {
    const due = workload.step(step)
    drawCalls.count = 0
    const start = performance.now()
    scene.labels.step(step, due)
    scene.draw()
    mainThread.push(performance.now() - start)
    if (!hurried || whole.length % 16 === 0) finish()
    whole.push(performance.now() - start)
  }
  finish()
  return { mainThread, whole, drawCalls: drawCalls.count }
}

/** Sets a contender up, and plays until as many labels expire as appear. */
async function open(name: SceneName, workloadName: WorkloadName, size: number): Promise<void> {
  const [module, maker] = name.split('.') as [keyof typeof modules, string]
  const makers: Record<string, SceneMaker> = await modules[module]()
  workload = new Workload(workloadName, size)
  scene = await (makers[maker] as SceneMaker)(workload)
  const longest = Math.max(...workload.kinds.map(({ lifetime }) => lifetime))
  for (let time = 0; time <= longest; time += frameMs) {
    scene.labels.step(frameMs, workload.step(frameMs))
  }
  await scene.settle?.()
}

/** The share of the screen that a frame lights up, which shows that a contender really draws. */
function coverage(): number {
  run({ least: 1, most: 1, budget: 0 })
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  for (const { canvas } of scene.contexts) copy?.drawImage(canvas, 0, 0)
  const data = copy?.getImageData(0, 0, width, height).data ?? []
  let lit = 0
  for (let at = 0; at < data.length; at += 4) if (data[at] || data[at + 1]) lit++
  return lit / (width * height)
}

const bench = { open, run, coverage }

declare global {
  interface Window {
    bench: typeof bench
  }
}
window.bench = bench
