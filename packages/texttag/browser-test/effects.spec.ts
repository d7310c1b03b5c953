import { expect } from '@playwright/test'
import { expectAt, kinds, otherKinds, test } from './shared-page'

for (const kind of [...kinds, ...otherKinds]) {
  test(`${kind} turns, squashes and flashes a label as project says`, async ({ page }) => {
    const frames = await page.evaluate(async (kind) => {
      const image = new OffscreenCanvas(8, 2)
      Object.assign(image.getContext('2d'), { fillStyle: '#fff' }).fillRect(0, 0, 8, 2)
      const fonts = { bar: { image, glyphs: '=' } }
      const { tags, shot, camera } = await openStage(kind, { fonts })
      const animation = (t) => ({ angle: 120 * t, scaleX: 1 + t, scaleY: 1 - t / 2, flash: t })
      // The bar is 40 by 10 pixels, and starts at the label's position.
      const style = { ...still, font: 'bar', fontSize: 10, color: 0xff0000, align: 'left' }
      tags.spawn('=', { x: 160, y: 70 }, { ...style, animation }, { scale: 1.5, angle: -20 })
      return [0, 500, 500, 500].map((ms) => {
        tags.advance(ms)
        const [label] = projected(tags, camera)
        const picture = shot()
        const pale = ink(picture, colored(255, label.flash * 255, label.flash * 255))
        return { label, pale, found: ink(picture, (...pixel) => pixel[3] > 127) }
      })
    }, kind)
    expect(frames.map(({ label }) => Math.round(label.angle))).toEqual([-20, 10, 40, 70])
    for (const { label, found, pale } of frames) {
      const [length, thickness] = [40 * label.scale * label.scaleX, 10 * label.scale * label.scaleY]
      const angle = (label.angle * Math.PI) / 180
      const [x, y] = [(Math.cos(angle) * length) / 2, (Math.sin(angle) * length) / 2]
      expectAt(found, { x: label.x + x, y: label.y + y })
      expect(found.count / (length * thickness)).toBeCloseTo(1, 1)
      expect(pale.count).toBeGreaterThan(found.count * 0.8)
    }
  })

  test(`${kind} stacks, merges and culls labels as project says`, async ({ page }) => {
    const frames = await page.evaluate(async (kind) => {
      const { tags, shot, camera } = await openStage(kind)
      const colors = [0xff0000, 0x00ff00, 0x0000ff]
      const style = (i) => ({
        ...presets.combat,
        fontSize: 24,
        lifetime: 3000,
        color: colors[i],
        shadow: false,
      })
      const frames = []
      const look = (ms) => {
        tags.advance(ms)
        const labels = []
        tags.project(camera, (label) => labels.push({ ...label }))
        const picture = shot()
        for (const { x, y, style } of labels) {
          const hue = colors.indexOf(style.color)
          frames.push({
            x,
            y,
            found: ink(picture, (...pixel) => pixel[3] > 60 && pixel[hue] > 200),
          })
        }
      }
      const ogre = { x: 100, y: 170 }
      for (const i of [0, 1, 2]) {
        tags.spawn('HOH', ogre, style(i), { stack: ogre, follow: i === 2 })
        look(110)
        ogre.x += 30
      }
      look(200)
      tags.clear()
      // The anchor is below the viewport, and the label has risen into it.
      const hit = () =>
        tags.spawn('HOH', { x: 160, y: 201 }, style(0), { merge: 1, drift: { y: 150 } })
      hit()
      look(1200)
      hit()
      for (const ms of [0, 90, 1500]) look(ms)
      return frames
    }, kind)
    expect(frames).toHaveLength(13)
    for (const { found, x, y } of frames) expectAt(found, { x, y })
  })

  test(`${kind} fades the fill, the outline and the shadow as one`, async ({ page }) => {
    const differences = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      const looks = [
        { shadow: {} },
        { outline: { width: 4 }, shadow: { offset: { x: 5, y: -5 } } },
        { outline: { width: 3, color: '#00f' }, gradient: ['#ff0', '#f00'], italic: true },
        { shadow: { color: '#f80', blur: 9 }, markup: true },
      ]
      return looks.map((look) => {
        tags.clear()
        tags.spawn(
          look.markup ? '|cff00ff0018|r4\n70' : '1847',
          { x: 160, y: 100 },
          { fontSize: 40, ...look },
        )
        const full = shot()
        for (let at = 3; at < full.data.length; at += 4) full.data[at] /= 2
        tags.advance(1500)
        return unlike(shot(), full, 0, 8)
      })
    }, kind)
    expect(differences).toEqual([0, 0, 0, 0])
  })

  test(`${kind} keeps pixel art crisp, and follows textScale`, async ({ page }) => {
    // A Phaser game has one fixed pixel ratio.
    const ratio = kind === 'phaser' ? 1 : 1.5
    const frames = await page.evaluate(
      async ([kind, ratio]) => {
        const stage = await openStage(kind, { fonts: { pixels: pixelFont() }, ratio })
        const { tags, shot, labels } = stage
        const style = { ...still, font: 'pixels', fontSize: 15 / ratio, color: '#f00', outline: {} }
        const id = tags.spawn(808, { x: 160.3, y: 100.4 }, style)
        const look = () => {
          const picture = shot()
          const pure = (r, g, b, a) => a === 255 && g + b === 0 && (r === 0 || r === 255)
          const blurred = ink(picture, (...pixel) => !pure(...pixel)).count
          return { blurred, red: ink(picture, colored(255, 0, 0)), all: ink(picture) }
        }
        const frames = [look()]
        labels.textScale = 2
        frames.push(look())
        tags.update(id, { style: { ...style, animation: () => ({ scale: 1.37 }) } })
        return [...frames, look()]
      },
      [kind, ratio],
    )
    // Three glyphs of 3 by 5 pixels, with gaps of 1, have 38 lit pixels.
    for (const [i, size] of [3, 6].entries()) {
      expect(frames[i].red).toMatchObject({
        width: 11 * size,
        height: 5 * size,
        count: 38 * size ** 2,
      })
      expect(frames[i].all.height).toBe(7 * size)
      expectAt(frames[i].red, { x: 160.3, y: 100.4 }, ratio)
    }
    expect(frames.map(({ blurred }) => blurred)).toEqual([0, 0, 0])
  })
}

