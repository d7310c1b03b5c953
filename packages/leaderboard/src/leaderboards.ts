import {
  checkCallback,
  checkRecord,
  checkSpelling,
  checkString,
  checkWhole,
  Dispatcher,
  type KnownKeys,
  ownColor,
  reject,
  resolveText,
  sameData,
} from '@rtskit/common'
import { EventEmitter } from 'eventemitter3'
import { Board, defaultStyle, mergeStyle } from './board'
import { Hall } from './hall'
import type { Row } from './row'
import type { LeaderboardsSnapshot } from './snapshot/format'
import { load } from './snapshot/load'
import { save } from './snapshot/save'
import type { BoardOptions, Leaderboard } from './types/board'
import type { LeaderboardsEvents, LeaderboardsOptions, PlayerLook } from './types/leaderboards'
import type { LeaderboardView } from './types/view'

const optionKeys: KnownKeys<LeaderboardsOptions> = {
  resolveString: 'function',
  formatValue: 'function',
}
const boardKeys: KnownKeys<BoardOptions> = { label: 'string', style: 'object' }
const lookKeys: KnownKeys<PlayerLook> = {
  name: 'string',
  color: ['string', 'array'],
  icon: 'string',
}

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
    checkSpelling(options, optionKeys, 'options')
    checkCallback(options.resolveString, 'resolveString')
    checkCallback(options.formatValue, 'formatValue')
    this.#hall = new Hall(new Dispatcher(this), options)
  }

  /** Makes an empty, hidden board. There can be 65,536 at once, with 2,000,000 rows in all. */
  create(options: BoardOptions = {}): Leaderboard {
    checkRecord(options, 'options')
    checkSpelling(options, boardKeys, 'options')
    const hall = this.#hall
    hall.events.checkWritable()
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
    hall.events.checkWritable()
    const current = this.assigned(player)
    const next = board === null || board === undefined ? undefined : this.#own(board)
    if (next === current) return
    hall.assign(player, next)
    hall.events.post('change', player)
    hall.events.finish()
  }

  /** A player's board, whether or not it is displayed. */
  assigned(player: number): Leaderboard | undefined {
    checkWhole(player, 'player')
    return this.#hall.assignments.get(player)
  }

  /** Sets the name, colour and icon in a player's rows on every board, replacing all three. */
  setPlayer(player: number, look: PlayerLook): void {
    checkWhole(player, 'player')
    checkRecord(look, 'look')
    checkSpelling(look, lookKeys, 'look')
    const { name = '', color = null, icon = null } = look
    checkString(name, 'name')
    if (icon !== null) checkString(icon, 'icon')
    const ownedColor = ownColor(color)
    const next = name || ownedColor || icon !== null ? { name, color: ownedColor, icon } : undefined
    const { looks, rowsByPlayer, events } = this.#hall
    events.checkWritable()
    if (sameData(looks.get(player), next)) return
    if (next) looks.set(player, next)
    else looks.delete(player)
    const rows = rowsByPlayer.all(player)
    for (const row of rows) row.look = -1
    this.#touchBoardsOf(rows)
    events.finish()
  }

  /**
   * Frees everything of a player who has left: their rows on every board, their look, their
   * assignment, and any `display` for them alone. No board is destroyed.
   */
  removePlayer(player: number): void {
    checkWhole(player, 'player')
    const hall = this.#hall
    hall.events.checkWritable()
    if (hall.assignments.has(player)) {
      hall.assign(player, undefined)
      hall.events.post('change', player)
    }
    for (const board of [...(hall.exceptions.get(player) ?? [])]) {
      hall.display(board, board.visibility.shown, player)
    }
    hall.looks.delete(player)
    const rows = hall.rowsByPlayer.all(player)
    for (const row of rows) row.board.removeRow(row)
    this.#touchBoardsOf(rows)
    hall.events.finish()
  }

  /**
   * What a player sees, if their board is displayed to them: the same object until that changes.
   */
  view(player: number): LeaderboardView | undefined {
    checkWhole(player, 'player')
    return this.#hall.views.get(player)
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

  /** Oldest board first, so that a restored game emits in the same order. */
  #touchBoardsOf(rows: readonly Row[]): void {
    const boards = [...new Set(rows.map((row) => row.board))]
    for (const board of boards.sort((a, b) => a.id - b.id)) board.touch()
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
