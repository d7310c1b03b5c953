import { execFileSync } from 'node:child_process'
import { readFile, writeFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import { expectAt, gpuKinds, kinds, test } from './shared-page'

test('every renderer draws every kind of label alike', async ({ page }) => {
  const results = await page.evaluate(async (kinds) => {
    const tags = new TextTags()
    gallery(tags)
    const options = { tags, width: 720, height: 360, icons: { coin: coin() } }
    options.fonts = { pixels: pixelFont() }
    const shots = {}
    for (const kind of kinds) shots[kind] = (await openStage(kind, options)).shot()
    const { webgl, canvas, ...others } = shots
    const exact = Object.values(others).map((image) => unlike(image, webgl))
    return { exact, drawn: ink(canvas).count, rough: unlike(canvas, webgl, 1, 48) }
  }, kinds)
  expect(results.exact).toEqual(kinds.slice(2).map(() => 0))
  expect(results.drawn).toBeGreaterThan(15_000)
  expect(results.rough).toBeLessThan(results.drawn / 25)
})

test("the README's picture has its gold; PICTURES=1 saves it", async ({ page }) => {
  const gold = await page.evaluate(async () => {
    const options = { width: 720, height: 360, ratio: 2, icons: { coin: coin() } }
    options.fonts = { pixels: pixelFont() }
    const { tags, shot } = await openStage('webgl', options)
    gallery(tags)
    const image = shot()
    const context = new OffscreenCanvas(1440, 720).getContext('2d')
    context.putImageData(image, 0, 0)
    context.globalCompositeOperation = 'destination-over'
    context.fillStyle = '#2b3a33'
    context.fillRect(0, 0, 1440, 720)
    const bytes = await (await context.canvas.convertToBlob()).bytes()
    return { count: ink(image, colored(255, 220, 0)).count, png: bytes.toBase64() }
  })
  expect(gold.count).toBeGreaterThan(500)
  if (process.env.PICTURES)
    await writeFile(new URL('../labels.png', import.meta.url), gold.png, 'base64')
})

for (const kind of ['webgl', 'canvas']) {
  test(`${kind} shapes any script as the browser does`, async ({ page }) => {
    const texts = [
      'AVATAR',
      'Удар',
      '会心の一撃',
      '치명타',
      'ضربة 12!',
      '+12 ذهب',
      'פגיעה',
      'क्षति',
      'e\u0301',
    ]
    const differences = await page.evaluate(
      async ([kind, texts]) => {
        const { tags, shot } = await openStage(kind)
        return texts.map((text) => {
          tags.clear()
          tags.spawn(text, { x: 160, y: 100 }, still)
          const context = new OffscreenCanvas(320, 200).getContext('2d')
          Object.assign(context, { font: 'bold 32px sans-serif', fillStyle: '#fff' })
          context.textAlign = 'center'
          context.direction = /[\u0590-\u06ff]/.test(text) ? 'rtl' : 'ltr'
          context.fillText(
            text,
            160,
            100 + Math.round(context.measureText('H').actualBoundingBoxAscent / 2),
          )
          const image = shot()
          return ink(image).count > 50 && unlike(image, capture(context.canvas), 1, 64) < 8
        })
      },
      [kind, [...texts, '👨‍👩‍👧🇸🇪1️⃣']],
    )
    expect(differences).not.toContain(false)
  })

  test(`${kind} reads markup only where a style allows it`, async ({ page }) => {
    const [plain, marked] = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      return [false, true].map((markup) => {
        tags.clear()
        tags.spawn('|cffff0000H|r|nH', { x: 160, y: 100 }, { ...still, markup })
        return { red: ink(shot(), colored(255, 0, 0)), white: ink(shot(), colored(255, 255, 255)) }
      })
    }, kind)
    expect(plain.red.count).toBe(0)
    expectAt(marked.red, { x: 160, y: 81 })
    expectAt(marked.white, { x: 160, y: 119 })
  })

  test(`${kind} draws shadows, outlines and an icon that comes late`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const icons = {}
      const { tags, shot } = await openStage(kind, { icons })
      const show = (style, test) => {
        tags.clear()
        tags.spawn('H', { x: 160, y: 100 }, { ...still, ...style })
        return ink(shot(), test)
      }
      const [color, blue] = ['#0000ff', colored(0, 0, 255)]
      const seen = {
        plain: show({}),
        small: show({ shadow: undefined }),
        hard: show({ shadow: { color, offset: { x: -30, y: 20 } } }, blue),
        soft: show({ shadow: { color, offset: { x: 0, y: 0 }, blur: 8 } }),
        outline: show({ outline: { color, width: 4 } }, blue),
        waiting: show({ icon: { name: 'gem', side: 'right' } }, blue),
      }
      icons.gem = new OffscreenCanvas(8, 8)
      Object.assign(icons.gem.getContext('2d'), { fillStyle: color }).fillRect(0, 0, 8, 8)
      return { ...seen, icon: ink(shot(), blue), beside: ink(shot(), colored(255, 255, 255)) }
    }, kind)
    const { plain, small, hard, soft, outline, waiting, icon, beside } = seen
    expect(small).toMatchObject({ left: plain.left, top: plain.top, bottom: plain.bottom + 1 })
    expectAt(hard, { x: 130, y: 80 })
    expect(soft.width).toBeGreaterThan(plain.width + 4)
    expect(Math.abs(outline.height - plain.height - 8)).toBeLessThanOrEqual(2)
    expect([waiting.count, icon.width, icon.height]).toEqual([0, 32, 32])
    expect(icon.left).toBeGreaterThan(beside.right)
  })

  for (const order of ['added, then loaded', 'loaded, then added']) {
    test(`${kind} redraws when a web font is ${order}`, async ({ page }) => {
      const path = execFileSync('fc-match', ['--format=%{file}', 'monospace'], { encoding: 'utf8' })
      const file = await readFile(path, 'base64')
      const redraw = async ([kind, addFirst, file]) => {
        const url = URL.createObjectURL(new Blob([Uint8Array.fromBase64(file)]))
        const { tags, shot } = await openStage(kind)
        const face = new FontFace(`Late 2P ${kind} ${addFirst}`, `url(${url})`)
        const font = `Late 2P ${kind} ${addFirst}, sans-serif`
        if (addFirst) document.fonts.add(face)
        tags.spawn('llll', { x: 160, y: 100 }, { ...still, font })
        const before = ink(shot())
        if (addFirst)
          await new Promise((done) => Object.assign(document.fonts, { onloadingdone: done }))
        else document.fonts.add(await face.load())
        await new Promise((resolve) => setTimeout(resolve))
        return [before, ink(shot())]
      }
      const [before, after] = await page.evaluate(redraw, [kind, order.startsWith('added'), file])
      expect(after.width).toBeGreaterThan(before.width * 1.5)
      expect(Math.abs(after.x - 160)).toBeLessThan(3)
    })
  }
}