for (const kind of ['webgl', 'canvas']) {
  test(`${kind} sizes a label and its stack by distance`, async ({ page }) => {
    const frames = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      const { elements } = new three.PerspectiveCamera(60, 1.6, 1, 1000).projectionMatrix
      const camera = { viewProjection: elements, viewport: { x: 0, y: 0, width: 320, height: 200 } }
      const style = { ...still, fontSize: 24, distanceScale: { at: 10, min: 0.5, max: 2 } }
      return [10, 16, 100, 2].map((distance) => {
        tags.clear()
        for (const text of ['HOH', ''])
          tags.spawn(text, { x: 0, y: 0, z: -distance }, style, { stack: 1 })
        tags.advance(200)
        return { label: projected(tags, camera)[0], found: ink(shot(camera)) }
      })
    }, kind)
    expect(frames.map(({ label }) => label.scale)).toEqual([1, 0.625, 0.5, 2])
    for (const { label, found } of frames) {
      expectAt(found, label)
      expect(Math.abs(found.width - frames[0].found.width * label.scale)).toBeLessThan(4)
    }
  })

  test(`${kind} draws gradients, italics and each alignment`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      const show = (text, style, test) => {
        tags.clear()
        tags.spawn(text, { x: 160, y: 100 }, { ...still, ...style })
        return ink(shot(), test)
      }
      const gradient = ['#f00', 0x0000ff]
      return {
        top: show('HH', { gradient }, colored(255, 0, 0)),
        bottom: show('HH', { gradient }, colored(0, 0, 255)),
        upright: show('I', {}),
        italic: show('I', { italic: true }),
        left: ['HOH', 'HOH\nH'].map((text) => show(text, { align: 'left' }).left),
        right: ['HOH', 'HOH\nH'].map((text) => show(text, { align: 'right' }).right),
      }
    }, kind)
    expect(seen.top.bottom).toBeLessThan(96)
    expect(seen.bottom.top).toBeGreaterThan(104)
    expect(Math.min(seen.top.count, seen.bottom.count)).toBeGreaterThan(20)
    expect(seen.italic.width).toBeGreaterThan(seen.upright.width + 2)
    for (const edge of [...seen.left, ...seen.right]) expect(Math.abs(edge - 160)).toBeLessThan(4)
  })

  test(`${kind} reads a BMFont that comes late, and draws a missing glyph`, async ({ page }) => {
    const seen = await page.evaluate(async (kind) => {
      const image = new Image()
      const bmfont = `info face="Tiny" size=10
common lineHeight=12 base=8
char id=49 x=3 y=0 width=3 height=5 xoffset=0 yoffset=3 xadvance=6 page=0
char id=48 x=0 y=0 width=3 height=5 xoffset=0 yoffset=3 xadvance=4 page=0
kerning first=49 second=48 amount=-2`
      const fonts = { tiny: { image, bmfont, smoothing: false } }
      const { tags, shot } = await openStage(kind, { fonts })
      const id = tags.spawn('10', { x: 160, y: 100 }, { ...still, font: 'tiny', fontSize: 40 })
      const loading = ink(shot())
      image.src = URL.createObjectURL(await pixelFont().image.convertToBlob())
      await image.decode()
      const loaded = ink(shot())
      tags.update(id, { text: '10 Miss' })
      return { loading, loaded, missing: ink(shot()) }
    }, kind)
    expect(seen.loading.height).toBeGreaterThan(24)
    expect(seen.loaded).toMatchObject({ width: 28, height: 20, count: 20 * 16, y: 100 })
    expect(seen.missing.width).toBeGreaterThan(100)
  })

  test(`${kind} names a font that it cannot find, once`, async ({ page }) => {
    const { warnings, count } = await page.evaluate(async (kind) => {
      const { warn } = console
      const warnings = []
      console.warn = (message) => warnings.push(message)
      const { tags, shot } = await openStage(kind, { fonts: { digits: pixelFont() } })
      for (const font of ['digts', 'digits', 'serif', 'monospace', 'Absent, sans-serif']) {
        for (const fontSize of [20, 30]) tags.spawn(1, { x: 160, y: 100 }, { font, fontSize })
      }
      const { count } = ink(shot())
      console.warn = warn
      return { warnings, count }
    }, kind)
    expect(warnings).toEqual([expect.stringMatching(/"digts".*\["digits"\]/)])
    expect(count).toBeGreaterThan(0)
  })
}

