import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { measure, screen, strays, textsOf } from '../../common/test/panel-options'
import { layoutTimerDialogs } from '../src/hud'

const entry = (title, more) => ({
  id: 1,
  title,
  time: '09:07',
  titleColor: null,
  timeColor: null,
  ...more,
})
const layOut = (view, options) => layoutTimerDialogs(view, { measure, screen, ...options })
const near = (value) => expect.closeTo(value, 6)

describe('one dialog', () => {
  it('grows in every way by the theme’s scale', () => {
    const { y, width, height } = layOut([entry('Hold out')])
    expect(layOut([entry('Hold out')], { theme: { scale: 2 } })).toMatchObject({
      y: near(2 * y),
      width: near(2 * width),
      height: near(2 * height),
    })
    expect(() => layOut([], { theme: { scale: Number.NaN } })).toThrow('theme.scale')
  })

  it('is as wide as its title, four spaces and its time, which keep to its two ends', () => {
    const panel = layOut([entry('Hold out')])
    const width = 6 + (8 + 4) * 6.25 + 5 * 6 + 6
    expect(panel).toMatchObject({ x: near(794 - width), y: near(35), width: near(width) })
    expect(panel.boxes).toMatchObject([
      { x: panel.x, width: panel.width, height: near(panel.height) },
    ])
    expect(panel.texts).toMatchObject([
      { text: 'Hold out', x: near(panel.x + 6) },
      { text: '09:07', x: near(794 - 6 - 30) },
    ])
  })

  it('has a least width', () => expect(layOut([entry('')]).width).toBeCloseTo(60))

  it.each([450, 800, 1067, 2133])('keeps to the right edge of a screen %d wide', (width) => {
    const panel = layOut([entry('Hold out')], { screen: { width, height: 600 } })
    expect(panel.x + panel.width).toBeCloseTo(width - 6)
  })

  it('keeps its width when some digits are narrow', () => {
    const narrowOnes = (text, font, size) => measure(text.replaceAll('1', ''), font, size)
    const widthAt = (time) => layOut([entry('Hold out', { time })], { measure: narrowOnes }).width
    expect(widthAt('11:11')).toBe(widthAt('20:00'))
  })

  it('cuts a long title between characters, and keeps its time', () => {
    const panel = layOut([entry('👨‍👩‍👧'.repeat(100_000))])
    expect(textsOf(panel)).toEqual([`${'👨‍👩‍👧'.repeat(14)}…`, '09:07'])
    expect(panel.x).toBeCloseTo(6)
  })

  it("takes its own colours, else the theme's", () => {
    const theme = { titleColor: '#112233', textColor: '#445566', font: 'Georgia', top: 0.1 }
    const panel = layOut([entry('A', { timeColor: [255, 0, 0, 128] })], { theme })
    expect(panel.y).toBeCloseTo(100)
    expect(panel.texts).toMatchObject([
      { color: '#112233ff', font: '600 12.5px Georgia' },
      { color: '#ff000080' },
    ])
  })

  it('reads markup only when asked, and stays on one line', () => {
    const view = [entry('|cffff0000Red|r|nalert\n')]
    expect(textsOf(layOut(view))[0]).toBe('|cffff0000Red|r|nalert ')
    expect(layOut(view, { markup: true }).texts.slice(0, 2)).toMatchObject([
      { text: 'Red', color: '#ff0000ff' },
      { text: ' alert ', color: '#fcd312ff' },
    ])
  })
})

describe('placement', () => {
  const theme = { top: '10px', right: '20px', bottom: '30px', left: '40px', minWidth: '200px' }

  it.each([
    ['top-left', 40, 10, 244],
    ['top-center', 198, 10, 402],
    ['top-right', 580, 10, 376],
    ['bottom-left', 40, 546.375, 244],
    ['bottom-right', 580, 546.375, 376],
  ])('at %s keeps its margins, as an option or in the theme', (placement, x, y, nextX) => {
    const view = [entry('First'), entry('Second')]
    const panel = layOut(view, { theme, placement })
    expect(panel.boxes).toMatchObject([{ x: near(x), y: near(y) }, { x: near(nextX) }])
    expect(layOut(view, { theme: { ...theme, placement } })).toEqual(panel)
  })

  it('wraps upwards from the bottom', () => {
    const { boxes, y } = layOut(Array(4).fill(entry('A')), { theme, placement: 'bottom-left' })
    expect([boxes[3].y, y]).toEqual([near(boxes[0].y - boxes[0].height - 4), near(boxes[3].y)])
  })
})

