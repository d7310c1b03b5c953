import type { EntityId } from '@rtskit/production-queue'
import { catalog, players, unitTypes } from './content'
import type { Dice } from './dice'
import type { Game } from './game'
import type { Command } from './money-commands'
import { remember, type Side } from './side'

/** What a command for one of the productions works with. */
interface Turn extends Side {
  readonly game: Game
  readonly dice: Dice
}

const maxEntities = 50
const awkwardIds = [1, '1', '__proto__', 'constructor', '', 0, -7, '군인']

/** Often one that has just gone. */
const anyone = ({ dice, beliefs }: Turn): EntityId => dice.maybe(beliefs.ids) ?? 'nobody'

function producer({ dice, beliefs, production }: Turn): EntityId {
  const isProducer = (id: EntityId): boolean => /hall|keep/.test(production.view(id)?.type ?? '')
  return dice.maybe(beliefs.ids.filter(isProducer)) ?? 'nobody'
}

function add(turn: Turn): void {
  const { dice, production, beliefs } = turn
  const id = dice.oneIn(3) ? dice.pick(awkwardIds) : 100 + dice.below(200)
  const hasFallen = players.some((player) => production.revivable(player).some((h) => h.id === id))
  if (production.view(id) || hasFallen || beliefs.ids.length >= maxEntities) return
  remember(turn, id)
  const type = dice.oneIn(2) ? 'hall' : dice.pick(unitTypes)
  production.add(id, { owner: dice.pick(players), type })
}

function enqueue(turn: Turn): void {
  const { dice, production } = turn
  const types = ['worker', 'worker', 'swarm', 'knight', 'knight', 'hero', 'steel', 'keep']
  const id = producer(turn)
  const type = dice.pick(types)
  const verdict = production.check(id, type)
  const result = production.enqueue(id, type, { tag: { roll: dice.below(9) } })
  if (verdict.ok !== result.ok) throw new Error(`check and enqueue disagree on ${type} at ${id}`)
}

function remove(turn: Turn): void {
  const { dice, production, beliefs } = turn
  const count = beliefs.ids.length > maxEntities ? 12 : 1
  for (let i = 0; i < count; i++) production.remove(anyone(turn), { revivable: !dice.oneIn(3) })
}

function sell(turn: Turn): void {
  const { game, production } = turn
  const id = anyone(turn)
  const owner = production.view(id)?.owner
  if (owner !== undefined) game.quietly(() => game.expect(owner, production.sell(id, 0.75)))
}

function revive(turn: Turn): void {
  const { dice, production } = turn
  const altar = producer(turn)
  const hero = dice.maybe(production.revivable(production.view(altar)?.owner ?? 0))
  if (hero) production.revive(altar, hero.id, { level: 1 + dice.below(5) })
}

const commands: readonly (readonly [weight: number, command: (turn: Turn) => unknown])[] = [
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
  [3, (turn) => turn.production.cancel(producer(turn), turn.dice.below(3))],
  [1, (turn) => turn.production.cancelItem(anyone(turn))],
  [1, (turn) => turn.production.transfer(anyone(turn), turn.dice.pick(players))],
  [1, (turn) => turn.production.pause(producer(turn))],
  [3, (turn) => turn.production.resume(producer(turn))],
  [1, (turn) => turn.production.setSpeed(anyone(turn), turn.dice.pick([0, 0.3, 1, 1, 1.7, 9]))],
  [1, (turn) => turn.production.setRepeat(producer(turn), turn.dice.oneIn(4))],
  [
    1,
    ({ dice, production }) =>
      production.setPrice(dice.pick(players), 'worker', { cost: { gold: 5 + dice.below(30) } }),
  ],
  [1, ({ dice, production }) => production.setResearchLevel(dice.pick(players), 'steel', 1)],
]

export const productionCommands = commands.map(([weight, command]): [number, Command] => [
  weight * 2,
  (game) => command({ ...game.dice.pick(game.sides), game, dice: game.dice }),
])
