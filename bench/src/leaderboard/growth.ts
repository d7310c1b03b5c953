import { Leaderboards } from '@rtskit/leaderboard'
import { compareSizes } from '../harness'

function joinOneBoard(players: number, sorted: boolean): Leaderboards {
  const boards = new Leaderboards()
  const board = boards.create({ style: { showRanks: true } })
  if (sorted) board.keepSorted('value', 'descending')
  board.setWindow(10)
  for (let player = 0; player < players; player++) {
    board.add({ player })
    boards.assign(player, board)
    board.display(true, player)
  }
  return boards
}

function giveBoardEach(players: number): Leaderboards {
  const boards = new Leaderboards()
  for (let player = 0; player < players; player++) {
    const board = boards.create()
    board.add({ player })
    board.display(true, player)
    boards.assign(player, board)
    boards.setPlayer(player, { name: 'Guest' })
  }
  return boards
}

function viewAndLeave(boards: Leaderboards, players: number): void {
  for (let player = players - 1; player >= 0; player--) boards.view(player)
  for (let player = 0; player < players; player++) boards.removePlayer(player)
}

/** Players who join, look and leave, at two sizes. */
export function timeGrowth(): void {
  compareSizes({
    'add, assign and display for each player': (size) => joinOneBoard(size, true),
    'a board and setPlayer each': giveBoardEach,
    'a board each, first views, removePlayer': (size) => viewAndLeave(giveBoardEach(size), size),
    'one unsorted board of ties, first views, removePlayer': (size) =>
      viewAndLeave(joinOneBoard(size, false), size),
  })
}
