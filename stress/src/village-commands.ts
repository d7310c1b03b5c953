import type { EntityId, Production } from '@rtskit/production-queue'
import type { Dice } from './dice'
import type { Command } from './money-commands'
import { type Good, goods, type Village } from './village'

/** What a command for one player of the village works with. */
interface Turn {
  readonly village: Village
  readonly production: Production<Good>
  readonly player: number
  readonly dice: Dice
}

function entity({ dice, production, player }: Turn, type?: string): EntityId {
  const owned = production.entities(player).filter((any) => any.type === (type ?? any.type))
  return dice.maybe(owned)?.id ?? 'nobody'
}

function queue(turn: Turn): EntityId {
  return turn.dice.oneIn(3)
    ? turn.production.sharedQueue(turn.player, 'army')
    : entity(turn, 'hall')
}

function job(turn: Turn): EntityId {
  return turn.dice.maybe(turn.production.view(queue(turn))?.items ?? [])?.id ?? 'nobody'
}

function enqueue(turn: Turn): void {
  const { dice, production } = turn
  const type = dice.pick(['dog', 'dog', 'guard', 'guard', 'wall', 'field'])
  const count = type === 'field' ? 1 : 1 + dice.below(3)
  const price = dice.oneIn(5) ? { time: dice.below(2000) } : undefined
  production.enqueue(queue(turn), type, { count, price })
}

function build(turn: Turn): void {
  const { dice, production, player } = turn
  const owned = production.entities(player)
  if (owned.length > 14) for (let i = 0; i < 4; i++) production.remove(entity(turn))
  else if (entity(turn, 'hall') === 'nobody')
    production.construct(player, 'hall', { price: { cost: {} } })
  else production.construct(player, dice.pick(['hall', 'mill', 'mill']))
}

function modify(turn: Turn): void {
  const { dice, production, player } = turn
  const producer = queue(turn)
  production.modifiers.set(dice.below(4), {
    owner: player,
    [dice.pick(['speed', 'cost', 'yields'])]: dice.pick([0, 0.35, 1.7, 3]),
    types: dice.oneIn(2) ? ['dog', 'mill', 'field'] : undefined,
    producer: dice.oneIn(2) && production.view(producer) ? producer : undefined,
    duration: dice.oneIn(5) ? undefined : dice.below(4000),
  })
}

/** The last player leaves the economy before or after the productions, or else joins. */
function joinOrLeave({ village: { economy, productions }, dice }: Turn): void {
  if (!economy.hasPlayer(2)) economy.addPlayer()
  else if (dice.oneIn(4)) {
    const systems = dice.oneIn(2) ? [economy, ...productions] : [...productions, economy]
    for (const system of systems) system.removePlayer(2)
  }
}

function setFlow({ village, dice, player }: Turn): void {
  const rates = { [dice.pick(goods)]: (dice.below(2000) - 700) / 97 }
  village.economy.flow.set(dice.below(4), { owner: player, rates })
}

function setStore({ village, dice, player }: Turn): void {
  if (dice.oneIn(2)) village.economy.storage.clear(player)
  else village.economy.storage.set(player, { owner: player, stores: { crop: dice.below(90) } })
}

const commands: readonly (readonly [weight: number, command: (turn: Turn) => unknown])[] = [
  [10, enqueue],
  [5, build],
  [2, modify],
  [1, joinOrLeave],
  [1, setFlow],
  [1, setStore],
  [1, ({ village, dice }) => village.economy.flow.clear(dice.below(4))],
  [1, ({ village, dice, player }) => village.economy.grant(player, dice.pick(goods), 40)],
  [1, ({ production, dice }) => production.modifiers.clear(dice.below(4))],
  [2, (turn) => turn.production.move(job(turn), turn.dice.below(3))],
  [3, (turn) => turn.production.release(job(turn))],
  [2, (turn) => turn.production.cancelItem(job(turn))],
  [1, (turn) => turn.production.enqueue(entity(turn, 'mill'), 'barn')],
  [1, (turn) => turn.production.sell(entity(turn))],
  [1, (turn) => turn.production.transfer(entity(turn), turn.dice.pick(turn.village.players))],
  [1, (turn) => turn.production.setRepeat(queue(turn), turn.dice.oneIn(2))],
  [1, (turn) => turn.production[turn.dice.oneIn(3) ? 'pause' : 'resume'](queue(turn))],
  [
    1,
    ({ production, dice, player }) => production.setResearchLevel(player, 'field', dice.below(3)),
  ],
]

export const villageCommands = commands.map(([weight, command]): [number, Command] => [
  weight,
  ({ village, dice }) => {
    const production = dice.pick(village.productions)
    return command({ village, production, player: dice.pick(village.players), dice })
  },
])