describe('font sizes', () => {
  const sizesAt = (height, options) =>
    layOut([entry('A')], { screen: { width: 844, height }, ...options }).texts.map(({ font }) =>
      Number.parseFloat(font.split(' ')[1]),
    )

  it('in pixels are the same on any screen, and follow the scale', () => {
    const theme = { titleFontSize: '16px', textFontSize: '13.5px' }
    for (const height of [300, 2160]) expect(sizesAt(height, { theme })).toEqual([16, 13.5])
    expect(sizesAt(600, { theme: { ...theme, scale: 2 } })).toEqual([32, 27])
  })

  it('stay readable on a small screen, and so does the space around them', () => {
    expect(sizesAt(360)).toEqual([12, 12])
    expect(layOut([entry('A')], { screen: { width: 640, height: 360 } }).height).toBeCloseTo(23)
    expect(sizesAt(360, { theme: { minFontSize: '14px' } })).toEqual([14, 14])
    expect(sizesAt(360, { minFontSize: 0 })).toEqual([7.5, 7.2])
  })
})

describe('any number of dialogs', () => {
  it('take no room if there are none', () => {
    expect(layOut([])).toMatchObject({ width: 0, height: 0, boxes: [], texts: [] })
  })

  it('stand side by side, the first rightmost', () => {
    const { boxes, x } = layOut([entry('First'), entry('Second')])
    expect(boxes[1]).toMatchObject({ x, y: boxes[0].y })
    expect(boxes[1].x + boxes[1].width + 4).toBeCloseTo(boxes[0].x)
  })

  it('wrap, and those with no room are counted', () => {
    const { boxes, omitted } = layOut(Array(1000).fill(entry('Hold out')))
    expect([boxes.length, omitted]).toEqual([6 * 20, 880])
  })

  it('never leave their panel or the screen', () => {
    const titles = fc.array(fc.string({ unit: 'grapheme', size: 'large' }))
    const screens = fc.record({ width: fc.nat(3000), height: fc.nat(2000) })
    fc.assert(
      fc.property(titles, screens, (titles, screen) => {
        const view = titles.map((title) => entry(title))
        expect(strays(layOut(view, { screen }), screen)).toEqual([])
      }),
      { numRuns: 300 },
    )
  })
})

it.each([
  ['view must be an array', undefined, {}],
  ['title must be a string', [entry(5)], {}],
  ['measure must be a function', [], { measure: undefined }],
  ['the result of measure must be', [entry('A')], { measure: () => Number.NaN }],
  ['screen.height must be', [], { screen: { width: 1 } }],
  ['theme.gap must be', [], { theme: { gap: -1 } }],
  ['theme.titleFontSize must be pixels such as "16px"', [], { theme: { titleFontSize: 16 } }],
  ['theme.borderWidth must be', [], { theme: { borderWidth: 1 } }],
  ['theme.right must be', [], { theme: { right: 1 } }],
  ['theme.minWidth must be', [], { theme: { minWidth: 200 } }],
  ['got "1em"', [], { theme: { inset: '1em' } }],
  ['got "16"', [], { theme: { top: '16' } }],
  ['got "-4px"', [], { theme: { left: '-4px' } }],
  ['theme.scale must be', [], { theme: { scale: 150 } }],
  ['minFontSize must be', [], { theme: { minFontSize: 0.012 } }],
  ['placement must be one of "top-left", "top-center"', [], { placement: 'top-centre' }],
  ['theme.textColor must be', [], { theme: { textColor: 'white' } }],
])('says that %s', (message, view, options) => {
  expect(() => layOut(view, options)).toThrow(message)
})
