import { SetMap, Visibility, type VisibilityState } from '@rtskit/common/views'
import { outOfDate, type Row, type RowOwner } from '../rows/row'
import { RowsByPlayer } from '../rows/rows-by-player'
import type { LeaderboardView } from '../types/view'
import type { BoardViews, LastView } from '../views/board-views'
import type { Audience } from './audience'

/** What {@link Viewers} needs from a board. */
export interface AssignableBoard extends RowOwner {
  readonly audience: Audience
  readonly views: BoardViews
}

/** A player's latest view, which holds while `revision` is that of `board`. */
interface CachedView<Board> extends LastView {
  board: Board
  revision: number
  /** Their first row on the board. */
  own: Row | undefined
  /** While this is `Viewers.#lookupRevision`, they still see `board`, and `own` is still right. */
  lookupRevision: number
}

function renew(cached: CachedView<AssignableBoard>): LeaderboardView {
  const { board, own } = cached
  const view = board.views.build(own, cached)
  cached.revision = board.revision
  return view
}

/** Which board each player has, whether it is displayed to them, and their latest view. */
export class Viewers<Board extends AssignableBoard> {
  readonly rowsByPlayer = new RowsByPlayer((player) => this.#freeIfUnknown(player))
  readonly #assignments = new Map<number, Board>()
  #defaultBoard: Board | undefined
  /** By player, the boards that are shown or hidden for that player alone. */
  readonly #exceptions = new SetMap<number, Board>()
  /** Only for players who have a board or a row, so reading anyone else's view keeps no memory. */
  readonly #views = new Map<number, CachedView<Board>>()
  /** Goes up with each change that may give many players another board, or hide theirs. */
  #revision = 0

  /** By player, the board that they have. */
  get assignments(): ReadonlyMap<number, Board> {
    return this.#assignments
  }

  /** The board of every player who has no assignment. */
  get defaultBoard(): Board | undefined {
    return this.#defaultBoard
  }

  view(player: number): LeaderboardView | undefined {
    const cached = this.#views.get(player)
    if (cached === undefined) return this.#lookUpView(player)
    if (cached.revision === cached.board.revision) return cached.view
    if (cached.lookupRevision === this.#lookupRevision) return renew(cached)
    return this.#lookUpView(player, cached)
  }

  /** Gives a player a board, or none. */
  assign(player: number, board: Board | undefined): void {
    this.#assignments.get(player)?.audience.setAssigned(player, false)
    board?.audience.setAssigned(player, true)
    if (board) this.#assignments.set(player, board)
    else this.#assignments.delete(player)
    this.#invalidate(player)
    this.#freeIfUnknown(player)
  }

  setDefault(board: Board | undefined): void {
    const before = this.#defaultBoard
    if (before) {
      before.audience.isDefault = false
      before.revision++
    }
    if (board) board.audience.isDefault = true
    this.#defaultBoard = board
    this.#revision++
  }

  /** Shows or hides a board for one player, or for everyone. Returns `true` if that is a change. */
  display(board: Board, shown: boolean, player?: number): boolean {
    const { audience } = board
    const cleared = player === undefined ? audience.visibility.except : []
    if (!audience.display(shown, player)) return false
    if (player === undefined) {
      for (const each of cleared) this.#exceptions.toggle(each, board, false)
      board.revision++
      this.#revision++
    } else {
      this.#exceptions.toggle(player, board, shown !== audience.visibility.shown)
      this.#invalidate(player)
    }
    return true
  }

  removeBoard(board: Board): void {
    const { assigned, visibility } = board.audience
    if (board === this.#defaultBoard) this.setDefault(undefined)
    for (const player of assigned) this.assign(player, undefined)
    for (const player of visibility.except) this.#exceptions.toggle(player, board, false)
  }

  /**
   * Unassigns a player's board, and undoes every `display` for that player alone. Returns `true` if
   * that may change what they see.
   */
  removePlayer(player: number): boolean {
    const exceptions = [...(this.#exceptions.get(player) ?? [])]
    const isAffected =
      this.#assignments.has(player) || exceptions.some((board) => board === this.#defaultBoard)
    this.assign(player, undefined)
    for (const board of exceptions) this.display(board, board.audience.visibility.shown, player)
    return isAffected
  }

  /**
   * Replaces everything but `rowsByPlayer`, which must already have been restored. A view that
   * shows the same stays the same object.
   */
  reset(
    visibilities: ReadonlyMap<Board, VisibilityState>,
    assignments: ReadonlyMap<number, Board>,
    defaultBoard: Board | undefined,
  ): void {
    this.#exceptions.clear()
    for (const [board, visibility] of visibilities) {
      board.audience.reset(new Visibility(visibility))
      for (const player of visibility.except) this.#exceptions.toggle(player, board, true)
    }
    this.setDefault(defaultBoard)
    for (const player of this.#assignments.keys()) {
      if (!assignments.has(player)) this.assign(player, undefined)
    }
    for (const [player, board] of assignments) this.assign(player, board)
    for (const player of this.#views.keys()) this.#freeIfUnknown(player)
  }

  get #lookupRevision(): number {
    return this.#revision + this.rowsByPlayer.revision
  }

  #lookUpView(player: number, cached?: CachedView<Board>): LeaderboardView | undefined {
    const assigned = this.#assignments.get(player)
    const board = assigned ?? this.#defaultBoard
    if (!board?.audience.visibility.has(player)) {
      this.#views.delete(player)
      return undefined
    }
    const own = this.rowsByPlayer.first(player, board)
    if (!cached && !assigned && !own) return board.views.spectatorView()
    const entry = cached ?? {
      view: undefined,
      common: undefined,
      extraRow: undefined,
      board,
      revision: outOfDate,
      own,
      lookupRevision: outOfDate,
    }
    entry.board = board
    entry.revision = outOfDate
    entry.own = own
    entry.lookupRevision = this.rowsByPlayer.hasSeveral(player, board)
      ? outOfDate
      : this.#lookupRevision
    if (!cached) this.#views.set(player, entry)
    return renew(entry)
  }

  #invalidate(player: number): void {
    const cached = this.#views.get(player)
    if (cached) cached.revision = cached.lookupRevision = outOfDate
  }

  #freeIfUnknown(player: number): void {
    if (!this.#views.has(player) || this.#assignments.has(player)) return
    if (!this.rowsByPlayer.has(player)) this.#views.delete(player)
  }
}