for (const kind of gpuKinds) {
  test(`${kind} recycles a small atlas through thousands of glyphs`, async ({ page }) => {
    const { largest, differences } = await page.evaluate(async (kind) => {
      const stage = await openStage(kind, { atlasSize: 256 })
      const { tags, gl, camera } = stage
      const roomy = await openStage('webgl', { tags })
      const sizes = [
        spy(gl, 'texImage2D', (args) => args[4]),
        spy(gl, 'texStorage2D', (args) => args[4]),
      ]
      tags.spawn('Kept', { x: 160, y: 30 }, still)
      const differences = []
      for (let frame = 0; frame < 200; frame++) {
        const codes = Array.from({ length: 8 }, (_, i) => 0x4e00 + frame * 8 + i)
        tags.advance(10)
        tags.spawn(
          String.fromCharCode(...codes),
          { x: 160, y: 100 },
          { fontSize: 20, lifetime: 20 },
        )
        if (frame % 45 === 0) differences.push(unlike(stage.shot(), roomy.shot()))
        else stage.draw(camera)
      }
      return { largest: Math.max(...sizes.flat()), differences }
    }, kind)
    expect(largest).toBe(256)
    expect(differences).toEqual([0, 0, 0, 0, 0])
  })
}

test('more animations than the table holds take turns in it', async ({ page }) => {
  const found = await page.evaluate(async () => {
    const { tags, camera, draw, shot } = await openStage('webgl')
    for (let x = 1; x <= 1100; x++) {
      if (x % 100 === 1) tags.clear()
      tags.spawn(
        x < 1100 ? '' : 'H',
        { x: 0, y: 50 },
        { ...still, animation: () => ({ x: x / 10 }) },
      )
      if (x % 100 === 0) draw(camera)
    }
    return ink(shot())
  })
  expectAt(found, { x: 110, y: 50 })
})

test('more live glyphs than the atlas holds are drawn softer, then sharp again', async ({
  page,
}) => {
  const { crowded, roomy, after } = await page.evaluate(async () => {
    const { tags, shot } = await openStage('webgl', { atlasSize: 256 })
    const reference = await openStage('webgl', { tags })
    const ids = Array.from({ length: 150 }, (_, i) => {
      const at = { x: 12 + (i % 15) * 21, y: 10 + Math.floor(i / 15) * 20 }
      return tags.spawn(String.fromCharCode(0x9000 + i), at, { ...still, fontSize: 26 })
    })
    const [crowded, roomy] = [ink(shot()).count, ink(reference.shot()).count]
    for (const id of ids.slice(5)) tags.remove(id)
    return { crowded, roomy, after: unlike(shot(), reference.shot()) }
  })
  expect(crowded).toBeGreaterThanOrEqual(roomy)
  expect(after).toBe(0)
})
