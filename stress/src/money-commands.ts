import { players, resources } from './content'
import type { Game } from './game'

/** Something that a host might do, chosen by the game's dice. */
export type Command = (game: Game) => unknown

const at = { x: 12.5, y: -3, z: 1 }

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
    14,
    ({ dice, economy }) =>
      economy.creditIncome(dice.pick(players), dice.pick(resources), dice.below(120), at),
  ],
  [4, ({ dice, economy }) => economy.grant(dice.pick(players), 'gold', dice.below(200))],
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
]
