import type { Timer } from '@rtskit/timer-dialog'
import { players } from './content'
import type { Game } from './game'
import type { Command } from './money-commands'

const mostHandles = 10
const mostRows = 25
const texts = ['TRIGSTR_001', 'Kills', '|cffff0000红|r', '<b>&</b>', '']
const columns = [{ key: 'kills' }, { key: 'deaths' }, { key: 'lap', format: 'time' }] as const
const directions = ['ascending', 'descending'] as const

function withTimer(act: (timer: Timer, game: Game) => void): Command {
  return (game) => {
    const timer = game.dice.maybe(game.timers.all())
    if (!timer) return
    act(timer, game)
    const { deadlines } = game.beliefs
    if (timer.state === 'running') deadlines[timer.id] = game.timers.now + timer.remaining
    else delete deadlines[timer.id]
  }
}

function changeDialog({ dice, dialogs, timers }: Game): void {
  const all = dialogs.all()
  if (all.length < mostHandles) dialogs.create(dice.maybe(timers.all()) ?? null)
  const dialog = dice.maybe(all)
  if (!dialog) return
  dice.pick([
    () => dialog.setTitle(dice.pick(texts)),
    () => dialog.setTimeColor([dice.below(300), 0, 0, 255]),
    () => dialog.setSpeed(dice.pick([0.5, 1, 3])),
    () => dialog.setRealTimeRemaining(dice.below(9000)),
    () => dialog.display(true),
    () => dialog.display(dice.oneIn(2), dice.pick(players)),
    () => dialog.destroy(),
  ])()
}

function changeBoard({ dice, boards }: Game): void {
  const board = dice.maybe(boards.all()) ?? boards.create({ label: dice.pick(texts) })
  const keys = ['value', 'player', 'label', ...board.columns.map(({ key }) => key)]
  const key = dice.pick(keys)
  const direction = dice.pick(directions)
  const twoKeys = [
    [key, direction],
    [dice.pick(keys.filter((other) => other !== key)), dice.pick(directions)],
  ] as const
  const create = (): unknown => boards.create({ columns: columns.slice(dice.below(4)) })
  dice.pick([
    () => board.keepSorted(key, direction),
    () => board.sort(key, direction),
    () => board.keepSorted(twoKeys),
    () => board.sort(twoKeys),
    () => boards.setDefault(dice.oneIn(4) ? null : board),
    () => board.setWindow(dice.oneIn(3) ? null : 1 + dice.below(4)),
    () => board.setStyle({ showRanks: dice.oneIn(2) }),
    () => board.display(!dice.oneIn(4), dice.pick(players)),
    () => boards.assign(dice.pick(players), dice.oneIn(3) ? null : board),
    () => boards.setPlayer(dice.pick(players), { name: dice.pick(texts) }),
    () => (boards.all().length < 3 ? create() : dice.oneIn(5) && board.destroy()),
  ])()
}

function changeRow({ dice, boards }: Game): void {
  const board = dice.maybe(boards.all())
  if (!board) return
  const column = dice.maybe(board.columns)
  const values = column ? { [column.key]: dice.oneIn(5) ? null : dice.below(4) } : {}
  const score = { value: dice.below(8), values }
  const fields = { ...score, label: dice.pick(texts), player: dice.pick(players) }
  const row = dice.maybe(board.rows)
  if (board.rowCount < mostRows && dice.oneIn(3)) board.add(fields)
  else if (dice.oneIn(5)) row?.remove()
  else row?.update(dice.oneIn(2) ? fields : score)
}

export const panelCommands: readonly (readonly [weight: number, command: Command])[] = [
  [2, ({ timers, dice }) => timers.size < mostHandles && timers.create({ tag: dice.pick(texts) })],
  [
    3,
    withTimer((timer, { dice }) =>
      timer.start(1000 + dice.below(20_000) / 3, { periodic: dice.oneIn(3) }),
    ),
  ],
  [1, withTimer((timer) => timer.pause())],
  [2, withTimer((timer) => timer.resume())],
  [1, withTimer((timer) => timer.destroy())],
  [4, changeDialog],
  [3, changeBoard],
  [6, changeRow],
]
