import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { Layout } from './layout'

type UnsentFood = CheckedTreasury['unsentFood']

export function saveUnsentFood(unsent: UnsentFood): Layout['unsentFood'] {
  const entries = [...unsent.values()]
  return {
    keys: [...unsent.keys()],
    owners: entries.map((entry) => entry?.owner ?? null),
    used: entries.map((entry) => entry?.used ?? 0),
    made: entries.map((entry) => entry?.made ?? 0),
  }
}

export function loadUnsentFood({ keys, owners, used, made }: Layout['unsentFood']): UnsentFood {
  return new Map(
    keys.map((key, row) => {
      const owner = owners[row] ?? undefined
      if (owner === undefined) return [key, undefined]
      return [key, { owner, used: used[row] as number, made: made[row] as number }]
    }),
  )
}
