import { type Color, type Dispatcher, Registry, type ResolveString } from '@rtskit/common'
import type { Board } from './board'
import type { Row } from './row'
import type { LeaderboardsEvents, LeaderboardsOptions } from './types/leaderboards'
import type { LeaderboardView } from './types/view'

export const mostBoards = 65_536
export const mostRows = 2_000_000

/** A player's look, with every default filled in. */
export interface Look {
  readonly name: string
  readonly color: Color | null
  readonly icon: string | null
}

/** A player's board and latest view. */
export interface Seat {
  readonly board: Board | undefined
  view: LeaderboardView | undefined
  /** The board's revision when the view was made, or -1 if it is out of date. */
  revision: number
}

/** The state that all boards share. */
export class Hall {
  readonly boards = new Registry<Board>('board', mostBoards)
  readonly rows = new Registry<Row>('row', mostRows)
  readonly looks = new Map<number, Look>()
  readonly seats = new Map<number, Seat>()
  readonly events: Dispatcher<LeaderboardsEvents>
  readonly resolveString: ResolveString | undefined
  readonly formatValue: LeaderboardsOptions['formatValue']

  constructor(events: Dispatcher<LeaderboardsEvents>, options: LeaderboardsOptions) {
    this.events = events
    this.resolveString = options.resolveString
    this.formatValue = options.formatValue
  }

  /** Gives a player a board, or none. */
  seat(player: number, board: Board | undefined): void {
    const seat = this.seats.get(player)
    seat?.board?.setAssigned(player, false)
    board?.setAssigned(player, true)
    this.seats.set(player, { board, view: seat?.view, revision: -1 })
  }
}
