import { SetMap, ViewCache, Visibility, type VisibilityState } from '@rtskit/common/views'
import type { LeaderboardView } from '../types/view'
import type { Audience } from './audience'

/** What {@link Viewers} needs from a board. */
export interface AssignableBoard {
  /** Goes up with each change that may show in a view of the board. */
  revision: number
  readonly audience: Audience
  /** Returns what a player sees of the board, which is `previous` if that shows the same. */
  viewFor(player: number, previous: LeaderboardView | undefined): LeaderboardView
}

/** Which board each player has, whether it is displayed to them, and their latest view. */
export class Viewers<Board extends AssignableBoard> {
  readonly #assignments = new Map<number, Board>()
  /** By player, the boards that are shown or hidden for that player alone. */
  readonly #exceptions = new SetMap<number, Board>()
  /** Players with no board share one view. It is `undefined`, and never changes. */
  readonly #views = new ViewCache<LeaderboardView | undefined>(
    { revision: 0 },
    (player, previous) => {
      if (player === undefined) return undefined
      const board = this.#assignments.get(player)
      return board?.audience.visibility.has(player) ? board.viewFor(player, previous) : undefined
    },
  )

  /** By player, the board that they have. */
  get assignments(): ReadonlyMap<number, Board> {
    return this.#assignments
  }

  view(player: number): LeaderboardView | undefined {
    return this.#views.get(player)
  }

  /** Gives a player a board, or none. */
  assign(player: number, board: Board | undefined): void {
    this.#assignments.get(player)?.audience.setAssigned(player, false)
    if (board) {
      board.audience.setAssigned(player, true)
      this.#assignments.set(player, board)
      this.#views.separate(player, board)
    } else {
      this.#assignments.delete(player)
      this.#views.forget(player)
    }
  }

  /** Shows or hides a board for one player, or for everyone. Returns `true` if that is a change. */
  display(board: Board, shown: boolean, player?: number): boolean {
    const { audience } = board
    const cleared = player === undefined ? audience.visibility.except : []
    if (!audience.display(shown, player)) return false
    if (player === undefined) {
      for (const each of cleared) this.#exceptions.toggle(each, board, false)
      board.revision++
    } else {
      this.#exceptions.toggle(player, board, shown !== audience.visibility.shown)
      if (audience.assigned.has(player)) this.#views.separate(player, board)
    }
    return true
  }

  removeBoard(board: Board): void {
    const { assigned, visibility } = board.audience
    for (const player of assigned) this.assign(player, undefined)
    for (const player of visibility.except) this.#exceptions.toggle(player, board, false)
  }

  /** Unassigns a player's board, and undoes every `display` for that player alone. */
  removePlayer(player: number): void {
    this.assign(player, undefined)
    for (const board of [...(this.#exceptions.get(player) ?? [])]) {
      this.display(board, board.audience.visibility.shown, player)
    }
  }

  /** Replaces everything, after a restore. A view that shows the same stays the same object. */
  reset(
    visibilities: ReadonlyMap<Board, VisibilityState>,
    assignments: ReadonlyMap<number, Board>,
  ): void {
    this.#exceptions.clear()
    for (const [board, visibility] of visibilities) {
      board.audience.reset(new Visibility(visibility))
      for (const player of visibility.except) this.#exceptions.toggle(player, board, true)
    }
    for (const player of this.#assignments.keys()) {
      if (!assignments.has(player)) this.assign(player, undefined)
    }
    for (const [player, board] of assignments) this.assign(player, board)
  }
}
