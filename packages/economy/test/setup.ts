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

/** Two players with wood and crop. `edges` has each `full` and `empty` as a line of text. */
export function village(rules = {}, players = 2) {
  const game = setUp({ players, rules: { resources: ['wood', 'crop'], ...rules } })
  const edges = []
  for (const edge of ['full', 'empty']) {
    game.economy.on(edge, ({ player, resource, time }) => {
      edges.push(`${edge} ${player} ${resource} ${time}`)
    })
  }
  return { ...game, edges, payments: game.economy.payments }
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value))

export const isDeeplyFrozen = (value) =>
  typeof value !== 'object' ||
  value === null ||
  (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen))
