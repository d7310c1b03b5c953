import { describe, expect, test } from 'vitest'
import { camera2d, resolveStyle, TextTags } from '../src'
import { readBitmapFont } from '../src/glyphs/fonts/bitmap-source'
import { combat, combatText, combine, gold, shake } from '../src/presets'
import { decodeLabel, encodeLabel, LabelTable } from '../src/wire'
import { middle, shown, texts } from './helpers'

test("project reports the pose, with the label's own scale and angle", () => {
  const tags = new TextTags()
  const animation = (t) => ({ scale: 2, angle: 40 * t, scaleX: 1 + t, scaleY: 1 - t, flash: 4 * t })
  tags.spawn(1, middle, { animation }, { scale: 1.5, angle: -12 })
  tags.advance(1000)
  expect(shown(tags)).toMatchObject([{ scale: 3, angle: 8, scaleX: 1.5, scaleY: 0.5, flash: 1 }])
  tags.reducedMotion = true
  expect(shown(tags)).toMatchObject([{ scale: 1.5, angle: -12, scaleX: 1, scaleY: 1, flash: 0 }])
})

test('combine plays animations at once, and shake dies away', () => {
  const play = (animation, ms) => {
    const tags = new TextTags()
    tags.spawn(1, middle, { ...combat, animation })
    tags.advance(ms)
    const [{ style, ...label }] = shown(tags)
    return label
  }
  const both = combine('pop', shake)
  expect(play(both, 25)).toMatchObject({
    scale: play('pop', 25).scale,
    x: expect.closeTo(play(shake, 25).x - play('steady', 25).x + 400),
  })
  expect(play(both, 25).angle).toBeGreaterThan(4)
  expect(play(both, 700)).toEqual(play('pop', 700))
  expect(play(combine('steady'), 750).opacity).toBe(0.5)
  expect(() => combine('pop', 'wobble')).toThrow('animations[1] must be')
})

test('a combat label is shown while any of it is on the screen, and a gain while its anchor is', () => {
  const tags = new TextTags()
  tags.spawn('risen', { x: 400, y: 601 }, combat, { drift: { y: 100 } })
  tags.spawn('gain', { x: 400, y: 601 }, gold)
  tags.spawn('peeking', { x: -20, y: 300 }, combat, { drift: {} })
  tags.spawn('far', { x: -200, y: 300 }, combat, { drift: {} })
  const lost = { ...middle }
  tags.spawn('lost', lost, combat, { follow: true })
  lost.x = Number.NaN
  tags.advance(600)
  expect(texts(tags)).toEqual(['risen', 'peeking'])
})

test('camera2d turns the picture clockwise around its centre', () => {
  const tags = new TextTags()
  tags.spawn(1, { x: 350, y: 200 }, { distanceScale: { at: 5 } })
  const camera = camera2d({ width: 800, height: 600, x: 100, y: 50, zoom: 2, angle: 90 })
  const place = { x: expect.closeTo(400), y: expect.closeTo(400) }
  expect(shown(tags, camera)).toMatchObject([{ ...place, angle: 0, scale: 1 }])
})

test.each([
  [0xff8000, [255, 128, 0, 255]],
  [0, [0, 0, 0, 255]],
  ['#F80', [255, 136, 0, 255]],
  ['#f808', [255, 136, 0, 136]],
])('the colour %s is read', (color, bytes) => {
  expect(resolveStyle({ color }).color).toEqual(bytes)
})

test('a style that is edited between spawns is read again, down to its gradient', () => {
  const tags = new TextTags()
  const style = { gradient: [[1, 2, 3, 255], '#000'] }
  for (let red = 0; red < 200; red++) {
    style.gradient[0][0] = red
    tags.spawn(1, middle, style)
    expect(tags.store.newest.style.resolved.gradient[0][0]).toBe(red)
  }
})

test("combatText's colour replaces a gradient", () => {
  const tags = new TextTags()
  const style = { ...combat, gradient: ['#fff', '#000'] }
  const show = combatText(tags, { style, color: (hit) => hit.color })
  for (const color of [undefined, 0]) show({ amount: 1, at: middle, color })
  expect(shown(tags).map(({ style }) => Boolean(style.gradient))).toEqual([true, false])
})

