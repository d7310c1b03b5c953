import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { placements } from '../../common/src/panel'
import { measure, screen, strays, textsOf } from '../../common/test/panel-options'
import { layoutTimerDialogs } from '../../timer-dialog/src/hud'
import { layoutLeaderboard } from '../src/hud'
import { setUpColumns } from './setup'

const match = [
  { kills: 12, deaths: 1, lap: 64_250 },
  { kills: 3, deaths: 10 },
]
const layOut = ({ boards }, options) =>
  layoutLeaderboard(boards.view(0), { measure, screen, ...options })
const countdown = (options, count = 1) =>
  layoutTimerDialogs(Array(count).fill({ id: 1, title: 'Dawn', time: '09:07' }), {
    measure,
    screen,
    ...options,
  })
const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1e-4 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1e-4

describe('columns', () => {
  it('stand under their headings, lined up at the right', () => {
    const panel = layOut(setUpColumns(match))
    expect(textsOf(panel).join(' ')).toBe('Match K D Best 1 a 12 1 1:04.250 2 b 3 10')
    const ends = panel.texts.map(({ x, width }) => Math.round(x + width))
    expect([ends[1], ends[6], ends[11]]).toEqual([704, 704, 704])
    expect([ends[3], ends[8]]).toEqual([788, 788])
    expect(panel.height).toBeCloseTo(4 + 15.625 + 2 + 3 * 15 + 4)
  })

  it('on a narrow screen lose the ends of headings, then the last columns, but no digit', () => {
    const game = setUpColumns(match, {
      resolveString: (text) => (text === 'K' ? 'Eliminations' : text),
    })
    const at = (width) => textsOf(layOut(game, { screen: { width, height: 600 } })).join(' ')
    expect(at(190)).toBe('Match Elimi… D Best 1 a 12 1 1:04.250 2 b 3 10')
    expect(at(160)).toBe('Match Eliminatio… D 1 a 12 1 2 b 3 10')
  })
})

it('a very wide name is cut, and the label after it stays', () => {
  const game = setUpColumns(match)
  game.boards.setPlayer(0, { name: '﷽'.repeat(5000) })
  const panel = layOut(game)
  expect(textsOf(panel).slice(5, 8)).toEqual([`${'﷽'.repeat(23)}…`, ' - ', 'a'])
  expect(panel.width).toBeLessThan(320)
})

describe('with a countdown', () => {
  it.each(placements)('a board at %s makes room for one in the same place', (placement) => {
    const below = countdown({ placement })
    const alone = layOut(setUpColumns(match), { placement })
    const panel = layOut(setUpColumns(match), { placement, below })
    const shift = (below.height + 4) * (placement.startsWith('top') ? 1 : -1)
    expect([panel.x, panel.y]).toEqual([alone.x, expect.closeTo(alone.y + shift)])
  })

  it.each(['top-left', 'top-center', 'bottom-right'])('it ignores one at %s', (placement) => {
    const game = setUpColumns(match)
    expect(layOut(game, { below: countdown({ placement }) })).toEqual(layOut(game))
  })

  it('nothing overlaps or leaves the screen, wherever the two are', () => {
    const place = fc.constantFrom(...placements)
    const screens = fc.record({ width: fc.nat(900), height: fc.nat(900) })
    const rows = fc.array(fc.record({ kills: fc.integer(), lap: fc.nat() }), {
      maxLength: 50,
      size: 'max',
    })
    fc.assert(
      fc.property(place, place, screens, rows, fc.nat(9), (first, placement, screen, rows, n) => {
        const below = countdown({ placement: first, screen }, n)
        const panel = layOut(setUpColumns(rows), { placement, screen, below })
        expect([...strays(panel, screen), ...strays(below, screen)]).toEqual([])
        expect(overlap(panel, below)).toBe(false)
        const { texts } = panel
        expect(texts.some((text, i) => i > 0 && overlap(text, texts[i - 1]))).toBe(false)
      }),
      { numRuns: 300 },
    )
  })
})
