import { expect } from '@playwright/test'
import { expectAt, test } from './shared-page'

for (const kind of ['three', 'three-webgpu', 'three-fallback']) {
  test(`${kind}: labels cover a group that has a renderOrder, and clone`, async ({ page }) => {
    const { covering, cloned, children, watchers } = await page.evaluate(async (kind) => {
      const { tags, scene, labels, shot } = await openStage(kind)
      const look = { color: 0x0000ff, side: three.DoubleSide, transparent: true }
      const glass = new three.Mesh(
        new three.PlaneGeometry(900, 900),
        new three.MeshBasicMaterial(look),
      )
      scene.add(Object.assign(new three.Group().add(glass), { renderOrder: 1 }))
      tags.spawn('H', { x: 100, y: 100 }, still)
      const covering = ink(shot(), colored(255, 255, 255))
      labels.position.x = 50
      const [copy] = scene.clone().children
      labels.destroy()
      scene.add(copy)
      const cloned = ink(shot(), colored(255, 255, 255))
      copy.destroy()
      const children = copy.children.length - labels.children.length
      return { covering, cloned, children, watchers: tags.store.watchers.length }
    }, kind)
    expectAt(covering, { x: 100, y: 100 })
    expectAt(cloned, { x: 150, y: 100 })
    expect([children, watchers]).toEqual([0, 0])
  })

  test(`${kind}: a disposed mesh holds nothing, and draws again`, async ({ page }) => {
    const { watchers, leaked, found } = await page.evaluate(async (kind) => {
      const { tags, renderer, labels, shot } = await openStage(kind)
      labels.dispose()
      tags.spawn('H', { x: 100, y: 100 }, still)
      const found = [ink(shot())]
      const held = () => renderer.info.memory.textures + renderer.info.memory.geometries
      const before = held()
      labels.dispose()
      const watchers = tags.store.watchers.length
      found.push(ink(shot()))
      return { watchers, leaked: held() > before, found }
    }, kind)
    expect([watchers, leaked]).toEqual([0, false])
    for (const text of found) expectAt(text, { x: 100, y: 100 })
  })

  test(`${kind}: after churn it draws where /webgl does`, async ({ page }) => {
    const { drawn, difference } = await page.evaluate(async (kind) => {
      const { tags, renderer, labels, eye, camera, draw, canvas } = await openStage(kind)
      const reference = await openStage('webgl', { tags })
      for (let frame = 0; frame < 40; frame++) {
        churn(tags, 25)
        draw(camera)
      }
      // WebGPURenderer blends a scene in linear light. Drawn over it, labels blend as in /webgl.
      labels.drawOver(renderer, eye)
      draw(camera)
      labels.drawOver(renderer, eye)
      const image = capture(canvas)
      return { drawn: ink(image).count, difference: unlike(image, reference.shot(), 1, 8) }
    }, kind)
    expect(difference).toBeLessThan(drawn / 500)
  })

  test(`${kind}: a smaller copy of the canvas gets smaller labels`, async ({ page }) => {
    const [full, half, quarter, square] = await page.evaluate(async (kind) => {
      const { tags, renderer, scene, eye, shot } = await openStage(kind)
      tags.spawn('HHHH', { x: 160, y: 100 }, still)
      const widths = [ink(shot()).width]
      for (const [width, height] of [
        [160, 100],
        [80, 50],
        [128, 128],
      ]) {
        const target = new three.WebGLRenderTarget(width, height)
        renderer.setRenderTarget(target)
        renderer.clear()
        renderer.render(scene, eye)
        const map = new three.MeshBasicMaterial({ map: target.texture, transparent: true })
        const view = new three.OrthographicCamera(-1, 1, 1, -1, -1, 1)
        renderer.setRenderTarget(null)
        renderer.clear()
        renderer.render(new three.Mesh(new three.PlaneGeometry(2, 2), map), view)
        widths.push(ink(capture(renderer.domElement)).width)
      }
      return widths
    }, kind)
    expect(Math.abs(half - full)).toBeLessThan(5)
    expect(Math.abs(quarter - full)).toBeLessThan(9)
    // A target of another shape is not a copy of the canvas, so a label has its own size in it.
    expect(Math.abs((square * 128) / 320 - full)).toBeLessThan(5)
  })

  for (const [name, engine] of Object.entries({
    'by default': {},
    'with antialiasing': { antialias: true },
    'with a float output buffer': { outputBufferType: 1016 },
  })) {
    test(`${kind}: drawOver keeps colours from tone mapping, ${name}`, async ({ page }) => {
      const draw = async ([kind, engine]) => {
        const stage = await openStage(kind, { engine })
        const { tags, renderer, scene, eye, labels, canvas, camera, draw } = stage
        renderer.toneMapping = three.ReinhardToneMapping
        scene.background = new three.Color(0x0000ff)
        let passes = 0
        const effect = { enabled: true, needsSwap: false, setSize() {}, render: () => passes++ }
        if (engine.outputBufferType) renderer.setEffects?.([effect])
        tags.spawn('H', { x: 100, y: 100 }, still)
        tags.spawn('H', { x: 200, y: 100 }, { ...still, color: '#c86432' })
        let extraPasses = 0
        for (let frame = 0; frame < 2; frame++) {
          draw(camera)
          passes = 0
          labels.drawOver(renderer, eye)
          extraPasses += passes
        }
        const image = capture(canvas)
        const exactly = (color) =>
          ink(image, (...rgb) => color.every((c, i) => Math.abs(c - rgb[i]) < 3))
        const sky = ink(image, (r, _g, b) => r < 30 && b > 100).count
        return { white: exactly([255, 255, 255]), brown: exactly([200, 100, 50]), sky, extraPasses }
      }
      const { white, brown, sky, extraPasses } = await page.evaluate(draw, [kind, engine])
      expectAt(white, { x: 100, y: 100 })
      expectAt(brown, { x: 200, y: 100 })
      expect(sky).toBeGreaterThan(60_000)
      expect(extraPasses).toBe(0)
    })
  }

  for (const depth of ['plain', 'logarithmicDepthBuffer', 'reversedDepthBuffer']) {
    test(`${kind}: depthTest hides labels behind a wall, with ${depth}`, async ({ page }) => {
      const draw = async ([kind, depth]) => {
        const engine = { [depth]: true }
        const stage = await openStage(kind, { depthTest: true, engine })
        const { tags, renderer, scene, canvas } = stage
        const camera = new three.PerspectiveCamera(60, 1.6, 0.5, 500)
        const wall = new three.Mesh(
          new three.PlaneGeometry(40, 40),
          new three.MeshBasicMaterial({ color: 0x0000ff }),
        )
        wall.position.set(-20, 0, -20)
        scene.add(wall)
        tags.spawn('H', { x: -8, y: 5, z: -19.5 }, still)
        tags.spawn('H', { x: -8, y: -5, z: -20.5 }, { ...still, color: '#ff0000' })
        tags.spawn('H', { x: 8, y: -5, z: -20.5 }, { ...still, color: '#00ff00' })
        renderer.autoClear = true
        renderer.render(scene, camera)
        const count = (...color) => ink(capture(canvas), colored(...color)).count > 50
        return { before: count(255, 255, 255), behind: count(255, 0, 0), beside: count(0, 255, 0) }
      }
      const seen = await page.evaluate(draw, [kind, depth])
      expect(seen).toEqual({ before: true, behind: false, beside: true })
    })
  }
}

