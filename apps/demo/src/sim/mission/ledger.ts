import type { World } from '../world'

/** Records each defender's gold since the last record, for the graph at the end. */
export function recordIncome({ economy, timers, progress }: World): void {
  for (const { player, income } of progress.defenders) {
    if (income.at(-1)?.time === timers.now) continue
    const { gathered, lostToUpkeep } = economy.statistics(player, 'gold')
    income.push({
      time: timers.now,
      mined: income.reduce((left, { mined }) => left - mined, gathered),
      upkeep: income.reduce((left, { upkeep }) => left - upkeep, lostToUpkeep),
      foodUsed: economy.food.of(player).used,
      tier: economy.upkeep(player).tier,
    })
  }
}
