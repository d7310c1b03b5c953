import { Leaderboards } from '../src'

/** A board that players 0 and 1 see, with each change recorded as its player. */
export function setUp(rows = [], options = {}) {
  const boards = new Leaderboards(options)
  const board = boards.create({ label: 'Kills' })
  const added = rows.map((fields) => board.add(fields))
  board.display(true)
  boards.assign(0, board)
  boards.assign(1, board)
  return watch(boards, board, added)
}

function watch(boards, board, rows) {
  const changes = []
  boards.on('change', (player) => changes.push(player))
  const labels = () => board.rows.map(({ label }) => label).join('')
  const shown = (field, player = 0) => boards.view(player).rows.map((row) => row[field])
  return { boards, board, rows, changes, labels, shown }
}

/** Rows labelled a, b, c and so on, for players 0, 1, 2 and so on. */
export function scores(...values) {
  return values.map((value, player) => ({ label: String.fromCharCode(97 + player), value, player }))
}

export const columns = [
  { key: 'kills', title: 'K' },
  { key: 'deaths', title: 'D' },
  { key: 'lap', title: 'Best', format: 'time' },
]

/** A default board with ranks and columns, and a row as in `scores` for each set of values. */
export function setUpColumns(allValues, options = {}) {
  const boards = new Leaderboards(options)
  const board = boards.create({ label: 'Match', columns, style: { showRanks: true } })
  const rows = scores(...allValues).map(({ value: values, ...row }) =>
    board.add({ ...row, values }),
  )
  boards.setDefault(board)
  return watch(boards, board, rows)
}