test('in a crowd a short text takes one quad, and looks the same', async ({ page }) => {
  const { indices, differences } = await page.evaluate(async () => {
    const { tags, gl, shot } = await openStage('webgl', { width: 640, height: 600 })
    shot()
    const counts = spy(gl, 'drawElements', (args) => args[1])
    for (let i = 0; i < 600; i++) {
      const at = { x: 16 + (i % 20) * 32, y: 10 + Math.floor(i / 20) * 20 }
      tags.spawn(
        100 + i,
        at,
        { color: 0xffcc00, outline: i % 2 === 0 && {} },
        { scale: i % 3 ? 1 : 1.3 },
      )
    }
    const joined = shot()
    const apart = (await openStage('webgl', { tags, width: 640, height: 600 })).shot()
    return { indices: counts[0], differences: unlike(joined, apart, 0, 64) }
  })
  expect(indices).toBe(600 * 6)
  expect(differences).toBe(0)
})

test('outlined text is still drawn when its slices do not fit in the atlas', async ({ page }) => {
  const { drawn, differences } = await page.evaluate(async () => {
    const { tags, shot } = await openStage('webgl', { atlasSize: 256 })
    for (let i = 0; i < 28; i++) {
      const at = { x: 40 + (i % 4) * 80, y: 16 + Math.floor(i / 4) * 28 }
      tags.spawn(10_007 + i * 3121, at, {
        fontSize: 22,
        outline: { width: 2 },
        shadow: { blur: 2 },
      })
    }
    const white = colored(255, 255, 255)
    const roomy = ink((await openStage('webgl', { tags })).shot(), white).count
    return { drawn: roomy, differences: Math.abs(ink(shot(), white).count - roomy) }
  })
  expect(differences).toBeLessThan(drawn / 4)
})
