import { report } from '../harness'
import { compareFrames, engines } from '../texttag-browser/frames'
import { type Lab, openLab } from '../texttag-browser/lab'
import { type WorkloadName, workloadNames } from '../texttag-browser/page/workload'
import { soak, spikes } from '../texttag-browser/steadiness'

/** For example, PARTS=frames ENGINES=pixi,three WORKLOADS=mixed SIZES=10000 runs two rows. */
function chosen<Choice>(variable: string, all: readonly Choice[]): readonly Choice[] {
  const names = process.env[variable]?.split(',')
  const unknown = names?.find((name) => !all.map(String).includes(name))
  if (unknown !== undefined) throw new Error(`${variable} has no "${unknown}". Choose from: ${all}`)
  return all.filter((choice) => names?.includes(`${choice}`) ?? true)
}

const parts = chosen('PARTS', ['frames', 'spikes', 'soak'])
const workloads = chosen('WORKLOADS', workloadNames)
const sizes = chosen('SIZES', [100, 1000, 10_000, 12_000, 100_000])
const names = chosen('ENGINES', Object.keys(engines))

/** By default, only the most useful rows run. Set WORKLOADS or SIZES to choose from all of them. */
function wanted(engine: string, workload: WorkloadName, size: number): boolean {
  if (process.env.WORKLOADS || process.env.SIZES) return true
  if (workload === 'threeDigits' || size === 12_000) {
    return workload === 'threeDigits' && size === 12_000 && engine === 'pixi'
  }
  if (engine === 'canvas') return workload !== 'following' && size === 1000
  if (engine.endsWith('webgpu')) return workload === 'uniform' && size === 10_000
  if (engine === 'webgl') return workload === 'uniform' && size === 1000
  if (workload === 'uniform') return engine === 'pixi' || size !== 1000
  if (workload === 'mixed') return engine === 'pixi' || size === 10_000
  return engine === 'pixi' && size === 10_000
}

async function runEngine(lab: Lab, engine: string): Promise<void> {
  const ours = engines[engine]?.[0]?.scene ?? 'canvas.webgl'
  for (const workload of workloads) {
    for (const size of parts.includes('frames') ? sizes : []) {
      if (wanted(engine, workload, size)) await compareFrames(lab, engine, workload, size)
    }
    const spiky = engine !== 'canvas' && wanted(engine, workload, 10_000)
    if (parts.includes('spikes') && spiky) await spikes(lab, ours, workload)
  }
  if (parts.includes('soak')) await soak(lab, ours)
}

// The flags for WebGPU also change how Chromium draws, so only the WebGPU rows get them.
for (const webgpu of [false, true]) {
  const group = names.filter((engine) => engine.endsWith('webgpu') === webgpu)
  if (group.length === 0) continue
  const lab = await openLab({ webgpu })
  try {
    const api = webgpu ? 'WebGPU' : 'WebGL'
    report(`Chromium ${lab.version}, software ${api}`, 'main thread / whole frame')
    for (const engine of group) await runEngine(lab, engine)
  } finally {
    await lab.close()
  }
}
