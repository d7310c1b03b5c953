import type { LeaderboardRow } from '@rtskit/leaderboard'
import { camps, rifts } from '../map/layout'
import type { DefenderRecord, Progress } from './progress'
import { waveCount } from './wave-budgets'

interface Objective {
  readonly label: string
  readonly goal: number
  count(progress: Progress, record: DefenderRecord): number
}

export const objectives: readonly Objective[] = [
  { label: 'Waves faced', goal: waveCount, count: ({ waves }) => waves },
  { label: 'Farms built', goal: 4, count: (_, { farms }) => farms },
  {
    label: 'Camps cleared',
    goal: camps.length,
    count: ({ camps }) => camps.filter((creatures) => creatures.length === 0).length,
  },
  { label: 'Rifts closed', goal: rifts.length, count: ({ riftsClosed }) => riftsClosed },
]

/** An objective's row shows its goal too. */
export function formatCount(value: number, { label }: LeaderboardRow): string {
  const objective = objectives.find((candidate) => candidate.label === label)
  return objective ? `${value} / ${objective.goal}` : `${value}`
}
