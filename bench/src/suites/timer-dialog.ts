import { timeDialogs, timePanel } from '../timer-dialog/dialogs'
import { timeGrowth } from '../timer-dialog/growth'
import { reportMemory } from '../timer-dialog/memory'
import { timeChanges, timeFrames, timeSaves } from '../timer-dialog/timers'

for (const count of [200, 2000, 100_000]) {
  timeFrames(count)
  timeChanges(count)
  timeSaves(count)
}
for (const players of [8, 80, 1024]) timeDialogs(players)
for (const count of [1, 10, 1000]) timePanel(count)
timePanel(1, '坚持到黎明👨‍👩‍👧'.repeat(1000))
timeGrowth()
reportMemory()
