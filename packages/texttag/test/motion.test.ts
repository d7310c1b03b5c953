import { PerspectiveCamera, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { camera2d, resolveStyle, TextTags } from '../src'
import { combat, gold } from '../src/presets'
import { middle, shown, texts } from './helpers'

/** The one label of a pool, at an age. */
function after(ms, style, options = {}, tags = new TextTags()) {
  tags.spawn('7', middle, style, options)
  tags.advance(ms)
  return shown(tags)[0]
}

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 4)]))

test.each([
  [0, 300, 1],
  [1000, 240, 1],
  [1500, 210, 0.5],
  [1900, 186, 0.1],
])('a gain rises, holds and then fades: %i ms', (ms, y, opacity) => {
  expect(after(ms, gold)).toMatchObject({ ...near({ x: 400, y, opacity, scale: 1 }), style: gold })
})

test('a fade that starts past the lifetime never comes', () => {
  expect(after(1999, { ...gold, fadeStart: 9000 }).opacity).toBe(1)
})

test.each([
  [0, { scale: 0.5, opacity: 1, x: 400, y: 300 }],
  [50, { scale: 1.025, opacity: 1, x: 400, y: 300 }],
  [100, { scale: 1.2, opacity: 1, x: 400, y: 300 }],
  [200, { scale: 1, opacity: 1, x: 400, y: 300 }],
  [600, { scale: 1, opacity: 0.75, x: 420, y: 300 - 40 + 4.8 }],
])('combat text pops, settles, then drifts from rest and fades: %i ms', (ms, pose) => {
  expect(after(ms, combat, { drift: { x: 50, y: 100 } })).toMatchObject(near(pose))
})

test('an axis that is left out is 0', () => {
  const style = { offset: { y: 3 }, velocity: { x: 10 }, gravity: { y: -2 } }
  expect(after(1000, style, { drift: { y: 5 } })).toMatchObject({ x: 410, y: 293 })
  expect(resolveStyle({ shadow: { offset: { y: -2 } } }).shadow.offset).toEqual({ x: 0, y: -2 })
})

test('the cone is seeded, and is filled from edge to edge', () => {
  const velocities = (seed) => {
    const tags = new TextTags({ seed })
    for (let i = 0; i < 500; i++) tags.spawn(i, middle, { cone: {} })
    tags.advance(1000)
    return shown(tags).map(({ x, y }) => [x - 400, 300 - y])
  }
  expect(velocities(1)).toEqual(velocities(1))
  expect(velocities(1)).not.toEqual(velocities(2))
  const range = (values) => [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))]
  expect(range(velocities(1).map(([x, y]) => Math.hypot(x, y)))).toEqual([60, 120])
  expect(range(velocities(1).map(([x, y]) => (Math.atan2(x, y) * 180) / Math.PI))).toEqual([
    -30, 30,
  ])
})

test('an animation of your own is sampled once, and played', () => {
  let calls = 0
  const animation = (progress) => {
    calls++
    return { scale: 1 + progress, opacity: 2 - 2 * progress, x: 40 * progress, travel: 0 }
  }
  const style = { animation, lifetime: 1000, velocity: { x: 0, y: 99 }, offset: { x: 1, y: 2 } }
  expect(after(752, style)).toMatchObject(near({ scale: 1.752, opacity: 0.496, x: 431.08, y: 298 }))
  expect(after(100, { ...style }).opacity).toBe(1)
  expect(calls).toBe(201)
})

test('with reduced motion a label fades where it is', () => {
  const calm = () => new TextTags({ reducedMotion: true })
  expect(after(100, combat, {}, calm())).toMatchObject({ ...middle, scale: 1 })
  expect(after(1500, gold, {}, calm())).toMatchObject({ ...middle, opacity: 0.5 })
})

test('motion is as exact after a year as at the start', () => {
  const tags = new TextTags()
  tags.advance(365 * 86_400_000)
  expect(after(1234.567, gold, {}, tags)).toEqual(after(1234.567, gold))
})

test('a label can follow its target, and hides while the target is nowhere', () => {
  const tags = new TextTags()
  const unit = { x: 10, y: 10 }
  const id = tags.spawn('a', unit, {}, { follow: true, lift: { y: -20 } })
  Object.assign(unit, middle)
  expect(shown(tags)).toMatchObject([near({ x: 400, y: 280 })])
  unit.x = Number.NaN
  expect(shown(tags)).toEqual([])
  tags.update(id, { at: middle })
  expect(shown(tags)).toMatchObject([middle])
})

describe('cameras', () => {
  test('a 2D camera scrolls, zooms and sits anywhere on the canvas', () => {
    const tags = new TextTags()
    tags.spawn('a', { x: 130, y: 70, z: 999 })
    const camera = camera2d({ width: 200, height: 100, x: 100, y: 50, zoom: 2, left: 7, top: 9 })
    expect(shown(tags, camera)).toMatchObject([near({ x: 67, y: 49, scale: 1 })])
    expect(shown(tags, camera2d({ width: 0, height: 0 }))).toEqual([])
  })

  test('it is the anchor that must be inside the viewport', () => {
    const tags = new TextTags()
    tags.spawn('edge', { x: 800, y: 0 }, gold)
    tags.spawn('below', { x: 400, y: 601 }, gold)
    tags.advance(500)
    expect(texts(tags)).toEqual(['edge'])
  })

  test("a perspective camera agrees with three.js's, and shows nothing behind it", () => {
    const eye = new PerspectiveCamera(50, 2, 1, 100)
    eye.position.set(3, 10, 20)
    eye.lookAt(0, 0, 0)
    eye.updateMatrixWorld()
    const { elements } = eye.projectionMatrix.clone().multiply(eye.matrixWorldInverse)
    const camera = { viewProjection: elements, viewport: { x: 0, y: 0, width: 800, height: 400 } }
    const tags = new TextTags()
    const front = new Vector3(2, 1, -4)
    tags.spawn('front', front)
    tags.spawn('behind', { x: 6, y: 20, z: 40 })
    const { x, y } = front.project(eye)
    expect(shown(tags, camera)).toMatchObject([near({ x: 400 + x * 400, y: 200 - y * 200 })])
  })
})

test('resolveStyle fills in the defaults', () => {
  expect(resolveStyle({ color: '#ff000080', outline: {} })).toMatchObject({
    color: [255, 0, 0, 128],
    fontSize: 12,
    lifetime: 2000,
    fadeStart: 1000,
    markup: false,
    shadow: { color: [0, 0, 0, 255], offset: { x: 1, y: -1 }, blur: 0 },
    outline: { color: [0, 0, 0, 255], width: 1 },
  })
})
