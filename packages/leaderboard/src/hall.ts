import {
  type Color,
  type Dispatcher,
  Registry,
  type ResolveString,
  SetMap,
  ViewCache,
} from '@rtskit/common'
import type { Board } from './board'
import type { Row } from './row'
import { RowsByPlayer } from './rows-by-player'
import type { LeaderboardsEvents, LeaderboardsOptions } from './types/leaderboards'
import type { LeaderboardView } from './types/view'
import { boardView } from './view'

export const mostBoards = 65_536
export const mostRows = 2_000_000

/** A player's look, with every default filled in. */
export interface Look {
  readonly name: string
  readonly color: Color | null
  readonly icon: string | null
}

/** The state that all boards share. */
export class Hall {
  readonly boards = new Registry<Board>('board', mostBoards)
  readonly rows = new Registry<Row>('row', mostRows)
  readonly looks = new Map<number, Look>()
  readonly rowsByPlayer = new RowsByPlayer<Row>()
  readonly assignments = new Map<number, Board>()
  /** By player, the boards that are shown or hidden for them alone. */
  readonly exceptions = new SetMap<number, Board>()
  readonly views = new ViewCache<LeaderboardView | undefined>(
    { revision: 0 },
    (player, previous) => {
      if (player === undefined) return undefined
      const board = this.assignments.get(player)
      return board?.visibility.has(player) ? boardView(board, player, previous) : undefined
    },
  )
  readonly events: Dispatcher<LeaderboardsEvents>
  readonly resolveString: ResolveString | undefined
  readonly formatValue: LeaderboardsOptions['formatValue']

  constructor(events: Dispatcher<LeaderboardsEvents>, options: LeaderboardsOptions) {
    this.events = events
    this.resolveString = options.resolveString
    this.formatValue = options.formatValue
  }

  /** Gives a player a board, or none. */
  assign(player: number, board: Board | undefined): void {
    this.assignments.get(player)?.audience.setAssigned(player, false)
    if (board) {
      board.audience.setAssigned(player, true)
      this.assignments.set(player, board)
      this.views.separate(player, board)
    } else {
      this.assignments.delete(player)
      this.views.forget(player)
    }
  }

  /** Shows or hides a board for one player, or for everyone. Returns `true` if that is a change. */
  display(board: Board, shown: boolean, player?: number): boolean {
    const { audience, visibility } = board
    const cleared = player === undefined ? visibility.except : []
    if (!audience.display(shown, player)) return false
    if (player === undefined) {
      for (const each of cleared) this.exceptions.toggle(each, board, false)
      board.revision++
    } else {
      this.exceptions.toggle(player, board, shown !== visibility.shown)
      if (audience.assigned.has(player)) this.views.separate(player, board)
    }
    return true
  }
}
