import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { Mute } from './mute'
import type { HudProps } from './props'
import { Tipped, TipTitle } from './tipped'

export function Toolbar({ game }: HudProps): VNode {
  const { dialog, paused, speed } = game
  // On a small screen, the styles show the allies and the objectives only while this is true.
  const showsMore = useSignal(false)
  const pause = paused.value ? 'Resume' : 'Pause'
  return (
    <section class="panel toolbar" aria-label="Game">
      <Tipped
        tip={<TipTitle title="Menu and controls" hotkey="M" />}
        onClick={() => {
          dialog.value = 'menu'
        }}
      >
        Menu
      </Tipped>
      {game.host && (
        <>
          <Tipped
            class="pause"
            tip={<TipTitle title={pause} hotkey="P" />}
            onClick={() => game.togglePause()}
          >
            {pause}
          </Tipped>
          <Tipped
            aria-label="Slower"
            data-repeats
            tip={<TipTitle title="Slower" hotkey="-" />}
            onClick={() => game.shiftSpeed(-1)}
          >
            −
          </Tipped>
          <output aria-label="Speed">{speed.value}×</output>
          <Tipped
            aria-label="Faster"
            data-repeats
            tip={<TipTitle title="Faster" hotkey="+" />}
            onClick={() => game.shiftSpeed(1)}
          >
            +
          </Tipped>
        </>
      )}
      <Mute speaker={game.speaker} />
      <button
        type="button"
        class="more"
        aria-expanded={showsMore.value}
        onClick={() => {
          showsMore.value = !showsMore.value
        }}
      >
        Team
      </button>
    </section>
  )
}
