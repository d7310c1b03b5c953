import { expect } from '@playwright/test'
import { expectAt, test } from './shared-page'

for (const kind of ['pixi', 'pixi-webgpu']) {
  test(`${kind}: a filter, a mask, a cache or culling crops no label`, async ({ page }) => {
    // PixiJS cannot draw sprites with WebGPU in a page where it has drawn them with WebGL.
    await page.reload()
    const differences = await page.evaluate(async (kind) => {
      const { tags, renderer, root, world, labels, shot } = await openStage(kind, { ratio: 2 })
      // The label is far from its anchor, and the mask covers only the label.
      const id = tags.spawn('HOH', { x: 0, y: 0 }, { ...still, offset: { x: 0, y: 90 } })
      root.getLocalBounds()
      shot()
      tags.update(id, { at: { x: 200, y: 150 } })
      const plain = shot()
      const differences = { drawn: ink(plain).count > 500 }
      const compare = (name) => {
        differences[name] = unlike(shot(), plain, 0, 4)
      }
      for (const [name, holder] of Object.entries({ labels, world })) {
        holder.filters = [new pixi.AlphaFilter({ resolution: 2 })]
        compare(`filter on ${name}`)
        holder.filters = []
      }
      const area = { x: 140, y: 30, width: 120, height: 60 }
      world.mask = root.addChild(new pixi.Sprite({ texture: pixi.Texture.WHITE, ...area }))
      compare('sprite mask')
      const stencil = root.addChild(new pixi.Graphics().rect(140, 30, 120, 60).fill())
      const sprite = world.mask
      world.mask = stencil
      sprite.destroy()
      compare('stencil mask')
      world.mask = null
      stencil.destroy()
      labels.cullable = world.cullable = true
      pixi.Culler.shared.cull(root, new pixi.Rectangle(150, 40, 100, 40), false)
      compare('culled')
      world.cacheAsTexture({ resolution: 2 })
      compare('cached')
      world.cacheAsTexture(false)
      const texture = renderer.generateTexture({ target: labels, resolution: 2 })
      root.addChild(new pixi.Sprite(texture))
      world.visible = false
      const copied = ink(shot()).width - ink(plain).width
      return { ...differences, copied: Math.abs(copied) > 2 ? copied : 0 }
    }, kind)
    const { drawn, ...counts } = differences
    expect(drawn).toBe(true)
    expect(Object.entries(counts).filter(([, count]) => count !== 0)).toEqual([])
  })

  test(`${kind}: bounds hold the text under a turned and zoomed parent`, async ({ page }) => {
    const { bounds, found, empty } = await page.evaluate(async (kind) => {
      const { tags, renderer, root, world, canvas } = await openStage(kind, { textScale: 1.5 })
      Object.assign(world, { rotation: 0.5, scale: 0.25, x: 100 })
      tags.spawn('HOH', { x: 400, y: 200 }, still)
      const { minX, minY, maxX, maxY } = world.getBounds()
      renderer.render(root)
      const found = ink(capture(canvas))
      tags.clear()
      return { bounds: { minX, minY, maxX, maxY }, found, empty: world.width }
    }, kind)
    expect(found.count).toBeGreaterThan(500)
    const margins = [
      found.left - bounds.minX,
      bounds.maxX - found.right,
      found.top - bounds.minY,
      bounds.maxY - found.bottom,
    ]
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(0)
    expect(Math.max(...margins)).toBeLessThan(found.width)
    expect(empty).toBe(0)
  })

  test(`${kind}: the tints of the layer and its parents multiply`, async ({ page }) => {
    const found = await page.evaluate(async (kind) => {
      const { tags, world, labels, shot } = await openStage(kind)
      tags.spawn('H', { x: 100, y: 60 }, still)
      labels.tint = 0xff80ff
      world.tint = 0xffff00
      const plain = ink(shot(), colored(255, 128, 0))
      world.enableRenderGroup()
      return [plain, ink(shot(), colored(255, 128, 0))]
    }, kind)
    for (const text of found) expectAt(text, { x: 100, y: 60 })
  })

  test(`${kind}: after churn it draws what /webgl does`, async ({ page }) => {
    const { drawn, difference } = await page.evaluate(async (kind) => {
      const { tags, camera, draw, shot } = await openStage(kind)
      for (let frame = 0; frame < 40; frame++) {
        churn(tags, 25)
        draw(camera)
      }
      const image = shot()
      const reference = (await openStage('webgl', { tags })).shot()
      return { drawn: ink(image).count, difference: unlike(image, reference, 1, 8) }
    }, kind)
    expect(difference).toBeLessThan(drawn / 500)
  })
}
