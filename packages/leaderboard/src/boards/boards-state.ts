import type { Dispatcher } from '@rtskit/common/events'
import { type Handle, Registry } from '@rtskit/common/handles'
import type { ResolveString } from '@rtskit/common/text'
import { maxBoards, maxRows } from '../limits'
import type { Look } from '../players/look'
import { type AssignableBoard, Viewers } from '../players/viewers'
import type { Row } from '../rows/row'
import type { LeaderboardsEvents, LeaderboardsOptions } from '../types/leaderboards'

/** The state that all the boards of one `Leaderboards` share. */
export class BoardsState<Board extends Handle & AssignableBoard> {
  readonly boards = new Registry<Board>('board', maxBoards)
  readonly rows = new Registry<Row>('row', maxRows)
  readonly viewers = new Viewers<Board>()
  readonly rowsByPlayer = this.viewers.rowsByPlayer
  /** By player. A player with the default look has no entry. */
  readonly looks = new Map<number, Look>()
  readonly events: Dispatcher<LeaderboardsEvents>
  readonly resolveString: ResolveString | undefined
  readonly formatValue: LeaderboardsOptions['formatValue']

  constructor(events: Dispatcher<LeaderboardsEvents>, options: LeaderboardsOptions) {
    this.events = events
    this.resolveString = options.resolveString
    this.formatValue = options.formatValue
  }
}
