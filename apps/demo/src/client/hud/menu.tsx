import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import type { Saves } from '../saves'
import { Controls } from './controls'
import { Modal } from './modal'
import type { DialogProps } from './props'
import { Scoreboard } from './scoreboard'
import { playsByTouch } from './touch-wording'

function FileButton({
  saves,
  accept,
  children,
}: {
  saves: Saves
  accept: string
  children: string
}): VNode {
  const input = useRef<HTMLInputElement>(null)
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    saves.open([...(currentTarget.files ?? [])])
    // Otherwise, choosing the same file again would fire no change event.
    currentTarget.value = ''
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" accept={accept} hidden onChange={open} />
    </>
  )
}

export function Menu(props: DialogProps): VNode {
  const { game, match } = props
  const { host, saves } = game
  const { foodLimits, outcome } = match.hud.value
  const showOutcome = (): void => {
    game.dialog.value = 'outcome'
  }
  return (
    <Modal {...props} title="Menu">
      <div class="buttons">
        <button type="submit" class="primary">
          Back to the game
        </button>
        {outcome && (
          <button type="button" onClick={showOutcome}>
            Result
          </button>
        )}
        {saves && (
          <button type="button" onClick={() => saves.restart()}>
            Restart
          </button>
        )}
      </div>
      {host && saves && (
        <div class="settings">
          <h2>Saves</h2>
          <div>
            <button type="button" onClick={() => saves.saveInBrowser()}>
              Save
            </button>
            <button type="button" onClick={() => saves.loadFromBrowser()}>
              Load
            </button>
            <button type="button" onClick={() => saves.saveAsFile()}>
              Save to a file
            </button>
            <FileButton saves={saves} accept=".json">
              Load a file
            </FileButton>
          </div>
          <h2>Rules</h2>
          <div>
            <button
              type="button"
              role="switch"
              aria-checked={foodLimits}
              onClick={() => host.request({ kind: 'foodLimits', enabled: !foodLimits })}
            >
              Food limits
            </button>
            <FileButton saves={saves} accept=".txt,.w3x,.w3m">
              Use a map’s rules
            </FileButton>
            <small>
              Choose or drop a war3mapMisc.txt or a .w3x. A new game starts under its upkeep, food
              ceiling and label styles. Reload the page to go back to the game’s own.
            </small>
          </div>
        </div>
      )}
      {playsByTouch() && <Scoreboard match={match} />}
      <Controls game={game} all />
    </Modal>
  )
}
