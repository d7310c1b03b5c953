import type { VNode } from 'preact'
import type { Speaker } from '../sound/speaker'
import { Tipped } from './tipped'

export function Mute({ speaker }: { speaker: Speaker }): VNode {
  const muted = speaker.muted.value
  return (
    <Tipped
      class="mute"
      aria-label="Mute"
      aria-pressed={muted}
      tip={<strong>{muted ? 'Turn the sound on' : 'Turn the sound off'}</strong>}
      onClick={() => speaker.toggleMute()}
    >
      <svg viewBox="0 0 20 16" aria-hidden="true">
        <path d="M2 6v4h3l4 4V2L5 6z" fill="currentColor" />
        <path d={muted ? 'M13 5l5 6m0-6l-5 6' : 'M12.5 5.5q2 2.5 0 5M15 3q4.5 5 0 10'} />
      </svg>
    </Tipped>
  )
}
