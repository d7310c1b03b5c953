import type { VNode } from 'preact'
import type { Game } from '../game'
import { Advice } from './advice'
import { Allies } from './allies'
import { Briefing } from './briefing'
import { CommandCard } from './command-card'
import { Menu } from './menu'
import { Messages, Report } from './messages'
import { Minimap } from './minimap'
import { Outcome } from './outcome'
import { Panels } from './panels'
import type { DialogProps, HudProps } from './props'
import { Question } from './question'
import { Resources } from './resources'
import { Roster } from './roster'
import { HeldScoreboard } from './scoreboard'
import { SelectionPanel } from './selection-panel'
import { Toolbar } from './toolbar'
import { TouchBar } from './touch-bar'

const dialogs = { briefing: Briefing, menu: Menu, outcome: Outcome }

function DragBox({ game }: { game: Game }): VNode | null {
  if (!game.dragBox.value) return null
  const [a, b] = game.dragBox.value
  const style = {
    left: `${Math.min(a.x, b.x)}px`,
    top: `${Math.min(a.y, b.y)}px`,
    width: `${Math.abs(a.x - b.x)}px`,
    height: `${Math.abs(a.y - b.y)}px`,
  }
  return <div class="drag-box" style={style} />
}

/** A click leaves the keyboard's focus where it was, so that Space stays a hotkey. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('button, summary')) event.preventDefault()
}

function Hud(props: HudProps): VNode {
  return (
    <div class="hud" hidden={props.game.interfaceHidden.value} onMouseDownCapture={keepFocus}>
      <Panels {...props} />
      <div class="top-left">
        <Toolbar {...props} />
        <Allies {...props} />
        <Advice {...props} />
      </div>
      <Resources {...props} />
      <Messages {...props} />
      <div class="console">
        <Minimap {...props} />
        <Roster {...props} />
        <SelectionPanel {...props} />
        <CommandCard {...props} />
        <TouchBar {...props} />
      </div>
    </div>
  )
}

export function App({ game, extras }: Omit<DialogProps, 'match'>): VNode {
  const match = game.match.value
  const Dialog = game.dialog.value && dialogs[game.dialog.value]
  if (!match) return <p class="waiting">Lighting the Beacon…</p>
  return (
    <>
      <DragBox game={game} />
      <Hud game={game} match={match} />
      <HeldScoreboard game={game} match={match} />
      {Dialog ? <Dialog game={game} match={match} extras={extras} /> : <Report game={game} />}
      <Question game={game} />
    </>
  )
}
