import { agree } from './agree'
import type { Game } from './game'

const maxVisitors = 5

/** A player with no money joins, and gets a row and their own view of a board, countdown and tag. */
export function join({ dice, beliefs, boards, dialogs, scriptTags }: Game): void {
  if (beliefs.visitors.length >= maxVisitors) return
  const player = beliefs.nextVisitor++
  beliefs.visitors.push(player)
  boards.setPlayer(player, { name: 'Visitor' })
  const board = dice.maybe(boards.all())
  if (board) {
    board.add({ player, value: dice.below(8) })
    board.display(dice.oneIn(2), player)
    boards.assign(player, board)
  }
  dice.maybe(dialogs.all())?.display(dice.oneIn(2), player)
  const tag = scriptTags.get(1) ?? scriptTags.create()
  tag.display(false, player)
  for (const system of [boards, dialogs, scriptTags]) system.view(player)
}

/** A visitor leaves, and nothing of theirs may stay. */
export function leave(game: Game): void {
  const { dice, beliefs, boards, dialogs, scriptTags } = game
  const player = dice.maybe(beliefs.visitors)
  if (player === undefined) return
  beliefs.visitors = beliefs.visitors.filter((other) => other !== player)
  const number = new RegExp(`\\b${player}\\b`)
  for (const system of [boards, dialogs, scriptTags]) {
    system.removePlayer(player)
    const snapshot = system.snapshot()
    agree(`Player ${player} in the ${snapshot.kind}`, number.test(JSON.stringify(snapshot)), false)
  }
  game.count('visitor left')
}
