import { Economy, type EconomyOptions, frozenThrone } from '@rtskit/economy'
import { compare } from '../harness'
import { PlainEconomy, type Resource } from './plain-economy'

/** How many operations one timed run does. */
export const operations = 2048

/** Warcraft's rules without the cap, so that a long run never stops crediting. */
export const rules = { ...frozenThrone, resourceCap: Number.MAX_SAFE_INTEGER }

export interface Size {
  readonly players: number
  readonly entities: number
}

export const sizes: readonly [Size, Size, Size] = [
  { players: 8, entities: 2000 },
  { players: 80, entities: 20_000 },
  { players: 1024, entities: 1_000_000 },
]

/** The same game in our `Economy` and in the baseline, each with a `gain` listener. */
export interface Match extends Size {
  readonly label: string
  readonly ours: Economy<Resource>
  readonly plain: PlainEconomy
  readonly ids: readonly string[]
  /** The sum of every gain that the listeners received. */
  heard: number
}

/** Players are in teams of four who see each other's gains. One entity in eight is a farm. */
export function createMatch(
  { players, entities }: Size,
  options?: Partial<EconomyOptions<Resource>>,
): Match {
  const ours = new Economy({ players, rules, ...options })
  const plain = new PlainEconomy(players)
  const ids = Array.from({ length: entities }, (_, i) => `unit-${i}`)
  const label = `${players.toLocaleString('en')} players, ${entities.toLocaleString('en')} entities`
  const match = { players, entities, label, ours, plain, ids, heard: 0 }
  for (const [i, id] of ids.entries()) {
    const farm = Math.floor(i / players) % 8 === 0
    const food = { owner: i % players, used: farm ? 0 : 1 + (i % 3), made: farm ? 6 : 0 }
    ours.food.set(id, food)
    plain.setFood(id, food)
  }
  for (let player = 0; player < players; player++) {
    ours.setGivesBounty(player, true)
    for (const mate of [player ^ 1, player ^ 2, player ^ 3]) {
      ours.alliances.set(player, mate, { allied: true, advancedControl: true })
      plain.of(player).allies.add(mate)
    }
  }
  const hear = ({ amount }: { amount: number }): void => {
    match.heard = (match.heard + amount) | 0
  }
  ours.on('gain', hear)
  plain.on('gain', hear)
  return match
}

/** Gives both sides the same balances, small enough to stay small integers during a run. */
export function fund({ ours, plain, players }: Match): void {
  for (let player = 0; player < players; player++) {
    for (const resource of rules.resources) {
      ours.setBalance(player, resource, 50_000)
      plain.of(player).balances[resource] = 50_000
    }
  }
}

/** A row in which each side does one step `operations` times, for each player in turn. */
export function stepRow(
  match: Match,
  name: string,
  steps: Record<string, (player: number, i: number) => unknown>,
): void {
  const { players, label } = match
  const contenders = Object.entries(steps).map(([side, step]) => {
    const run = (): unknown => {
      let result: unknown
      for (let i = 0, player = 0; i < operations; i++) {
        result = step(player, i)
        if (++player === players) player = 0
      }
      return result
    }
    return [side, { run, prepare: () => fund(match) }]
  })
  compare({ name: `${name}; ${label}`, operations, contenders: Object.fromEntries(contenders) })
}