test('three: an XR target gets sRGB, and a pass with its own material no labels', async ({
  page,
}) => {
  const { inXr, overridden } = await page.evaluate(async () => {
    const { tags, renderer, scene, camera, draw, shot } = await openStage('three')
    tags.spawn('H', { x: 100, y: 100 }, { ...still, color: '#c86432' })
    // As in a headset's own framebuffer, nothing converts what is written here.
    const target = new three.WebGLRenderTarget(320, 200, { colorSpace: three.SRGBColorSpace })
    Object.assign(target, { isXRRenderTarget: true }).texture.internalFormat = 'RGBA8'
    renderer.setRenderTarget(target)
    draw(camera)
    const data = new Uint8Array(320 * 200 * 4)
    renderer.readRenderTargetPixels(target, 0, 0, 320, 200, data)
    renderer.setRenderTarget(null)
    scene.overrideMaterial = new three.MeshNormalMaterial()
    return { inXr: ink({ data, width: 320 }, colored(200, 100, 50)), overridden: ink(shot()).count }
  })
  expectAt(inXr, { x: 100, y: 100 })
  expect(overridden).toBe(0)
})

test('three-webgpu: a pass with several outputs draws labels', async ({ page }) => {
  const found = await page.evaluate(async () => {
    const { tags, renderer, scene, canvas, webgpu, tsl } = await openStage('three-webgpu')
    const pass = tsl.pass(scene, new three.OrthographicCamera(0, 320, 0, 200, -1, 1))
    pass.setMRT(tsl.mrt({ output: tsl.output, emissive: tsl.emissive }))
    const pipeline = new (webgpu.RenderPipeline ?? webgpu.PostProcessing)(renderer)
    pipeline.outputNode = pass.getTextureNode('output').add(pass.getTextureNode('emissive'))
    tags.spawn('H', { x: 100, y: 60 }, still)
    pipeline.render()
    return ink(capture(canvas), colored(255, 255, 255))
  })
  expectAt(found, { x: 100, y: 60 })
})

test('each three.js entry names the other under the wrong renderer', async ({ page }) => {
  const messages = await page.evaluate(async () => {
    const stages = [await openStage('three'), await openStage('three-webgpu')]
    return stages.map(({ scene }, i) => {
      try {
        return stages[1 - i].renderer.render(scene, new three.PerspectiveCamera())
      } catch (error) {
        return error.message
      }
    })
  })
  expect(messages[0]).toContain("'@rtskit/texttag/three-webgpu'")
  expect(messages[1]).toContain("'@rtskit/texttag/three'")
})
