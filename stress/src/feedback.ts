import { agree } from './agree'
import { type ChangeSource, whileListening } from './change-listener'
import { players } from './content'
import type { Game } from './game'

/** Something that can be set in two ways, and the object that announces the change. */
type Setting = readonly [source: ChangeSource, set: (on: boolean) => unknown]

function settings({ dice, economy, sides, boards, dialogs, timers }: Game): Setting[] {
  const player = dice.pick(players)
  const { production, beliefs } = dice.pick(sides)
  const hall = dice.maybe(beliefs.ids.filter((id) => production.view(id)?.type === 'hall'))
  const board = dice.maybe(boards.all())
  const row = dice.maybe(board?.rows ?? [])
  const dialog = dice.maybe(dialogs.all())
  const all: Setting[] = [
    [economy, (on) => economy.setUpkeepRate(player, 'lumber', on ? 90 : 80)],
    [
      economy,
      (on) => economy.alliances.set(player ^ 1, player, { allied: on, advancedControl: on }),
    ],
    [production, (on) => production.setLimit(player, 'hero', on ? 2 : 3)],
    [production, (on) => production.setPrice(player, 'knight', { time: on ? 2100 : 1900 })],
    [boards, (on) => boards.setPlayer(player, { name: `Player ${on}` })],
  ]
  if (hall !== undefined) all.push([production, (on) => production.setRepeat(hall, on)])
  if (board) all.push([boards, (on) => board.sort('value', on ? 'ascending' : 'descending')])
  if (row) all.push([boards, (on) => row.update({ value: Number(on) })])
  if (dialog) all.push([dialogs, (on) => dialog.setTitle(`${on} at ${timers.now}`)])
  return all
}

/** A listener that repeats the call that it hears of must come to rest by itself. */
export function repeatFromListener(game: Game): void {
  const [source, set] = game.dice.pick(settings(game))
  const on = game.dice.oneIn(2)
  let heard = 0
  const repeat = (): void => {
    heard++
    set(on)
  }
  whileListening(source, repeat, () => {
    set(on)
    heard = 0
    set(on)
  })
  agree('Events from a call that changes nothing', heard, 0)
  game.count('listener settled')
}

/** A listener that undoes each change must get an error, and leave the game usable. */
export function undoFromListener(game: Game): void {
  const [source, set] = game.dice.pick(settings(game))
  let on = false
  let heard = 0
  const flip = (): void => {
    on = !on
    set(on)
  }
  const undo = (): void => {
    heard++
    flip()
  }
  set(on)
  try {
    whileListening(source, undo, flip)
  } catch (error) {
    if (!/never settle/.test(String(error))) throw error
    game.count('listener stopped')
    return
  }
  // It may end by itself, as sorting rows that are all equal does.
  agree('Feedback that ended with no error', heard < 100, true)
}
