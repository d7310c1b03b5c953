import { expect } from '@playwright/test'
import { expectAt, gpuKinds, otherKinds, test } from './shared-page'

test("webgl neither minds nor changes the host's state", async ({ page }) => {
  const { before, after, difference } = await page.evaluate(async () => {
    const { tags, gl, shot } = await openStage('webgl')
    gl.bindVertexArray(gl.createVertexArray())
    for (const target of [gl.ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER, gl.PIXEL_UNPACK_BUFFER]) {
      gl.bindBuffer(target, gl.createBuffer())
    }
    gl.activeTexture(gl.TEXTURE1)
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
    gl.bindSampler(1, gl.createSampler())
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true)
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 7)
    gl.enable(gl.DEPTH_TEST)
    gl.depthFunc(gl.NEVER)
    gl.enable(gl.CULL_FACE)
    gl.cullFace(gl.FRONT_AND_BACK)
    gl.blendEquation(gl.MIN)
    gl.blendFunc(gl.ZERO, gl.DST_COLOR)
    gl.viewport(1, 2, 3, 4)
    const names = `CURRENT_PROGRAM VERTEX_ARRAY_BINDING ARRAY_BUFFER_BINDING ACTIVE_TEXTURE VIEWPORT
      ELEMENT_ARRAY_BUFFER_BINDING PIXEL_UNPACK_BUFFER_BINDING TEXTURE_BINDING_2D SAMPLER_BINDING
      UNPACK_FLIP_Y_WEBGL UNPACK_ROW_LENGTH DEPTH_TEST CULL_FACE BLEND BLEND_EQUATION_RGB
      BLEND_SRC_RGB BLEND_DST_ALPHA`.split(/\s+/)
    const ids = []
    const idOf = (value) => (ids.includes(value) ? ids.indexOf(value) : ids.push(value) - 1)
    const state = () =>
      names.map((name) => {
        const value = gl.getParameter(gl[name])
        return `${name} ${name === 'VIEWPORT' ? value : idOf(value)}`
      })
    const before = state()
    churn(tags, 30)
    shot()
    churn(tags, 30)
    const difference = unlike(shot(), (await openStage('webgl', { tags })).shot())
    return { before, after: state(), difference }
  })
  expect(after).toEqual(before)
  expect(difference).toBe(0)
})

test("canvas neither minds nor changes the host's state", async ({ page }) => {
  const { kept, found } = await page.evaluate(async () => {
    const { tags, context, shot } = await openStage('canvas')
    Object.assign(context, { fillStyle: '#123456', textAlign: 'right', textBaseline: 'top' })
    context.translate(40, 0)
    context.letterSpacing = '20px'
    tags.spawn('HH', { x: 100, y: 100 }, still)
    const found = ink(shot())
    return { found, kept: [context.fillStyle, context.textAlign, context.getTransform().e] }
  })
  expectAt(found, { x: 100, y: 100 })
  expect(kept).toEqual(['#123456', 'right', 40])
})

test('three: labels cover the scene, move with a parent and need no matrix updates', async ({
  page,
}) => {
  const [first, moved, frozen] = await page.evaluate(async () => {
    const { tags, scene, labels, shot } = await openStage('three')
    const material = new three.MeshBasicMaterial({ color: 0x0000ff, side: three.DoubleSide })
    scene.add(new three.Mesh(new three.PlaneGeometry(900, 900), material))
    const white = () => ink(shot(), colored(255, 255, 255))
    const id = tags.spawn('H', { x: 100, y: 100 }, still)
    const first = white()
    labels.position.x = 50
    const moved = white()
    scene.matrixWorldAutoUpdate = false
    tags.update(id, { text: 'O', at: { x: 20, y: 40 } })
    return [first, moved, white()]
  })
  expectAt(first, { x: 100, y: 100 })
  expectAt(moved, { x: 150, y: 100 })
  expectAt(frozen, { x: 70, y: 40 })
})

