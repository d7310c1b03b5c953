import { describe, expect, it } from 'vitest'
import { damagedCopies, throughJson, withValue } from '../../common/test/damage'
import { Leaderboards } from '../src'
import fixture from './fixtures/leaderboards-format-1.json'
import { scores, setUp, setUpColumns } from './setup'

function open(snapshot = fixture) {
  const boards = new Leaderboards({ resolveString: (text) => `again ${text}` })
  boards.restore(snapshot)
  return boards
}

describe('format 1', () => {
  it('opens whole, and saves again as format 2', () => {
    const [kills, objective] = fixture.boards
    const added = { columns: [], cells: [], rankKeys: ['value'] }
    expect(open().snapshot()).toEqual({
      ...fixture,
      version: 2,
      boards: [
        { ...kills, ...added, order: [['value', 'descending']] },
        { ...objective, ...added, order: [] },
      ],
      defaultBoard: null,
    })
  })

  it('gives each late joiner their view', () => {
    const boards = open()
    expect(boards.view(0)).toMatchObject({
      title: 'Kills',
      titleColor: [255, 128, 0, 255],
      gap: true,
      rows: [
        { rank: 1, text: 'Blue', icon: 'shield', value: 9, valueColor: [1, 2, 3, 4] },
        { rank: 1, text: 'Creeps', icon: null, valueColor: [0, 0, 255, 255] },
        {
          rank: 4,
          text: 'Red - Host',
          icon: 'crown',
          nameColor: [255, 3, 3, 255],
          labelColor: [0, 255, 0, 255],
        },
      ],
    })
    expect(boards.view(1)).toBe(undefined)
    expect(boards.view(2).rows).toMatchObject([{ text: 'Footmen', valueText: '3' }])
  })

  it('keeps two references to one handle the same object, and stays sorted', () => {
    const boards = open()
    const board = boards.get(1)
    expect(boards.assigned(0)).toBe(board)
    expect(boards.assigned(1)).toBe(board)
    expect(board.rowOf(0)).toBe(board.get(1))
    board.rowOf(0).update({ value: 9 })
    expect([board.rowOf(0).index, board.add().id, boards.create().id]).toEqual([2, 8, 4])
  })
})

/** A format 2 snapshot with columns, a missing value, two sort keys and a default board. */
function columnsSnapshot() {
  const { boards, board } = setUpColumns([{ kills: 3, lap: 64_250 }, { kills: 3 }, { deaths: 2 }])
  board.keepSorted([
    ['kills', 'descending'],
    ['deaths', 'ascending'],
  ])
  return throughJson(boards.snapshot())
}

it('format 2 keeps columns, their order and ranks, and the default board', () => {
  const saved = columnsSnapshot()
  const boards = open(saved)
  expect(boards.snapshot()).toEqual(saved)
  saved.boards[0].columns[0].title = saved.boards[0].order[0][0] = 'changed'
  boards
    .get(1)
    .rowOf(2)
    .update({ values: { kills: 4 } })
  expect(boards.view(9).columns[0].title).toBe('K')
  expect(boards.view(9).rows.map(({ rank, cells }) => [rank, ...cells])).toEqual([
    [1, '4', '2', ''],
    [2, '3', '', '1:04.250'],
    [2, '3', '', ''],
  ])
})

describe('a rollback', () => {
  it('keeps handles and unchanged views, destroys what came later and rewinds the ids', () => {
    const { boards, board, rows, changes } = setUp(scores(1, 2))
    const [saved, view] = [throughJson(boards.snapshot()), boards.view(0)]
    const later = boards.create()
    const laterRow = board.add()
    rows[0].update({ value: 7, icon: 'axe' })
    boards.assign(0, later)
    changes.length = 0
    boards.restore(saved)
    expect(changes).toEqual([undefined])
    expect(boards.view(0)).toBe(view)
    expect(board.rowAt(0)).toBe(rows[0])
    expect([boards.create().id, board.add().id]).toEqual([later.id, laterRow.id])
    expect(() => later.clear()).toThrow('board 2 has been destroyed')
    expect(() => laterRow.update({})).toThrow('row 3 has been destroyed')
  })

  it('brings back the very objects that were destroyed since', () => {
    const { boards, board, rows, shown } = setUp(scores(1, 2))
    const saved = boards.snapshot()
    board.destroy()
    boards.restore(saved)
    rows[1].update({ value: 5 })
    expect(boards.get(1)).toBe(board)
    expect(shown('value')).toEqual([1, 5])
  })

  it('shares nothing with the snapshot that the host can change', () => {
    const saved = throughJson(fixture)
    const boards = open(saved)
    const [{ style, labelColor, rows, order }] = saved.boards
    style.showRanks = false
    order.key = 'label'
    labelColor[0] = rows.values[0] = rows.extras[0].valueColor[2] = 0
    expect(boards.snapshot()).toEqual(open().snapshot())
  })
})

describe('a refusal names the path and changes nothing', () => {
  function expectRefusal(snapshot, path) {
    const { boards, changes } = setUp(scores(1, 2))
    const before = boards.snapshot()
    expect(() => boards.restore(snapshot)).toThrow(`Invalid leaderboards snapshot at ${path}`)
    expect([boards.snapshot(), changes]).toEqual([before, []])
  }

  it('for any field removed or retyped', () => {
    for (const { copy, path } of damagedCopies(fixture)) expectRefusal(copy, path)
  })

  it.each([
    ['boards.0.columns.1.key', 'kills'],
    ['boards.0.columns.0.key', 'label'],
    ['boards.0.columns.0.format', 'ms'],
    ['boards.0.cells', []],
    ['boards.0.cells.1', [1]],
    ['boards.0.cells.0.1', 4],
    ['boards.0.cells.2.0', '1'],
    ['boards.0.order.1', ['kills', 'ascending']],
    ['boards.0.rankKeys.0', 'score'],
    ['defaultBoard', 2],
  ])('in format 2, when %s is %j', (path, value) =>
    expectRefusal(withValue(columnsSnapshot(), path, value), path),
  )

  it('for what is no object', () => expectRefusal('{}', 'the root'))

  it.each([
    ['kind', 'timers'],
    ['version', 3],
    ['extra', 1],
    ['boards.1.id', 1],
    ['boards.1.id', 4],
    ['boards.0.order.key', 'score'],
    ['boards.0.rows.ids.1', 2],
    ['boards.1.rows.ids.0', 2],
    ['boards.1.rows.ids.0', 8],
    ['boards.0.rows.labels', ['one']],
    ['boards.0.rows.values.2', 10],
    ['boards.1.rows.values.0', null],
    ['boards.0.rows.players.0', -2],
    ['boards.0.rows.flags.0', 8],
    ['boards.0.rows.extras.1.index', 4],
    ['assignments.1.player', 0],
    ['assignments.0.board', 2],
    ['looks.1.player', 0],
  ])('when %s is %j', (path, value) => expectRefusal(withValue(fixture, path, value), path))
})
