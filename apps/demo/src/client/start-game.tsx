import './styles/index.css'
import { type ComponentChildren, render } from 'preact'
import type { Connection } from './connection'
import { Game } from './game'
import { App } from './hud/app'
import { NoWebGL } from './hud/no-webgl'
import { ignoreSecondClicks } from './input/double-clicks'
import { listenForFiles } from './input/files'
import { explainHeldButtons } from './input/held-buttons'
import { listenToKeyboard } from './input/keyboard'
import { Pointer } from './input/pointer'
import { Touch } from './input/touch'
import { Stage } from './world/stage'

export interface GameOptions {
  /** More links or buttons for the briefing, the menu and the closing screen. */
  readonly extras?: ComponentChildren
}

/**
 * Fills the window with the game, for the life of the page. `?graphics=low` in the address halves
 * the resolution and drops smoothing and shadows. Without WebGL 2 it says so, and returns no game.
 */
export function startGame(
  parent: HTMLElement,
  connection: Connection,
  { extras }: GameOptions = {},
): Game | undefined {
  const root = parent.appendChild(document.createElement('main'))
  root.className = 'game'
  const canvas = document.createElement('canvas')
  const detailed = new URLSearchParams(location.search).get('graphics') !== 'low'
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: detailed,
    stencil: detailed,
  })
  if (!context) {
    render(<NoWebGL />, root)
    return undefined
  }
  canvas.className = 'battlefield'
  root.append(canvas)

  const stage = new Stage(context, detailed)
  const game = new Game(connection, stage)
  const pointer = new Pointer(game, canvas)
  const touch = new Touch(game, canvas)
  const panByKeys = listenToKeyboard(game)
  listenForFiles(game)
  ignoreSecondClicks()
  explainHeldButtons(root)
  render(<App game={game} extras={extras} />, root.appendChild(document.createElement('div')))

  stage.run((elapsedMs) => {
    panByKeys(elapsedMs)
    pointer.panAtEdges(elapsedMs)
    return {
      pace: game.pace.value,
      pointer: touch.heldAt ?? pointer.overMap,
      bare: game.interfaceHidden.value,
    }
  })
  return game
}
