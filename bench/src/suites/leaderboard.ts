import { drawPanel, layoutLeaderboard } from '@rtskit/leaderboard/hud'
import {
  allocatedBytes,
  compareSteps,
  counted,
  formatNumber,
  growth,
  report,
  retainedBytes,
  scatter,
} from '../harness'
import { timeColumns } from '../leaderboard/columns'
import { timeGrowth } from '../leaderboard/growth'
import { createMatch, fieldsOf } from '../leaderboard/match'
import { timeRows, timeTopTen, timeViewers, timeWholeView } from '../leaderboard/operations'
import { blankContext, drawPlainly, layOutPlainly, layoutOptions } from '../timer-dialog/panels'

for (const count of [10, 100, 10_000]) {
  timeTopTen(count)
  timeColumns(count)
  timeWholeView(count)
  timeRows(count)
}
timeTopTen(100_000)
for (const players of [8, 80, 1024]) {
  timeViewers(players, 'assigned')
  timeViewers(players, 'default')
}
timeGrowth()

for (const count of [10, 100, 10_000]) {
  const label = counted(count, 'rows')
  const { boards, board } = createMatch(count)
  board.setWindow(null)
  const view = boards.view(0)
  compareSteps(`layoutLeaderboard; ${label}`, 5, {
    ours: () => layoutLeaderboard(view, layoutOptions),
    'plain, uncut': () =>
      layOutPlainly(view?.rows.slice(0, 35).map((each) => [each.text, each.valueText]) ?? []),
  })
  const panel = layoutLeaderboard(view, layoutOptions)
  compareSteps(`drawPanel on a blank context; ${label}`, 100, {
    ours: () => drawPanel(blankContext, panel),
    plain: () => drawPlainly(blankContext, panel),
  })
  report(
    `allocation, an unchanged view of ${label}`,
    allocatedBytes(() => boards.view(0)),
  )
}

const bytes = retainedBytes(() => createMatch(100_000).boards)
report(
  'memory, 100,000 rows',
  `${formatNumber(bytes / 100_000)} bytes each, with a label and a player`,
)

const { boards, board } = createMatch(1000)
const day = (): void => {
  for (let second = 0; second < 86_400; second++) {
    board.rowAt(scatter(second, 1000)).remove()
    board.add(fieldsOf(second, 1000))
    boards.view(0)
  }
}
report('memory, a day with a row replaced every second', growth(day))
