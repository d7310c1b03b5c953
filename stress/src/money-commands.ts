import type { EntityId } from '@rtskit/production-queue'
import { catalog, players, resources, unitTypes } from './content'
import type { Game } from './game'

/** Something that a host might do, chosen by the game's dice. */
export type Command = (game: Game) => unknown

const mostEntities = 80
const at = { x: 12.5, y: -3, z: 1 }
const awkwardIds = [1, '1', '__proto__', 'constructor', '', 0, -7, '군인']

/** Often one that has just gone. */
const anyone = ({ dice, beliefs }: Game): EntityId => dice.maybe(beliefs.ids) ?? 'nobody'

function producer({ dice, beliefs, production }: Game): EntityId {
  const isProducer = (id: EntityId): boolean => /hall|keep/.test(production.view(id)?.type ?? '')
  return dice.maybe(beliefs.ids.filter(isProducer)) ?? 'nobody'
}

function add(game: Game): void {
  const { dice, production, beliefs } = game
  const id = dice.oneIn(3) ? dice.pick(awkwardIds) : 100 + dice.below(200)
  const hasFallen = players.some((player) => production.revivable(player).some((h) => h.id === id))
  if (production.view(id) || hasFallen || beliefs.ids.length >= mostEntities) return
  game.know(id)
  const type = dice.oneIn(2) ? 'hall' : dice.pick(unitTypes)
  production.add(id, { owner: dice.pick(players), type })
}

function enqueue(game: Game): void {
  const { dice, production } = game
  const types = ['worker', 'worker', 'swarm', 'knight', 'knight', 'hero', 'steel', 'keep']
  const id = producer(game)
  const type = dice.pick(types)
  const verdict = production.check(id, type)
  const result = production.enqueue(id, type, { tag: { roll: dice.below(9) } })
  if (verdict.ok !== result.ok) throw new Error(`check and enqueue disagree on ${type} at ${id}`)
}

function remove(game: Game): void {
  const { dice, production, beliefs } = game
  const count = beliefs.ids.length > mostEntities ? 12 : 1
  for (let i = 0; i < count; i++) production.remove(anyone(game), { revivable: !dice.oneIn(3) })
}

function sell(game: Game): void {
  const id = anyone(game)
  const owner = game.production.view(id)?.owner
  if (owner !== undefined) game.quietly(() => game.expect(owner, game.production.sell(id, 0.75)))
}

function revive(game: Game): void {
  const { dice, production } = game
  const altar = producer(game)
  const hero = dice.maybe(production.revivable(production.view(altar)?.owner ?? 0))
  if (hero) production.revive(altar, hero.id, { level: 1 + dice.below(5) })
}

function tribute(game: Game): void {
  const { dice, economy } = game
  const [from, to, resource] = [dice.pick(players), dice.pick(players), dice.pick(resources)]
  const amount = dice.below(200)
  const moved = from === to ? 0 : Math.min(amount, economy.balance(from, resource))
  game.expect(from, { [resource]: moved }, -1)
  economy.tribute(from, to, resource, amount)
}

function spendMost(game: Game): void {
  const player = game.dice.pick(players)
  const cost = { gold: Math.floor(game.economy.balance(player, 'gold') * 0.9) }
  game.expect(player, cost, -1)
  game.economy.charge(player, cost)
}

export const moneyCommands: readonly (readonly [weight: number, command: Command])[] = [
  [
    10,
    ({ dice, economy }) =>
      economy.creditIncome(dice.pick(players), dice.pick(resources), dice.below(120), at),
  ],
  [3, ({ dice, economy }) => economy.grant(dice.pick(players), 'gold', dice.below(200))],
  [
    2,
    ({ dice, economy }) =>
      economy.awardBounty({
        killer: dice.pick(players),
        victim: dice.pick(players),
        bounty: { gold: { plus: 3, dice: 4, sides: 6 } },
        at,
      }),
  ],
  [1, ({ dice, economy }) => economy.setGivesBounty(dice.pick(players), !dice.oneIn(4))],
  [
    1,
    ({ dice, economy }) => {
      const flags = { allied: dice.oneIn(2), advancedControl: dice.oneIn(2) }
      economy.alliances.set(dice.below(2), 2 + dice.below(2), flags)
    },
  ],
  [1, ({ dice, economy }) => economy.food.setCeiling(dice.pick(players), 10 + dice.below(50))],
  [1, ({ dice, economy }) => economy.food.setLimited(!dice.oneIn(6))],
  [1, tribute],
  [1, spendMost],
  [4, add],
  [20, enqueue],
  [7, remove],
  [1, sell],
  [2, revive],
  [
    3,
    ({ dice, production }) =>
      production.construct(dice.pick(players), dice.pick(catalog.units.worker?.builds ?? [])),
  ],
  [3, (game) => game.production.cancel(producer(game), game.dice.below(3))],
  [1, (game) => game.production.cancelItem(anyone(game))],
  [1, (game) => game.production.transfer(anyone(game), game.dice.pick(players))],
  [1, (game) => game.production.pause(producer(game))],
  [3, (game) => game.production.resume(producer(game))],
  [1, (game) => game.production.setSpeed(anyone(game), game.dice.pick([0, 0.3, 1, 1, 1.7, 9]))],
  [1, (game) => game.production.setRepeat(producer(game), game.dice.oneIn(4))],
  [
    1,
    ({ dice, production }) =>
      production.setPrice(dice.pick(players), 'worker', { cost: { gold: 5 + dice.below(30) } }),
  ],
  [1, ({ dice, production }) => production.setResearchLevel(dice.pick(players), 'steel', 1)],
]
