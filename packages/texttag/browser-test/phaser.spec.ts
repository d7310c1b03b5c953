import { expect } from '@playwright/test'
import { expectAt, test } from './shared-page'

// Phaser's AUTO, which is its default, and CANVAS.
for (const [name, type] of [
  ['WebGL', 0],
  ['Canvas', 1],
]) {
  test(`phaser: on ${name}, labels follow scroll, zoom, rotation and viewport`, async ({
    page,
  }) => {
    const { upright, frames } = await page.evaluate(async (type) => {
      const { tags, scene, canvas, labels, step } = await openStage('phaser', { engine: { type } })
      const camera = scene.cameras.main
      const dot = scene.add.rectangle(170, 90, 4, 4, 0xff0000).setDepth(1)
      tags.spawn('HOH', dot, still)
      const moves = [
        () => {},
        () => camera.setScroll(30, -20),
        () => camera.setZoom(2),
        () => camera.setRotation(0.7),
        () => camera.setViewport(40, 10, 260, 180),
        () => [dot, labels].map((object) => object.setScrollFactor(0.5)),
        () => {
          for (const object of [dot, labels]) object.setScrollFactor(1)
          scene.add.container(30, -25, [labels, dot]).setScale(0.9).setRotation(0.1)
        },
      ]
      const frames = moves.map((move) => {
        move()
        step()
        const image = capture(canvas)
        return [ink(image, colored(255, 255, 255)), ink(image, colored(255, 0, 0))]
      })
      return { upright: frames[0][0], frames }
    }, type)
    for (const [text, dot] of frames) {
      expectAt(text, dot)
      expect([text.width, text.height]).toEqual([upright.width, upright.height])
    }
  })

  test(`phaser: on ${name}, labels have a depth, under a UI scene and a fade`, async ({ page }) => {
    const seen = await page.evaluate(async (type) => {
      const stage = await openStage('phaser', { engine: { type } })
      const { tags, game, scene, canvas, labels, step } = stage
      const look = (test = colored(255, 255, 255)) => {
        step(50)
        return ink(capture(canvas), test)
      }
      tags.spawn('H', { x: 100, y: 100 }, still)
      const half = look() && labels.setAlpha(0.5) && look(() => true).alpha
      labels.setAlpha(1)
      scene.add.rectangle(160, 100, 320, 200, 0x0000ff)
      const under = look().count
      labels.setDepth(1)
      const over = look()
      const ui = game.scene.add('ui', {}, true)
      const panel = ui.add.rectangle(160, 100, 320, 200, 0x00ff00)
      const underUi = look().count
      panel.destroy()
      const back = look()
      scene.cameras.main.fadeOut(10)
      return { half, under, over, underUi, back, faded: look().count }
    }, type)
    expect(Math.abs(seen.half - 128)).toBeLessThan(3)
    expectAt(seen.over, { x: 100, y: 100 })
    expectAt(seen.back, { x: 100, y: 100 })
    expect([seen.under, seen.underUi, seen.faded]).toEqual([0, 0, 0])
  })
}

test('phaser: two cameras and two pools each get their own labels', async ({ page }) => {
  const { left, right, red } = await page.evaluate(async () => {
    const { tags, scene, canvas, step, addTextTags } = await openStage('phaser')
    const others = new TextTags()
    const second = scene.cameras.add(200, 20, 120, 100).setScroll(1000, 0)
    scene.cameras.main.setSize(200, 200)
    second.ignore(addTextTags(scene, others))
    tags.spawn('H', { x: 50, y: 150 }, still)
    tags.spawn('H', { x: 1060, y: 40 }, { ...still, color: '#00ff00' })
    for (const x of [120, 1020]) others.spawn('H', { x, y: 40 }, { ...still, color: '#ff0000' })
    step()
    const find = (...color) => ink(capture(canvas), colored(...color))
    return { left: find(255, 255, 255), right: find(0, 255, 0), red: find(255, 0, 0) }
  })
  expectAt(left, { x: 50, y: 150 })
  expectAt(right, { x: 260, y: 60 })
  expectAt(red, { x: 120, y: 40 })
})

test("phaser: labels go through a camera's effects and their own", async ({ page }) => {
  const found = await page.evaluate(async () => {
    const { tags, scene, canvas, labels, step } = await openStage('phaser')
    const camera = scene.cameras.main.setViewport(40, 20, 240, 160).setScroll(500, 0)
    tags.spawn('H', { x: 600, y: 100 }, still)
    const look = (...color) => {
      // Phaser 3 spends a frame on setting up a new effect.
      step()
      step()
      return ink(capture(canvas), colored(...color))
    }
    labels.setTint(0xff0000)
    const tinted = look(255, 0, 0)
    const invert = (filters, fx) =>
      (filters?.addColorMatrix().colorMatrix ?? fx.addColorMatrix()).negative()
    invert(camera.filters?.internal, camera.postFX)
    const inverted = look(0, 255, 255)
    invert(labels.enableFilters?.().filters.internal, labels.postFX)
    return [tinted, inverted, look(255, 0, 0)]
  })
  for (const text of found) expectAt(text, { x: 140, y: 120 })
})

test('phaser: a scene that restarts leaves no watcher, texture or context', async ({ page }) => {
  const { watchers, textures, contexts, found, message } = await page.evaluate(async () => {
    const { tags, game, scene, canvas, step, addTextTags } = await openStage('phaser')
    tags.spawn('H', { x: 100, y: 100 }, still)
    step()
    const before = game.textures.getTextureKeys().length
    let contexts = 0
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (...args) {
      contexts++
      return getContext.apply(this, args)
    }
    scene.create = () => addTextTags(scene, tags)
    for (let i = 0; i < 20; i++) {
      scene.scene.restart()
      step()
    }
    HTMLCanvasElement.prototype.getContext = getContext
    const textures = game.textures.getTextureKeys().length - before
    const found = ink(capture(canvas))
    const message = await (async () => addTextTags(game, tags))().catch((error) => error.message)
    return { watchers: tags.store.watchers.length, textures, contexts, found, message }
  })
  expect([watchers, textures, contexts]).toEqual([1, 0, 0])
  expectAt(found, { x: 100, y: 100 })
  expect(message).toContain('a Phaser scene')
})
