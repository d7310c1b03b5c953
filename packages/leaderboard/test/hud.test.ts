import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { measure, screen, strays, textsOf } from '../../common/test/panel-options'
import { layoutLeaderboard } from '../src/hud'
import { scores, setUp } from './setup'

const layOut = ({ boards }, options) =>
  layoutLeaderboard(boards.view(0), { measure, screen, ...options })

describe('size', () => {
  it('is the widest label, four spaces and the widest value, by a title and its rows', () => {
    const panel = layOut(
      setUp([
        { label: 'Footmen trained', value: 3 },
        { label: 'Gold', value: 12_000 },
      ]),
    )
    expect(panel.width).toBeCloseTo(6 + (15 + 4 + 5) * 6 + 6)
    expect(panel.height).toBeCloseTo(4 + 15.625 + 2 + 2 * 15 + 4)
    expect(textsOf(panel)).toEqual(['Kills', 'Footmen trained', '3', 'Gold', '12000'])
    const [title, label, three, , thousands] = panel.texts
    for (const { x } of [title, label]) expect(x).toBeCloseTo(panel.x + 6)
    for (const { x, width } of [three, thousands]) expect(x + width).toBeCloseTo(788)
  })

  it('follows what is measured, and not the count of letters', () => {
    const wideW = (text, font, size) => measure(text.replaceAll('W', 'WWWW'), font, size)
    const game = setUp([{ label: 'iiiiiiii' }, { label: 'WWW' }])
    expect(layOut(game, { measure: wideW }).width).toBeCloseTo(12 + (12 + 4 + 1) * 6)
  })

  it('reserves no row for a title alone, whatever size was asked for', () => {
    const game = setUp()
    game.board.setSize(5)
    expect(layOut(game).height).toBeCloseTo(4 + 15.625 + 4)
  })

  it('reserves no title for rows alone, and keeps rows to a least height', () => {
    const game = setUp(scores(1, 2))
    game.board.setStyle({ showLabel: false })
    expect(layOut(game, { theme: { textFontSize: 0.004 }, minFontSize: 0 }).height).toBeCloseTo(
      4 + 2 * 12 + 4,
    )
  })

  it('is nothing with no view, or one that shows nothing', () => {
    const game = setUp()
    const empty = { width: 0, height: 0, boxes: [], texts: [] }
    game.board.setLabel('')
    expect(layOut(game)).toMatchObject(empty)
    game.board.display(false)
    expect(layOut(game)).toMatchObject(empty)
  })
})

describe('place', () => {
  it.each([450, 800, 2133])('is the top right of a screen %d wide', (width) => {
    const panel = layOut(setUp(scores(1)), { screen: { width, height: 600 } })
    expect(panel.x + panel.width).toBeCloseTo(width - 6)
    expect(panel.y).toBeCloseTo(35)
  })

  it('is below a visible timer, and back at the top without one', () => {
    const game = setUp(scores(1))
    expect(layOut(game, { below: { y: 35, height: 24 } }).y).toBeCloseTo(35 + 24 + 4)
    expect(layOut(game, { below: { y: 35, height: 0 } }).y).toBeCloseTo(35)
  })

  it('never leaves the screen, and nothing leaves the panel', () => {
    const text = fc.string({ unit: 'grapheme', size: 'large' })
    const row = fc.record({
      label: text,
      value: fc.integer(),
      player: fc.nat(3),
      icon: fc.option(text),
    })
    const screens = fc.record({ width: fc.nat(2000), height: fc.nat(2000) })
    fc.assert(
      fc.property(text, fc.array(row), screens, fc.nat(600), (title, rows, screen, height) => {
        const game = setUp(rows)
        game.board.setLabel(title)
        game.board.setStyle({ showRanks: height % 2 === 0 })
        game.boards.setPlayer(1, { name: title })
        expect(strays(layOut(game, { screen, below: { y: 0, height } }), screen)).toEqual([])
      }),
      { numRuns: 200 },
    )
  })
})

describe('content', () => {
  it('has rank, icon, a name in its colour that is never markup, label and value', () => {
    const game = setUp([{ player: 0, label: '|cff00ff00Orcs', value: 4, valueColor: '#0000ff' }])
    game.board.setStyle({ showRanks: true })
    game.boards.setPlayer(0, { name: '|cff000000Red', color: '#ff0303', icon: 'axe' })
    const { texts, icons } = layOut(game, { markup: true, theme: { mutedColor: '#777777' } })
    expect(texts.slice(1).map(({ text, color }) => [text, color])).toEqual([
      ['1', '#777777ff'],
      ['|cff000000Red', '#ff0303ff'],
      [' - ', '#777777ff'],
      ['Orcs', '#00ff00ff'],
      ['4', '#0000ffff'],
    ])
    expect(icons).toMatchObject([{ icon: 'axe' }])
    expect(icons[0].x).toBeGreaterThan(texts[1].x + texts[1].width)
    expect(icons[0].x + icons[0].width).toBeLessThan(texts[2].x)
  })

  it('cuts a long title and label with an ellipsis, and keeps the value', () => {
    const game = setUp([{ label: 'y'.repeat(500), value: 42 }])
    game.board.setLabel('x'.repeat(1_000_000))
    expect(textsOf(layOut(game))).toEqual([`${'x'.repeat(123)}…`, `${'y'.repeat(122)}…`, '42'])
  })

  it("leaves out rows below the screen, except the viewer's, which is highlighted", () => {
    const game = setUp(Array.from({ length: 1000 }, (_, value) => ({ value, player: 999 - value })))
    const panel = layOut(game, { theme: { highlightColor: '#123456' } })
    expect([panel.omitted, ...textsOf(panel).slice(-2)]).toEqual([965, '33', '999'])
    const highlight = panel.boxes.find(({ color }) => color === '#123456ff')
    expect(highlight.y).toBe(panel.texts.at(-1).y)
  })
})

it.each([
  ['view must be an object', [], {}],
  ['view.rows must be an array', { title: 'Kills' }, {}],
  ['below.height must be a finite number', undefined, { below: { y: 0 } }],
])('says that %s', (message, view, options) => {
  expect(() => layoutLeaderboard(view, { measure, screen, ...options })).toThrow(message)
})
