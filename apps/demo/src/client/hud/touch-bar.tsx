import type { VNode } from 'preact'
import type { HudProps } from './props'
import { Tipped } from './tipped'

/** What Shift and Escape do, as buttons for a screen that has no keys. */
export function TouchBar({ game: { queueing }, match }: HudProps): VNode | null {
  const toggleQueueing = (): void => {
    queueing.value = !queueing.value
    match.endRepeatedAim()
  }
  const goBack = (): void => {
    if (match.aim.value) match.aim.value = null
    else match.select([])
  }
  if (match.selection.value.length === 0) return null
  return (
    <section class="touch-bar" aria-label="Touch">
      <Tipped
        role="switch"
        aria-checked={queueing.value}
        tip="While this is on, each order waits for the one before, a tap adds to the selection, and units are trained in batches."
        onClick={toggleQueueing}
      >
        Queue
      </Tipped>
      <button type="button" onClick={goBack}>
        {match.aim.value ? 'Cancel' : 'Deselect'}
      </button>
    </section>
  )
}
