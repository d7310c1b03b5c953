import { gloom } from '../players'
import type { World } from '../world'
import { budgets, waveCount } from './wave-budgets'

const firstWaveMs = 100_000
const waveGapMs = 64_000

/** Pays for the next wave and counts down to it, unless the last wave has started. */
function prepareWave(world: World, delayMs: number): void {
  const { waves, waveDialog } = world.progress
  const dialog = world.dialogs.get(waveDialog)
  const budget = budgets[waves]
  dialog?.display(budget !== undefined)
  if (budget === undefined) return
  dialog?.setTitle(waves === waveCount - 1 ? 'Last wave' : `Wave ${waves + 1}`)
  dialog?.timer?.start(delayMs)
  world.economy.grant(gloom, 'gold', budget * world.defenders.length)
}

export function beginWaves(world: World): void {
  const dialog = world.dialogs.create(world.timers.create({ tag: { kind: 'wave' } }))
  dialog.setTimeColor('#ff9a8a')
  world.progress.waveDialog = dialog.id
  prepareWave(world, firstWaveMs)
}

export function callWave(world: World): void {
  const { progress } = world
  progress.waves++
  progress.calledBelow = world.nextId
  world.notify(`Wave ${progress.waves} of ${waveCount} is coming from the north.`)
  prepareWave(world, waveGapMs)
}

/** In ms. It is `Infinity` after the last wave. */
export function timeToWave({ progress, dialogs }: World): number {
  const timer = progress.waves < waveCount ? dialogs.get(progress.waveDialog)?.timer : undefined
  return timer?.remaining ?? Number.POSITIVE_INFINITY
}