test('three: a renderer that has never been sized shows labels', async ({ page }) => {
  const found = await page.evaluate(async () => {
    const { tags, scene } = await openStage('three')
    const renderer = new three.WebGLRenderer()
    tags.spawn('H', { x: 0.5, y: 0 }, still)
    renderer.render(scene, new three.Camera())
    return ink(capture(renderer.domElement), colored(255, 255, 255))
  })
  expectAt(found, { x: 225, y: 75 })
})

test('three: a render target gets the same colour, and a hidden mesh catches up', async ({
  page,
}) => {
  const { pixels, difference } = await page.evaluate(async () => {
    const { tags, renderer, labels, camera, draw, shot } = await openStage('three')
    const target = new three.WebGLRenderTarget(320, 200, { colorSpace: three.SRGBColorSpace })
    const id = tags.spawn('H', { x: 100, y: 100 }, { ...still, color: '#c86432' })
    renderer.setRenderTarget(target)
    draw(camera)
    const data = new Uint8Array(320 * 200 * 4)
    renderer.readRenderTargetPixels(target, 0, 0, 320, 200, data)
    renderer.setRenderTarget(null)
    tags.remove(id)
    labels.visible = false
    for (let frame = 0; frame < 60; frame++) {
      churn(tags, 10)
      draw(camera)
    }
    labels.visible = true
    const difference = unlike(shot(), (await openStage('webgl', { tags })).shot())
    return { pixels: ink({ data, width: 320 }, colored(200, 100, 50)), difference }
  })
  expectAt(pixels, { x: 100, y: 100 })
  expect(difference).toBe(0)
})

test('pixi: labels keep their place among sprites, and work in filters and textures', async ({
  page,
}) => {
  const seen = await page.evaluate(async () => {
    const { tags, renderer, root, world, labels, shot } = await openStage('pixi')
    const sprite = (tint, x) =>
      new pixi.Sprite({ texture: pixi.Texture.WHITE, tint, x, width: 320, height: 200 })
    const white = colored(255, 255, 255)
    tags.spawn('H', { x: 100, y: 60 }, still)
    const covered = tags.spawn('H', { x: 250, y: 60 }, still)
    world.addChildAt(sprite(0x0000ff, 0), 0)
    const cover = world.addChild(sprite(0x00ff00, 200))
    const among = ink(shot(), white)
    const green = ink(shot(), colored(0, 255, 0))
    cover.destroy()
    tags.remove(covered)
    const texture = pixi.RenderTexture.create({ width: 320, height: 200 })
    renderer.render({ container: root, target: texture })
    const inTexture = ink(capture(renderer.extract.canvas(texture)), white)
    world.filters = [new pixi.AlphaFilter()]
    const filtered = ink(shot(), white)
    world.filters = []
    world.removeChildAt(0)
    labels.filters = [new pixi.AlphaFilter()]
    const ownFilter = ink(shot(), white)
    labels.filters = []
    world.enableRenderGroup()
    world.alpha = 0.5
    return { placed: [among, inTexture, filtered, ownFilter], green, faded: ink(shot()) }
  })
  for (const found of [...seen.placed, seen.faded]) expectAt(found, { x: 100, y: 60 })
  expect(seen.green.count).toBe(120 * 200)
  expect(Math.abs(seen.faded.alpha - 128)).toBeLessThan(3)
})

test('pixi: labels return after PixiJS has collected their idle buffers', async ({ page }) => {
  const difference = await page.evaluate(async () => {
    const { tags, renderer, shot } = await openStage('pixi')
    churn(tags, 30)
    shot()
    renderer.gc.maxUnusedTime = 0
    await new Promise((resolve) => setTimeout(resolve, 5))
    renderer.gc.run()
    tags.spawn('Ж', { x: 50, y: 50 }, still)
    return unlike(shot(), (await openStage('webgl', { tags })).shot())
  })
  expect(difference).toBe(0)
})

