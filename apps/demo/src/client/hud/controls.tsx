import type { VNode } from 'preact'
import type { Game } from '../game'
import { playsByTouch } from './touch-wording'

const basics = {
  'Click, drag': 'Select',
  'Right-click': 'Move, gather, attack',
  'Arrows, edges': 'Pan',
  Wheel: 'Zoom',
}

const more = {
  'A, then click': 'Attack-move',
  'A, Ctrl + click': 'Attack your own',
  'Shift + order': 'Queue it, or a building',
  'Shift + train': 'Train a batch',
  'Double-click': 'Select all alike',
  'Shift + click': 'Add to the selection',
  'Middle drag': 'Pan',
  'Shift + digit': 'Set a group',
  Digit: 'Select a group',
  Space: 'Look at the last alarm',
  'X, Z, B': 'Army, idler, building',
  Esc: 'Cancel, or open the menu',
  'Hold V': 'See the scores',
  H: 'Hide the interface',
}

const hostOnly = { P: 'Pause', '+ and −': 'Game speed' }

const touchBasics = {
  'Tap your own': 'Select',
  'Tap elsewhere': 'Move, gather, attack',
  'Drag, pinch': 'Pan, zoom',
  'Hold a button': 'See its price',
}

const touchMore = {
  'Double-tap': 'Select all alike',
  'Hold, then drag': 'Select in a box',
  'Long-press': 'Send to your own, or rally',
}

export function Controls({ game, all }: { game: Game; all: boolean }): VNode {
  const rows = playsByTouch()
    ? { ...touchBasics, ...(all && touchMore) }
    : { ...basics, ...(all && more), ...(game.host && hostOnly) }
  return (
    <dl class="controls">
      {Object.entries(rows).map(([keys, meaning]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  )
}
