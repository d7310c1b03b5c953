import type { Game } from '../game'
import type { Match } from '../match'
import { offers, orders } from './actions'
import { buildings, idleWorkers, recall, soldiers, visitNext } from './selecting'

/** In CSS pixels per millisecond. */
export const panSpeed = 1.1

function goBack(game: Game, match: Match): void {
  if (game.interfaceHidden.value) game.interfaceHidden.value = false
  else if (match.aim.value) match.aim.value = null
  else if (match.selection.value.length > 0) match.select([])
  else game.dialog.value = 'menu'
}

const shortcuts: Record<string, (game: Game, match: Match) => void> = {
  ESCAPE: goBack,
  M: (game) => {
    game.dialog.value = 'menu'
  },
  H: (game) => {
    game.interfaceHidden.value = !game.interfaceHidden.value
  },
  V: (game) => {
    game.scoresShown.value = true
  },
  P: (game) => game.togglePause(),
  '+': (game) => game.shiftSpeed(1),
  '=': (game) => game.shiftSpeed(1),
  '-': (game) => game.shiftSpeed(-1),
  X: ({ stage }, match) => recall(match, stage.camera, soldiers(match)),
  Z: ({ stage }, match) => visitNext(match, stage.camera, idleWorkers(match)),
  B: ({ stage }, match) => visitNext(match, stage.camera, buildings(match)),
  ' ': ({ stage }, match) => stage.camera.lookAt(match.lastAlarm ?? match.welcome.home),
}

function useGroup({ stage }: Game, match: Match, digit: string, assigns: boolean): void {
  if (assigns) match.groups.set(digit, match.selection.value)
  else recall(match, stage.camera, match.find(match.groups.get(digit) ?? []))
}

/** Returns `true` if the key was a hotkey. */
function press(game: Game, match: Match, event: KeyboardEvent): boolean {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1]
  const key = event.key.toUpperCase()
  if (event.altKey || event.metaKey) return false
  if (digit && !shortcuts[key]) {
    useGroup(game, match, digit, event.ctrlKey || event.shiftKey)
    return true
  }
  // If a control has the keyboard's focus, Space activates that control.
  if (event.ctrlKey || (key === ' ' && event.target !== document.body)) return false
  const action = [...offers(match), ...orders(match)].find(({ hotkey }) => hotkey === key)
  const run = action ? () => action.run(event) : shortcuts[key]
  if (!event.repeat) run?.(game, match)
  return run !== undefined
}

/** Handles hotkeys from now on. Returns a function that pans the view while arrow keys are held. */
export function listenToKeyboard(game: Game): (elapsedMs: number) => void {
  const held = new Set<string>()
  addEventListener('keydown', (event) => {
    const match = game.match.value
    if (!match || game.isCovered.value) return
    if (event.key.startsWith('Arrow')) held.add(event.key)
    else if (press(game, match, event)) event.preventDefault()
  })
  addEventListener('keyup', (event) => {
    held.delete(event.key)
    if (event.key.toUpperCase() === 'V') game.scoresShown.value = false
    if (event.key === 'Shift') game.match.value?.endRepeatedAim()
  })
  addEventListener('blur', () => {
    held.clear()
    game.scoresShown.value = false
  })
  const axis = (less: string, more: string): number =>
    Number(held.has(more)) - Number(held.has(less))
  return (elapsedMs) => {
    const step = elapsedMs * panSpeed
    game.stage.camera.pan(
      axis('ArrowLeft', 'ArrowRight') * step,
      axis('ArrowUp', 'ArrowDown') * step,
    )
  }
}
