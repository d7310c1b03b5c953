import {
  checkCallback,
  checkRecord,
  checkString,
  checkWhole,
  Dispatcher,
  ownColor,
  reject,
  resolveText,
  sameData,
} from '@rtskit/common'
import { EventEmitter } from 'eventemitter3'
import { Board, defaultStyle, mergeStyle } from './board'
import { Hall } from './hall'
import type { LeaderboardsSnapshot } from './snapshot/format'
import { load } from './snapshot/load'
import { save } from './snapshot/save'
import type { BoardOptions, Leaderboard } from './types/board'
import type { LeaderboardsEvents, LeaderboardsOptions, PlayerLook } from './types/leaderboards'
import type { LeaderboardView } from './types/view'
import { boardView } from './view'

/**
 * Every board, and which one each player sees. A bad argument throws and changes nothing.
 *
 * @example
 * ```ts
 * const boards = new Leaderboards()
 * const board = boards.create({ label: 'Kills' })
 * board.keepSorted('value', 'descending')
 * board.add({ label: 'Blue', player: 0 }).update({ value: 3 })
 * boards.assign(0, board)
 * board.display(true)
 * boards.view(0) // { id: 1, title: 'Kills', rows: [{ label: 'Blue', value: 3, … }], … }
 * ```
 */
export class Leaderboards extends EventEmitter<LeaderboardsEvents> {
  readonly #hall: Hall

  /** There are no boards at first. */
  constructor(options: LeaderboardsOptions = {}) {
    super()
    checkRecord(options, 'options')
    checkCallback(options.resolveString, 'resolveString')
    checkCallback(options.formatValue, 'formatValue')
    this.#hall = new Hall(new Dispatcher(this), options)
  }

  /** Makes an empty, hidden board. There can be 65,536 at once, with 2,000,000 rows in all. */
  create(options: BoardOptions = {}): Leaderboard {
    checkRecord(options, 'options')
    const hall = this.#hall
    const { label, style: changes = {} } = options
    const style = mergeStyle(defaultStyle, changes)
    const title = label === undefined ? '' : resolveText(label, 'label', hall.resolveString)
    const board = hall.boards.add(new Board(hall, hall.boards.newId()))
    board.label = title
    board.style = style
    return board
  }

  /** The board with this id, unless it has been destroyed. */
  get(id: number): Leaderboard | undefined {
    return this.#hall.boards.get(id)
  }

  /** Every board, oldest first, in a new array. */
  all(): Leaderboard[] {
    return [...this.#hall.boards.items.values()]
  }

  /** Makes this the player's one board, or with `null` leaves them none. No board is destroyed. */
  assign(player: number, board: Leaderboard | null): void {
    const hall = this.#hall
    const current = this.assigned(player)
    const next = board === null || board === undefined ? undefined : this.#own(board)
    if (next === current) return
    hall.seat(player, next)
    hall.events.post('change', player)
    hall.events.finish()
  }

  /** A player's board, whether or not it is displayed. */
  assigned(player: number): Leaderboard | undefined {
    checkWhole(player, 'player')
    return this.#hall.seats.get(player)?.board
  }

  /** Sets the name, colour and icon in a player's rows on every board, replacing all three. */
  setPlayer(player: number, look: PlayerLook): void {
    checkWhole(player, 'player')
    checkRecord(look, 'look')
    const { name = '', color = null, icon = null } = look
    checkString(name, 'name')
    if (icon !== null) checkString(icon, 'icon')
    const next = { name, color: ownColor(color), icon }
    const { looks, boards, events } = this.#hall
    if (sameData(looks.get(player), next)) return
    if (name || next.color || icon !== null) looks.set(player, next)
    else looks.delete(player)
    for (const board of boards.items.values()) board.restyle()
    events.post('change')
    events.finish()
  }

  /**
   * What a player sees, if their board is displayed to them: the same object until that changes.
   */
  view(player: number): LeaderboardView | undefined {
    checkWhole(player, 'player')
    const seat = this.#hall.seats.get(player)
    const board = seat?.board
    if (!board) return undefined
    if (seat.revision === board.revision) return seat.view
    seat.view = board.visibility.has(player) ? boardView(board, player, seat.view) : undefined
    seat.revision = board.revision
    return seat.view
  }

  /** The whole state, as plain data. It holds no constructor options. */
  snapshot(): LeaderboardsSnapshot {
    return save(this.#hall)
  }

  /**
   * Returns to a snapshot, and emits `change`. Anything but a snapshot of leaderboards throws,
   * naming the path of the fault, and changes nothing.
   */
  restore(snapshot: unknown): void {
    const { events } = this.#hall
    events.checkIdle('restore')
    load(this.#hall, snapshot)
    events.post('change')
    events.finish()
  }

  #own(board: Leaderboard): Board {
    const hall = this.#hall
    if (!(board instanceof Board) || board.hall !== hall) {
      reject('board', 'a board of these Leaderboards', board)
    }
    hall.boards.checkAlive(board)
    return board
  }
}