test('the new style fields travel by the font index', () => {
  const critical = {
    ...combat,
    gradient: ['#fff3a0', 0xff5a00],
    italic: true,
    align: 'left',
    distanceScale: { at: 30 },
    animation: combine('pop', shake),
  }
  const label = { text: '950', at: middle, style: { ...critical, lifetime: 700 } }
  const table = new LabelTable([critical])
  const bytes = encodeLabel(label, table)
  expect(bytes).toHaveLength(encodeLabel({ ...label, style: combat }).length)
  expect(resolveStyle(decodeLabel(bytes, table).style)).toEqual(resolveStyle(label.style))
  for (const change of [{ italic: true }, { cull: 'anchor' }, { gradient: [0, 1] }]) {
    expect(() => encodeLabel({ ...label, style: { ...combat, ...change } })).toThrow(/table/i)
  }
})

test.each([
  ['style.color must be', { color: 0x1000000 }],
  ['style.color must be', { color: 0.5 }],
  ['style.color must be', { color: '#ff000' }],
  ['style.gradient must be two colours', { gradient: ['#fff'] }],
  ['style.gradient[1] must be', { gradient: ['#fff', 'red'] }],
  ['style.italic must be', { italic: 1 }],
  ['style.align must be', { align: 'centre' }],
  ['style.cull must be', { cull: true }],
  ['style.distanceScale.at must be', { distanceScale: {} }],
  ['style.distanceScale.max must be', { distanceScale: { at: 1, min: 2, max: 1 } }],
  ['style.animation(0).flash must be', { animation: () => ({ flash: Number.NaN }) }],
  ['"merge" is an option of spawn', { merge: 'ogre' }],
  ['"stack" is an option of spawn', { stack: {} }],
  ['"follow" is an option of spawn', { follow: true }],
  ['stack must be', {}, { stack: Number.NaN }],
  ['mergeWindow must be', {}, { merge: 1, mergeWindow: -1 }],
  ['scale must be', {}, { scale: 17 }],
  ['angle must be', {}, { angle: '12' }],
])('bad input is refused: %s', (message, style, options) => {
  const tags = new TextTags()
  expect(() => tags.spawn(1, middle, style, options)).toThrow(message)
  expect(tags.size).toBe(0)
})

describe('a bitmap font', () => {
  const image = { width: 64, height: 16 }
  const text = `info face="a size=3 font" size=-16 padding=0,0,0,0
common lineHeight=18 base=14 pages=1
page id=0 file="char id=1.png"
chars count=2
char id=34   x=8 y=0 width=6 height=9 xoffset=1 yoffset=5 xadvance=7 page=0 letter="""
char id=128293 x=16 y=0 width=16 height=16 xoffset=0 yoffset=0 xadvance=16
kernings count=1
kerning first=34 second=34 amount=-1`
  const xml = `<?xml version="1.0"?><font><info face="a" size="16"/><common lineHeight="18" base="14"/>
  <chars count="2"><char id="34" x="8" y="0" width="6" height="9"
    xoffset="1" yoffset="5" xadvance="7" page="0"/><char id="128293" x="16" y="0" width="16"
    height="16" xoffset="0" yoffset="0" xadvance="16" /></chars>
  <kernings><kerning first="34" second="34" amount="-1"/></kernings></font>`

  test.each([
    ['text', text],
    ['text with a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['indented text', text.replaceAll('\n', '\n    ')],
    ['XML', xml],
  ])('is read from %s', (_format, bmfont) => {
    const { size, glyphs, kernings } = readBitmapFont({ image, bmfont }, 'digits')
    expect([size, ...glyphs.keys(), ...kernings]).toEqual([16, '"', '🔥', ['""', -1]])
    expect(glyphs.get('"')).toEqual({
      page: 0,
      x: 8,
      y: 0,
      width: 6,
      height: 9,
      left: 1,
      top: -9,
      advance: 7,
    })
  })

  test.each([
    ['fonts.digits.image must be', { image: 'digits.png', glyphs: '01' }],
    ['fonts.digits must have either', { image }],
    ['fonts.digits.glyphs must be', { image, glyphs: '' }],
    ['64 pixels wide, which does not divide into 10 glyphs', { image, glyphs: '0123456789' }],
    ['the contents of a BMFont file', { image, bmfont: 'digits.fnt' }],
    ['the contents of a BMFont file', { image, bmfont: new Uint8Array([66, 77, 70, 3]) }],
    [
      /"xadvance" in fonts.digits.bmfont, at "char id=34/,
      { image, bmfont: text.slice(0, text.indexOf('xadv')) },
    ],
    ['puts "🔥" outside its picture', { image: { width: 20, height: 16 }, bmfont: text }],
    ['2 pictures, one for each page', { image, bmfont: text.replace('page=0', 'page=1') }],
    ['Did you mean "glyphs"', { image, glyph: '01' }],
  ])('that is malformed says why: %s', (message, font) => {
    expect(() => readBitmapFont(font, 'digits')).toThrow(message)
  })
})
