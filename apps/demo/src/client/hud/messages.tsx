import type { VNode } from 'preact'
import type { Game } from '../game'
import type { Aim } from '../match'
import type { HudProps } from './props'
import { instruction } from './touch-wording'

function prompt(aim: Aim): string {
  if (aim.kind !== 'build') {
    return aim.kind === 'attack' ? 'Click a target or a place' : 'Click where new units should go'
  }
  return `Click ${aim.type.onMine ? 'a gold mine' : 'open ground'} to place the ${aim.type.name}`
}

/** Shows news at the top, and the current error and any prompt just above the console. */
export function Messages({ game, match }: HudProps): VNode {
  const aim = match.aim.value
  return (
    <>
      <div class="notices" role="log">
        {game.paused.value && !match.hud.value.outcome && (
          <p class="paused">
            Paused <kbd title="Resume">P</kbd>
          </p>
        )}
        {match.notices.value.map(({ text, at }) => (
          <p key={text}>
            {text} {at && <kbd title="Look there">Space</kbd>}
            {at && (
              <button type="button" onClick={() => game.stage.camera.lookAt(at)}>
                Look
              </button>
            )}
          </p>
        ))}
      </div>
      <div class="prompts">
        <p class="error" role="alert">
          {match.error.value?.text}
        </p>
        {aim && <p>{instruction(`${prompt(aim)}. Right-click cancels.`)}</p>}
      </div>
    </>
  )
}

/** The result of the last save, load or dropped file. */
export function Report({ game }: { game: Game }): VNode | null {
  const report = game.saves?.report.value
  if (!report) return null
  return (
    <p class={report.failed ? 'report failed' : 'report'} role={report.failed ? 'alert' : 'status'}>
      {report.text}
    </p>
  )
}
