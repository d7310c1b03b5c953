import type { BlockedEvent, RefusalReason, Verdict } from '../index'

/**
 * How a command's button looks. An `'unaffordable'` one can still be clicked, so that the player
 * is told what is lacking; a `'disabled'` one is inert.
 */
export type CommandState = 'available' | 'unaffordable' | 'disabled' | 'hidden'

const states: Readonly<Record<RefusalReason, CommandState>> = {
  'not-offered': 'hidden',
  limit: 'hidden',
  requirements: 'disabled',
  busy: 'disabled',
  'queue-full': 'disabled',
  resource: 'unaffordable',
  food: 'unaffordable',
  ceiling: 'unaffordable',
}

/** How the button for an order should look. */
export function commandState(verdict: Verdict): CommandState {
  return verdict.ok ? 'available' : states[verdict.reason]
}

/**
 * Warcraft's key for the message that a refusal or a `blocked` event shows: `'Nofood'`,
 * `'Maxsupply'`, or `'No'` and the resource, as in `'Nogold'`. A resource that is named `food`
 * has `'Nofoodresource'`. Anything else has none.
 */
export function errorKey(outcome: Verdict | BlockedEvent): string | undefined {
  if (!('reason' in outcome)) return undefined
  if (outcome.reason === 'resource') {
    // Warcraft's files ignore the case of a key.
    return /^food$/i.test(outcome.resource) ? 'Nofoodresource' : `No${outcome.resource}`
  }
  if (outcome.reason === 'food') return 'Nofood'
  return outcome.reason === 'ceiling' ? 'Maxsupply' : undefined
}
