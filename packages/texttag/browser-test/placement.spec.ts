import { expect } from '@playwright/test'
import { expectAt, kinds, otherKinds, test } from './shared-page'

for (const kind of [...kinds, ...otherKinds]) {
  test(`${kind} draws a label where project says, also after ten hours`, async ({ page }) => {
    const { frames, restWidth } = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      const camera = camera2d({ width: 320, height: 200, x: 900, y: -50, zoom: 2 })
      const plain = { shadow: false, fontSize: 32 }
      const wobble = (progress) => ({ x: 30 * Math.sin(progress * 9), scale: 1 + progress })
      const styles = [
        { ...presets.gold, ...plain, offset: { x: -20, y: -9 } },
        { ...presets.combat, ...plain },
        { ...plain, animation: wobble, gravity: { x: 20, y: 30 } },
      ]
      const frames = []
      for (const wait of [0, 36_000_000.123]) {
        tags.advance(wait)
        for (const style of styles) {
          tags.spawn('HOH', { x: 980, y: 20 }, style)
          for (const share of [0.05, 0.05, 0.35, 0.3, 0.25]) {
            tags.advance(share * (style.lifetime ?? 2000))
            const [label] = projected(tags, camera)
            frames.push({ label, found: ink(shot(camera)) })
          }
        }
      }
      tags.spawn('HOH', { x: 980, y: 20 }, still)
      return { frames, restWidth: ink(shot(camera)).width }
    }, kind)
    expect(frames.filter(({ label }) => label)).toHaveLength(24)
    for (const { label, found } of frames) {
      if (!label) {
        expect(found.count).toBe(0)
        continue
      }
      expectAt(found, label)
      expect(Math.abs(found.alpha - label.opacity * 255)).toBeLessThan(4)
      expect(Math.abs(found.width - restWidth * label.scale)).toBeLessThan(4)
    }
  })

  test(`${kind} draws a label of negative age where project says`, async ({ page }) => {
    const frames = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      const camera = camera2d({ width: 320, height: 200 })
      const ages = [-0.001, -500, -5_000_000]
      return ages.flatMap((age) =>
        ['steady', 'pop'].map((animation) => {
          tags.clear()
          const style = { ...still, animation, velocity: { x: 50_000 / Math.max(500, -age) } }
          tags.update(tags.spawn('HOH', { x: 200, y: 100 }, style), { age })
          return { label: projected(tags, camera)[0], found: ink(shot(camera)) }
        }),
      )
    }, kind)
    expect(frames.map(({ label }) => Math.round(label.x))).toEqual([200, 200, 150, 150, 150, 150])
    for (const { label, found } of frames) expectAt(found, label)
  })

  test(`${kind} follows targets, hides outside the view and reduces motion`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      const unit = { x: 60, y: 60 }
      const style = { ...still, velocity: { x: 0, y: 20 } }
      tags.spawn('HOH', unit, style, { follow: true, lift: { x: 10 } })
      tags.advance(1000)
      const move = (x, y) => {
        Object.assign(unit, { x, y })
        return ink(shot())
      }
      const seen = [move(60, 60), move(200, 150), move(311, 100), move(Number.NaN, 0)]
      tags.reducedMotion = true
      return [...seen, move(100, 100)]
    }, kind)
    expectAt(seen[0], { x: 70, y: 40 })
    expectAt(seen[1], { x: 210, y: 130 })
    expect([seen[2].count, seen[3].count]).toEqual([0, 0])
    expectAt(seen[4], { x: 110, y: 100 })
  })

  test(`${kind} stays as sharp as fillText when the pixel ratio changes`, async ({ page }) => {
    const frames = await page.evaluate(async (kind) => {
      const { tags, shot, resize } = await openStage(kind)
      tags.spawn('H', { x: 100.3, y: 70.6 }, still)
      return [1, 1.5, 2, 3, 1].map((ratio) => {
        resize(320, 200, ratio)
        const context = new OffscreenCanvas(150, 150).getContext('2d')
        context.font = `bold ${32 * ratio}px sans-serif`
        context.fillText('H', 20, 120)
        return { ratio, found: ink(shot()), direct: ink(capture(context.canvas)) }
      })
    }, kind)
    for (const { ratio, found, direct } of frames) {
      expectAt(found, { x: 100.3, y: 70.6 }, ratio)
      expect([found.width, found.height]).toEqual([direct.width, direct.height])
      expect(found.solid).toBeGreaterThan(direct.solid - 0.03)
    }
  })
}

// PixiJS and Phaser have no 3D cameras.
for (const kind of [...kinds, ...otherKinds].filter((kind) => !/pixi|phaser/.test(kind))) {
  test(`${kind} draws one pool for two cameras, and nothing behind one`, async ({ page }) => {
    const { red, green, expected } = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      const camera = (z, x) => {
        const eye = new three.PerspectiveCamera(60, 1, 1, 100)
        eye.position.set(0, 2, 0)
        eye.lookAt(0, 0, z)
        eye.updateMatrixWorld()
        const { elements } = eye.projectionMatrix.multiply(eye.matrixWorldInverse)
        return { viewProjection: elements, viewport: { x, y: 30, width: 160, height: 160 } }
      }
      const cameras = [camera(10, 0), camera(-10, 160)]
      tags.spawn('H', { x: 2, y: 1, z: 10 }, { ...still, color: '#ff0000' })
      tags.spawn('H', { x: 1, y: -2, z: -10 }, { ...still, color: '#00ff00' })
      const image = shot(...cameras)
      return {
        red: ink(image, colored(255, 0, 0)),
        green: ink(image, colored(0, 255, 0)),
        expected: cameras.flatMap((camera) => projected(tags, camera)),
      }
    }, kind)
    expect(expected).toHaveLength(2)
    expectAt(red, expected[0])
    expectAt(green, expected[1])
  })
}
