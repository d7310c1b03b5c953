import { type Leaderboard, type LeaderboardRow, Leaderboards } from '@rtskit/leaderboard'
import { scatter } from '../harness'

export interface PlainRow {
  label: string
  value: number
  player: number
}

/** Our board and a plain one, with the same rows. `rows` and `plainRows` keep their order. */
export interface Match {
  readonly count: number
  readonly boards: Leaderboards
  readonly board: Leaderboard
  readonly rows: readonly LeaderboardRow[]
  readonly plain: PlainRow[]
  readonly plainRows: readonly PlainRow[]
}

export const byScore = (a: PlainRow, b: PlainRow): number => b.value - a.value

/** Scores are drawn from as many numbers as there are rows, so ties are common. */
export function fieldsOf(i: number, count: number, players = count): PlainRow {
  return { label: `Гильдия №${scatter(i, 1e6)}`, value: scatter(i + 7, count), player: i % players }
}

/** A ranked board, kept sorted, of which player 0 sees the top ten and their own row. */
export function createMatch(count: number, players = count): Match {
  const boards = new Leaderboards()
  const board = boards.create({ label: 'Kills', style: { showRanks: true } })
  const plainRows = Array.from({ length: count }, (_, i) => fieldsOf(i, count, players))
  const rows = plainRows.map((fields) => board.add(fields))
  board.keepSorted('value', 'descending')
  board.setWindow(10)
  board.display(true)
  boards.assign(0, board)
  return { count, boards, board, rows, plain: plainRows.toSorted(byScore), plainRows }
}

/** What a game would write for a view. It has no ranks, and not the viewer's own row. */
export function plainView(rows: readonly PlainRow[], top = 10): unknown {
  return rows.slice(0, top).map(({ label, value }) => ({ label, valueText: String(value) }))
}
