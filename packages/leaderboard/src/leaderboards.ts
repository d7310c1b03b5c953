import {
  checkCallback,
  checkRecord,
  checkSpelling,
  checkWhole,
  type KnownKeys,
  reject,
} from '@rtskit/common/checks'
import { Dispatcher } from '@rtskit/common/events'
import { resolveText } from '@rtskit/common/text'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { sameData } from '@rtskit/common/views'
import { EventEmitter } from 'eventemitter3'
import { Board } from './boards/board'
import { BoardsState } from './boards/boards-state'
import { defaultStyle, mergeStyle } from './boards/style'
import { toColumns } from './columns/columns'
import { rankingBy } from './order/ranks'
import { toLook } from './players/look'
import { outOfDate, type Row } from './rows/row'
import { load } from './snapshot/load'
import { save } from './snapshot/save'
import type { Leaderboard } from './types/handles'
import type {
  LeaderboardsEvents,
  LeaderboardsOptions,
  LeaderboardsSnapshot,
} from './types/leaderboards'
import type { BoardOptions, PlayerLook } from './types/options'
import type { LeaderboardView } from './types/view'

const optionKeys: KnownKeys<LeaderboardsOptions> = {
  resolveString: 'function',
  formatValue: 'function',
}
const boardKeys: KnownKeys<BoardOptions> = { label: 'string', columns: 'array', style: 'object' }

/** Marks each board once, oldest first, so that a restored game emits in the same order. */
function markBoardsChanged(rows: readonly Row[]): void {
  const boards = rows.map((row) => row.board).sort((a, b) => a.id - b.id)
  for (const [i, board] of boards.entries()) if (board !== boards[i + 1]) board.markChanged()
}

/**
 * Every board, and which one each player sees. A bad argument throws and changes nothing.
 *
 * @example
 * ```ts
 * import { Leaderboards } from '@rtskit/leaderboard'
 *
 * const boards = new Leaderboards()
 * const board = boards.create({ label: 'Kills' })
 * board.keepSorted('value', 'descending')
 * board.add({ label: 'Blue', player: 0 }).update({ value: 3 })
 * boards.setDefault(board)
 * boards.view(0) // { id: 1, title: 'Kills', rows: [{ label: 'Blue', value: 3, … }], … }
 * ```
 */
export class Leaderboards extends EventEmitter<LeaderboardsEvents> {
  readonly #state: BoardsState<Board>

  /** There are no boards at first. */
  constructor(options: LeaderboardsOptions = {}) {
    super()
    checkRecord(options, 'options')
    checkSpelling(options, optionKeys, 'options')
    checkCallback(options.resolveString, 'resolveString')
    checkCallback(options.formatValue, 'formatValue')
    this.#state = new BoardsState(new Dispatcher(this), options)
  }

