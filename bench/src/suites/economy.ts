import { Economy } from '@rtskit/economy'
import { measurePlayers, timeCatchUp, timeIdleFrames, timeStalls } from '../economy/flows'
import { timeHud, timeNatives } from '../economy/interfaces'
import { createMatch, rules, sizes } from '../economy/match'
import { timeGoldIncome, timeIncome, timeIncomeByLedger, timeMoney } from '../economy/money'
import { timeOneQueue } from '../economy/one-queue'
import { timeFood, timeSaves, timeViews } from '../economy/state'
import { formatNumber, report, retainedBytes } from '../harness'

const [usual] = sizes

timeGoldIncome(createMatch(usual))
for (const size of sizes) {
  const match = createMatch(size)
  timeIncome(match)
  timeMoney(match)
  timeViews(match)
  timeNatives(match)
  timeSaves(match)
  timeFood(match)
}
timeHud(createMatch(usual))
timeIncomeByLedger()
timeIncome(
  createMatch(usual, { isConnected: (player) => player !== 2 }),
  'creditIncome with a listener and isConnected',
)

timeCatchUp('up-front')
timeCatchUp('progressive')
timeOneQueue()
timeIdleFrames()
timeStalls()
for (const resources of [1, 2, 4]) measurePlayers(resources)

const entities = 100_000
const bytes = retainedBytes(() => {
  const economy = new Economy({ players: 8, rules })
  for (let id = 0; id < entities; id++) economy.food.set(id, { owner: id % 8, used: 2 })
  return economy
})
report('memory, 100,000 entities', `${formatNumber(bytes / entities)} bytes each`)
