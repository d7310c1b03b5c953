import { Leaderboards } from '@rtskit/leaderboard'
import { createNatives } from '@rtskit/leaderboard/jass'
import { compareSteps, counted, scatter } from '../harness'
import { byScore, createMatch, fieldsOf, type Match, type PlainRow, plainView } from './match'

/** How many operations make a run, when each of the baseline's operations touches every row. */
export const batch = (count: number): number => Math.ceil(5000 / count)

/** Returns the row that changes at a step, and its new score. */
type Change = (i: number) => [index: number, value: number]

const anyScore =
  (count: number): Change =>
  (i) => [scatter(i, count), scatter(i + 1, count)]

/**
 * One row's score changes, and player 0's view is read. The baseline sorts its nearly sorted array.
 */
function timeScore(name: string, match: Match, change: Change, top = 10): void {
  const { count, boards, rows, plain, plainRows } = match
  compareSteps(name, count > 20_000 ? 4 : Math.max(20, batch(count)), {
    ours: (i) => {
      const [index, value] = change(i)
      rows[index]?.update({ value })
      return boards.view(0)
    },
    'sort again': (i) => {
      const [index, value] = change(i)
      const changed = plainRows[index] as PlainRow
      changed.value = value
      return plainView(plain.sort(byScore), top)
    },
  })
}

export function timeTopTen(count: number): void {
  const label = counted(count, 'rows')
  timeScore(`a score, then the top ten; ${label}`, createMatch(count), anyScore(count))
  timeScore(`a new leader, then the top ten; ${label}`, createMatch(count), (i) => [
    scatter(i, count),
    count + i,
  ])
  timeScore(
    `a score, then the top ten; ${label} of 8 players`,
    createMatch(count, 8),
    anyScore(count),
  )
}

export function timeWholeView(count: number): void {
  const label = counted(count, 'rows')
  const whole = createMatch(count)
  whole.board.setWindow(null)
  timeScore(`a score, then every row; ${label}`, whole, anyScore(count), count)
  whole.boards.view(0)
  compareSteps(`view of every row, unchanged; ${label}`, 5000, { ours: () => whole.boards.view(0) })
}

export function timeRows(count: number): void {
  const label = counted(count, 'rows')
  const { boards, board, rows, plain, plainRows } = createMatch(count)
  const steps = Math.max(20, batch(count))
  compareSteps(`add in order, then remove; ${label}`, steps, {
    ours: (i) => board.add(fieldsOf(i, count)).remove(),
    plain: (i) => {
      const fields = fieldsOf(i, count)
      const index = plain.findLastIndex(({ value }) => value >= fields.value) + 1
      plain.splice(index, 0, fields)
      return plain.splice(index, 1)
    },
  })
  compareSteps(`rowOf and its rank; ${label}`, steps, {
    ours: (i) => board.rowOf(scatter(i, count))?.rank,
    plain: (i) => {
      const own = plainRows[scatter(i, count)] as PlainRow
      return 1 + plain.findIndex(({ value }) => value === own.value)
    },
  })
  compareSteps(`setPlayer, setLabel and setValueColor, then the top ten; ${label}`, 50, {
    ours: (i) => {
      boards.setPlayer(0, { name: `Игрок ${i}`, color: '#ff0303' })
      board.setLabel(`Round ${i}`)
      board.setValueColor([i & 255, 0, 0, 255])
      return boards.view(0)
    },
    plain: () => plainView(plain),
  })
  const byLabel = (a: PlainRow, b: PlainRow): number =>
    a.label < b.label ? -1 : +(a.label > b.label)
  compareSteps(`sort by label, then by value; ${label}`, batch(count * 10), {
    ours: () => {
      board.sort('label')
      board.sort('value', 'descending')
    },
    plain: () => plain.sort(byLabel).sort(byScore),
  })

  const natives = createNatives({ boards })
  compareSteps(`natives: find a player, set the value and sort; ${label}`, batch(count), {
    ours: (i) => {
      const index = natives.LeaderboardGetPlayerIndex(board, scatter(i, count))
      natives.LeaderboardSetItemValue(board, index, scatter(i + 1, count))
      natives.LeaderboardSortItemsByValue(board, false)
    },
    plain: (i) => {
      const player = scatter(i, count)
      const found = plain.find((each) => each.player === player) as PlainRow
      found.value = scatter(i + 1, count)
      return plain.sort(byScore)
    },
  })

  const copy = (): unknown => plain.map((each) => ({ ...each }))
  const saves = batch(count * 10)
  compareSteps(`snapshot; ${label}`, saves, { ours: () => boards.snapshot(), 'plain copy': copy })
  const saved = boards.snapshot()
  compareSteps(`a score, then restore; ${label}`, saves, {
    ours: (i) => {
      rows[scatter(i, count)]?.update({ value: i })
      boards.restore(saved)
    },
    'plain copy, unchecked': copy,
  })
  compareSteps(`new Leaderboards and restore; ${label}`, saves, {
    ours: () => new Leaderboards().restore(saved),
    'plain copy, unchecked': copy,
  })
}

export function timeViewers(players: number, given: 'assigned' | 'default'): void {
  const { boards, board, rows, plain, plainRows } = createMatch(players)
  if (given === 'default') boards.setDefault(board)
  else for (let player = 0; player < players; player++) boards.assign(player, board)
  compareSteps(
    `a score, then everyone's top ten and own row; ${counted(players, 'players')}, ${given} board`,
    batch(players * 10),
    {
      ours: (i) => {
        rows[scatter(i, players)]?.update({ value: scatter(i + 1, players) })
        return rows.map((_, player) => boards.view(player))
      },
      'sort again': (i) => {
        const changed = plainRows[scatter(i, players)] as PlainRow
        changed.value = scatter(i + 1, players)
        const top = plainView(plain.sort(byScore))
        return plain.map(({ label, value }, index) => ({
          top,
          own: { label, valueText: String(value), index },
        }))
      },
    },
  )
}
