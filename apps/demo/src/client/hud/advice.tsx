import type { VNode } from 'preact'
import { nextStep } from '../advice'
import { idleWorkers } from '../input/selecting'
import type { HudProps } from './props'
import { instruction } from './touch-wording'

/** One hint for a new player, who can hide it. It speaks of the selected idle worker, if any. */
export function Advice({ match }: HudProps): VNode {
  const idlers = idleWorkers(match)
  const idler = idlers.find(({ id }) => id === match.selection.value[0]) ?? idlers[0]
  return (
    <details class="panel advice" open>
      <summary>What next?</summary>
      {instruction(nextStep(match.mirror, idler))}
    </details>
  )
}
