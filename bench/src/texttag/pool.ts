import { camera2d, type SpawnOptions, type TextStyle, TextTags } from '@rtskit/texttag'
import { combat, combatText, gold } from '@rtskit/texttag/presets'
import { compare, formatNumber, repeated, report, retainedBytes, usedBytes } from '../harness'
import { PlainLabels } from './plain-labels'

const at = { x: 400, y: 300 }
const frameMs = 1000 / 60
const batch = 1000

function filled(size: number, style: TextStyle = gold): { tags: TextTags; ids: number[] } {
  const tags = new TextTags({ capacity: size })
  return { tags, ids: Array.from({ length: size }, (_, i) => tags.spawn(i, at, style)) }
}

/**
 * Six frames in which labels appear and expire at a steady rate, using each of `lifetimes` in turn.
 */
function churn(name: string, size: number, lifetimes: readonly number[]): void {
  const styles = lifetimes.map((lifetime) => ({ ...gold, lifetime }))
  const perFrame = (size * frameMs * lifetimes.length) / lifetimes.reduce((a, b) => a + b)
  const playing = (pool: TextTags | PlainLabels, spawn: (i: number) => void): (() => void) => {
    let frame = 0
    let spawned = 0
    const play = (): void => {
      for (const end = frame + 6; frame < end; frame++) {
        pool.advance(frameMs)
        while (spawned < frame * perFrame) spawn(spawned++)
      }
    }
    for (let i = 0; i < 55; i++) play()
    return play
  }
  const tags = new TextTags({ capacity: size * 2 })
  const plain = new PlainLabels()
  compare({
    name: `a frame of spawn and advance, ${name}, ${formatNumber(size)} labels`,
    operations: 6,
    contenders: {
      texttag: playing(tags, (i) => tags.spawn(i % 999, at, styles[i % styles.length])),
      'a plain list': playing(plain, (i) =>
        plain.spawn(i % 999, at, lifetimes[i % lifetimes.length] as number),
      ),
    },
  })
}

function projection(size: number): void {
  const camera = camera2d({ width: 1280, height: 720 })
  const { tags } = filled(size)
  const plain = new PlainLabels()
  for (let i = 0; i < size; i++) plain.spawn(i, at, 2000)
  const total = new Float64Array(1)
  const add = (y: number): void => {
    total[0] = (total[0] as number) + y
  }
  compare({
    name: `project, a label of ${formatNumber(size)}`,
    operations: size,
    contenders: {
      texttag: () => tags.project(camera, ({ y }) => add(y)),
      'a plain list': () => plain.project(camera, (_text, _x, y) => add(y)),
    },
  })
}

export function frames(size: number): void {
  churn('one lifetime', size, [2000])
  churn(
    '101 lifetimes',
    size,
    Array.from({ length: 101 }, (_, i) => 500 + ((i * 37) % 101) * 45),
  )
  projection(size)
}

export function operations(size: number): void {
  const keys = Array.from({ length: size }, (_, i) => `unit-${i}`)
  const spawning = (
    style: (i: number) => TextStyle,
    options?: (i: number) => SpawnOptions,
  ): (() => void) => {
    const { tags } = filled(size)
    return repeated(batch, (i) => tags.spawn(i % 999, at, style(i), options?.(i)))
  }
  const showHit = combatText(filled(size).tags, { color: () => '#ff4040' })
  const sized = (name: string): string => `${name}, ${formatNumber(size)} labels`
  const stock = (): TextStyle => combat
  compare({
    name: sized('spawn into a full pool'),
    operations: batch,
    contenders: {
      gold: spawning(() => gold),
      combat: spawning(stock),
      'a new style each': spawning((i) => ({ ...gold, lifetime: 1000 + (i % 999) })),
      merge: spawning(stock, (i) => ({ merge: keys[(i * 7919) % size] })),
      stack: spawning(stock, (i) => ({ stack: keys[(i * 7919) % (size / 8)] })),
      once: spawning(stock, (i) => ({ once: i })),
      combatText: repeated(batch, (i) => showHit({ amount: i % 999, at })),
    },
  })
  const { tags, ids } = filled(size)
  const slotOf = (i: number): number => (i * 7919) % size
  compare({
    name: sized('edit at random'),
    operations: batch,
    contenders: {
      update: repeated(batch, (i) => tags.update(ids[slotOf(i)] as number, { text: 'Удар', at })),
      'remove and spawn': repeated(batch, (i) => {
        tags.remove(ids[slotOf(i)] as number)
        ids[slotOf(i)] = tags.spawn('+7', at, gold)
      }),
    },
  })
  const prepare = (): void => {
    while (tags.size < size) tags.spawn('+7', at, gold)
  }
  compare({
    name: sized('all go at once, each'),
    operations: size,
    contenders: {
      advance: { prepare, run: () => tags.advance(2000) },
      clear: { prepare, run: () => tags.clear() },
    },
  })
}

export function memory(): void {
  report('memory, a label', `${formatNumber(retainedBytes(() => filled(100_000)) / 100_000)} B`)
  const tags = new TextTags()
  const readings = [0, 1, 2, 3].map(() => {
    for (let step = 0; step < 6 * 36_000; step++) {
      tags.advance(100)
      tags.spawn(step, at, { ...combat, lifetime: 500 + (step % 4001) }, { once: `${tags.now}` })
      tags.spawn(step, at, gold, { merge: tags.now, follow: true })
    }
    return `${Math.round(usedBytes() / 1000).toLocaleString('en')} kB`
  })
  report('memory after each 6 hours of churn', readings.join(', '))
}
