import { layoutLeaderboard } from '@rtskit/leaderboard/hud'
import {
  drawPanel,
  layoutTimerDialogs,
  measureWith,
  type PanelTheme,
} from '@rtskit/timer-dialog/hud'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { Hud } from '../../protocol/messages'
import { contextOf } from '../context-2d'
import type { HudProps } from './props'

/** The screen that the panels are laid out for, in rem, so that they grow with the interface. */
const screenRem = { width: 30, height: 50 }

const theme: Partial<PanelTheme> = {
  font: 'Nunito, sans-serif',
  titleFontSize: 0.013,
  titleColor: '#ffd76a',
  backgroundColor: '#111729ee',
  borderColor: '#8a7443',
  cornerRadius: 0.006,
  top: 0,
  right: 0,
}

function paint(canvas: HTMLCanvasElement, timers: Hud['timers'], board: Hud['board']): void {
  const context = contextOf(canvas)
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize)
  const screen = { width: screenRem.width * rem, height: screenRem.height * rem }
  const options = { measure: measureWith(context), screen, theme }
  const countdowns = layoutTimerDialogs(timers, options)
  const objectives = layoutLeaderboard(board, { ...options, below: countdowns })
  canvas.width = Math.ceil(screen.width * devicePixelRatio)
  canvas.height = Math.ceil((objectives.y + objectives.height) * devicePixelRatio)
  canvas.style.width = `${canvas.width / devicePixelRatio}px`
  // The styles for a small screen need these heights.
  const hud = canvas.closest<HTMLElement>('.hud')
  hud?.style.setProperty('--countdowns-height', `${objectives.y - 1}px`)
  hud?.style.setProperty('--panels-height', `${objectives.y + objectives.height}px`)
  context.scale(devicePixelRatio, devicePixelRatio)
  drawPanel(context, countdowns)
  drawPanel(context, objectives)
}

/**
 * The countdowns and the board. Their packages draw them, and a text copy serves screen readers.
 */
export function Panels({ match }: HudProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { timers, board } = match.hud.value
  useEffect(() => {
    const repaint = (): void => paint(canvas.current as HTMLCanvasElement, timers, board)
    const listening = new AbortController()
    addEventListener('resize', repaint, listening)
    document.fonts.addEventListener('loadingdone', repaint, listening)
    repaint()
    return () => listening.abort()
  }, [timers, board])
  return (
    <div class="panels">
      <canvas ref={canvas} />
      <div class="spoken">
        {timers.map(({ id, title, time }) => (
          <p key={id} role="timer" aria-label={title}>
            {time}
          </p>
        ))}
        <ul aria-label={board?.title}>
          {board?.rows.map(({ id, text, valueText }) => (
            <li key={id}>
              {text} {valueText}
            </li>
          ))}
        </ul>
      </div>
    </div>
  )
}
