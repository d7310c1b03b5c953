import type { Clock } from '@rtskit/common/time'
import type { TimelineHooks } from '@rtskit/common/timeline'
import type { Setup } from '../options/read-setup'
import type { ProductionState } from '../state/create-state'

/** Lets a timeline step production. `current` gives the state, which each restore replaces. */
export function timelineHooks({ events }: Setup, current: () => ProductionState): TimelineHooks {
  return {
    events,
    stepping: {
      get clock(): Clock {
        return current().clock
      },
      nextDue(): number {
        const { stepper, treasuryClock } = current()
        treasuryClock.follow()
        return stepper.nextDue()
      },
      runDue(): void {
        const { stepper, clock } = current()
        events.transaction(() => stepper.runUntil(clock.micros))
      },
      endStep(): void {
        const { stepper, changes, treasuryClock } = current()
        stepper.endStep()
        changes.retryInStep()
        // A treasury may have failed inside `nextDue`, and its error is still to be thrown.
        events.finish()
        treasuryClock.checkAfterStep()
      },
    },
  }
}