test('the overlay covers its host as that moves and grows, and lets the pointer by', async ({
  page,
}) => {
  const { boxes, zIndex, hit, left } = await page.evaluate(async () => {
    const { host, canvas, labels, shot } = await openStage('overlay')
    const moves = [
      {},
      { width: '500px', height: '260px', margin: '30px auto' },
      { position: 'fixed', left: '50%', top: '50%', margin: '0', translate: '-50% -50%' },
      { translate: 'none', transform: 'translate(-50%, -50%) scale(0.5)' },
    ]
    const boxes = moves.map((style) => {
      Object.assign(host.style, style)
      shot()
      return [host, canvas].map((element) => element.getBoundingClientRect().toJSON())
    })
    const hit = document.elementFromPoint(innerWidth / 2, innerHeight / 2) === host
    const { zIndex } = getComputedStyle(canvas)
    labels.destroy()
    return { boxes, zIndex, hit, left: document.querySelectorAll('canvas').length }
  })
  for (const [host, overlay] of boxes) expect(overlay).toEqual(host)
  expect({ zIndex, hit, left }).toEqual({ zIndex: '100', hit: true, left: 1 })
})

test('the overlay falls back to Canvas 2D where WebGL 2 is missing', async ({ page }) => {
  const { backend, found, cleared } = await page.evaluate(async () => {
    const { prototype } = HTMLCanvasElement
    const { getContext } = prototype
    prototype.getContext = function (type, ...rest) {
      return type === 'webgl2' ? null : getContext.call(this, type, ...rest)
    }
    const { tags, labels, shot } = await openStage('overlay', { ratio: 2 })
    prototype.getContext = getContext
    tags.spawn('H', { x: 100, y: 60 }, still)
    const found = ink(shot())
    tags.clear()
    return { backend: labels.backend, found, cleared: ink(shot()).count }
  })
  expect([backend, cleared]).toEqual(['canvas', 0])
  expectAt(found, { x: 100, y: 60 }, 2)
})

test("webgl hides labels behind the host's depth, and writes none", async ({ page }) => {
  const { near, far, later, kept } = await page.evaluate(async () => {
    const { tags, gl, camera, shot } = await openStage('webgl', { depthTest: true })
    const viewProjection = camera.viewProjection.with(10, 1)
    const see = () => shot({ ...camera, viewProjection })
    gl.clearDepth(0.5)
    gl.clear(gl.DEPTH_BUFFER_BIT)
    tags.spawn('H', { x: 100, y: 100, z: -0.5 }, still)
    tags.spawn('H', { x: 200, y: 100, z: 0.5 }, { ...still, color: '#ff0000' })
    const [near, far] = [ink(see(), colored(255, 255, 255)), ink(see(), colored(255, 0, 0))]
    tags.spawn('H', { x: 100, y: 100, z: -0.1 }, { ...still, color: '#00ff00' })
    const later = ink(see(), colored(0, 255, 0))
    const kept = [gl.isEnabled(gl.DEPTH_TEST), gl.getParameter(gl.DEPTH_WRITEMASK)]
    return { near, far: far.count, later, kept }
  })
  expectAt(near, { x: 100, y: 100 })
  expectAt(later, { x: 100, y: 100 })
  expect([far, kept]).toEqual([0, [false, true]])
})

test('webgl says that a context is WebGL 1', async ({ page }) => {
  const opening = page.evaluate(async () => {
    const { tags, labels } = await openStage('webgl')
    new labels.constructor(document.createElement('canvas').getContext('webgl'), tags)
  })
  await expect(opening).rejects.toThrow('but it is WebGL 1')
})

for (const kind of [...gpuKinds, ...otherKinds]) {
  test(`${kind} takes a textScale, which can change`, async ({ page }) => {
    const { double, single, message } = await page.evaluate(async (kind) => {
      const { tags, labels, shot } = await openStage(kind, { textScale: 2 })
      tags.spawn('HOH', { x: 160, y: 100 }, still)
      const double = ink(shot())
      labels.textScale = 1
      const refusal = (async () => Object.assign(labels, { textScale: -1 }))()
      const message = await refusal.catch((error) => error.message)
      return { double, single: ink(shot()), message }
    }, kind)
    expect(Math.abs(double.width - 2 * single.width)).toBeLessThan(5)
    expect(message).toContain('textScale must')
  })
}
