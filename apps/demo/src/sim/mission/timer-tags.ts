import type { Timer } from '@rtskit/timer-dialog'
import type { World } from '../world'

/** What a timer is for. A tag is saved with its timer, as a callback could not be. */
export type TimerTag =
  | { readonly kind: 'dawn' | 'wave' | 'ledger' }
  | { readonly kind: 'muster'; readonly player: number }
  | { readonly kind: 'illusion'; readonly entity: number }

export function createTimer(world: World, tag: TimerTag): Timer {
  return world.timers.create({ tag })
}