  /**
   * Makes an empty, hidden board. Each of its rows has one value or, if you give it columns, a value
   * for each column.
   *
   * @returns The new board.
   * @throws If a column's key is repeated or taken, or there are already 65,536 boards.
   * @example
   * ```ts continued Leaderboards
   * const race = boards.create({
   *   label: 'Race',
   *   columns: [{ key: 'laps', title: 'Laps' }, { key: 'best', title: 'Best', format: 'time' }],
   * })
   * race.add({ player: 0, values: { laps: 2, best: 64_250 } })
   * ```
   */
  create<Key extends string = string>(options?: BoardOptions<Key>): Leaderboard<Key>
  create(options: BoardOptions = {}): Leaderboard {
    checkRecord(options, 'options')
    checkSpelling(options, boardKeys, 'options')
    const { boards, events, resolveString } = this.#state
    events.checkWritable()
    const { label, columns: givenColumns = [], style: changes = {} } = options
    const style = mergeStyle(defaultStyle, changes)
    const title = label === undefined ? '' : resolveText(label, 'label', resolveString)
    const columns = toColumns(givenColumns, resolveString)
    const board = boards.add(new Board(this.#state, boards.newId()))
    board.label = title
    board.style = style
    board.columns = columns
    const columnKeys = columns.map(({ key }) => key)
    board.ordered.setOrder(null, rankingBy(columnKeys, columns))
    return board
  }

  /** Returns the board with this id, unless it has been destroyed. */
  get(id: number): Leaderboard | undefined {
    return this.#state.boards.get(id)
  }

  /** Returns every board, oldest first, in a new array. */
  all(): Leaderboard[] {
    return [...this.#state.boards.items.values()]
  }

  /**
   * Makes this the player's one board. With `null` they have the default board, if there is one.
   *
   * @throws If the player is not valid, or the board has been destroyed.
   * @example
   * ```ts continued Leaderboards
   * const own = boards.create({ label: 'Your quests' })
   * boards.assign(1, own)
   * own.display(true)
   * ```
   */
  assign(player: number, board: Leaderboard | null): void {
    const { viewers, events } = this.#state
    events.checkWritable()
    const current = this.assigned(player)
    const next = this.#checkBoard(board)
    if (next === current) return
    viewers.assign(player, next)
    events.send('change', player)
  }

  /**
   * Makes this the board of every player who has none assigned, including those who join later. If
   * it is displayed to no one yet, it is now displayed to everyone. `null` leaves no default board.
   *
   * @throws If the board has been destroyed, or belongs to another `Leaderboards`.
   * @example
   * ```ts continued Leaderboards
   * boards.setDefault(board)
   * boards.view(7) // the board, with player 7's own row marked
   * ```
   */
  setDefault(board: Leaderboard | null): void {
    const { viewers, events } = this.#state
    events.checkWritable()
    const next = this.#checkBoard(board)
    if (next === viewers.defaultBoard) return
    viewers.setDefault(next)
    if (next && !next.audience.visibility.hasAnyone) viewers.display(next, true)
    events.send('change', undefined)
  }

  /** Returns the board that `assign` gave a player, whether or not it is displayed. */
  assigned(player: number): Leaderboard | undefined {
    checkWhole(player, 'player')
    return this.#state.viewers.assignments.get(player)
  }

  /**
   * Sets the name, colour and icon in a player's rows on every board. It replaces all three.
   *
   * @throws If the player or the colour is not valid.
   * @example
   * ```ts continued Leaderboards
   * boards.setPlayer(0, { name: 'Azure Fleet', color: '#6aa9ff' })
   * ```
   */
  setPlayer(player: number, look: PlayerLook): void {
    checkWhole(player, 'player')
    const next = toLook(look)
    const { looks, rowsByPlayer, events } = this.#state
    events.checkWritable()
    if (sameData(looks.get(player), next)) return
    if (next) looks.set(player, next)
    else looks.delete(player)
    const rows = rowsByPlayer.all(player)
    for (const row of rows) {
      row.viewRevision = outOfDate
      row.board.ordered.changed.include(row.index)
    }
    markBoardsChanged(rows)
    events.finish()
  }

  /**
   * Frees everything of a player who has left: their rows on every board, their look, their
   * assignment, and any `display` for them alone. No board is destroyed.
   */
  removePlayer(player: number): void {
    const { viewers, looks, rowsByPlayer, events } = this.#state
    events.checkWritable()
    checkWhole(player, 'player')
    if (viewers.removePlayer(player)) events.post('change', player)
    looks.delete(player)
    const rows = rowsByPlayer.all(player)
    for (const row of rows) row.board.deleteRow(row)
    markBoardsChanged(rows)
    events.finish()
  }

  /**
   * Reads the board that a player sees. The result is the same object until its content changes.
   *
   * @returns Frozen plain data, or `undefined` if no board is displayed to this player.
   * @throws If the player is not a whole number from 0.
   * @example
   * ```ts continued Leaderboards
   * boards.view(0)?.rows.map((row) => row.valueText) // ['3']
   * ```
   */
  view(player: number): LeaderboardView | undefined {
    checkWhole(player, 'player')
    return this.#state.viewers.view(player)
  }

  /**
   * Returns the whole state as plain data. The constructor's options are not included.
   *
   * @returns Plain data that survives `JSON.stringify`.
   * @example
   * ```ts continued Leaderboards
   * const file = JSON.stringify(boards.snapshot())
   * ```
   */
  snapshot(): LeaderboardsSnapshot {
    return save(this.#state)
  }

  /**
   * Returns to a snapshot, and emits `change`. If the value is not a valid snapshot of
   * leaderboards, nothing changes and the error names the path of the fault.
   *
   * @throws If the snapshot is damaged. Then nothing has changed.
   * @example
   * ```ts continued Leaderboards
   * const file = JSON.stringify(boards.snapshot())
   * boards.restore(JSON.parse(file))
   * ```
   */
  restore(snapshot: unknown): void {
    const { events } = this.#state
    events.checkIdle('restore')
    load(this.#state, snapshot)
    events.send('change', undefined)
  }

  /** @internal */
  get timelineHooks(): TimelineHooks {
    return { events: this.#state.events }
  }

  #checkBoard(board: Leaderboard | null): Board | undefined {
    if (board === null || board === undefined) return undefined
    const { boards } = this.#state
    if (board instanceof Board) {
      boards.checkAlive(board)
      if (boards.items.get(board.id) === board) return board
    }
    return reject('board', 'a board that this Leaderboards object created', board)
  }
}
