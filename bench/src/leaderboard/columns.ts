import { Leaderboards } from '@rtskit/leaderboard'
import { compareSteps, counted, scatter } from '../harness'
import { batch } from './operations'

interface PlainRow {
  label: string
  kills: number
  deaths: number
  lap: number
}

const byThreeKeys = (a: PlainRow, b: PlainRow): number =>
  b.kills - a.kills || a.deaths - b.deaths || a.lap - b.lap

function lapText(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, '0')}`
}

/** Kills and deaths have few different values, so the later keys often decide. */
export function timeColumns(count: number): void {
  const boards = new Leaderboards()
  const board = boards.create({
    columns: [{ key: 'kills' }, { key: 'deaths' }, { key: 'lap', format: 'time' }],
    style: { showRanks: true },
  })
  const plainRows = Array.from({ length: count }, (_, i) => ({
    label: `Гильдия №${scatter(i, 1e6)}`,
    kills: scatter(i + 7, 50),
    deaths: scatter(i + 11, 20),
    lap: 60_000 + scatter(i + 13, 30_000),
  }))
  const rows = plainRows.map(({ label, ...values }, player) => board.add({ label, player, values }))
  const plain = plainRows.toSorted(byThreeKeys)
  board.keepSorted([
    ['kills', 'descending'],
    ['deaths', 'ascending'],
    ['lap', 'ascending'],
  ])
  board.setWindow(10)
  boards.setDefault(board)
  const name = `a score, then the top ten by three keys; ${counted(count, 'rows')}`
  compareSteps(name, Math.max(20, batch(count)), {
    ours: (i) => {
      rows[scatter(i, count)]?.update({ values: { kills: scatter(i + 1, 50) } })
      return boards.view(0)
    },
    'sort again': (i) => {
      const changed = plainRows[scatter(i, count)] as PlainRow
      changed.kills = scatter(i + 1, 50)
      return plain
        .sort(byThreeKeys)
        .slice(0, 10)
        .map(({ label, kills, deaths, lap }) => ({
          label,
          cells: [String(kills), String(deaths), lapText(lap)],
        }))
    },
  })
}
