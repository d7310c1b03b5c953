import { Economy, frozenThrone } from '../src'

export const most = Number.MAX_SAFE_INTEGER
export const teammate = { allied: true, advancedControl: true }

/** Four players under Frozen Throne rules, with each event recorded. */
export function setUp(options = {}) {
  const economy = new Economy({ players: 4, rules: frozenThrone, ...options })
  const gains = []
  const changes = []
  economy.on('gain', (gain) => gains.push(gain))
  economy.on('change', (player) => changes.push(player))
  return { economy, food: economy.food, gains, changes }
}

export function withRules(rules) {
  return setUp({ rules: { ...frozenThrone, ...rules } })
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value))

export const isDeeplyFrozen = (value) =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen))
