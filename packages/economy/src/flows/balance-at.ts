import { checkFinite, checkOneOf, checkRecord } from '@rtskit/common/checks'
import type { EconomyView } from '../accounts/view'

/**
 * Works out a balance at a later time from a view alone, so that a client can count up with no
 * message each frame. It is right until the next `change` event that names the player.
 *
 * @param now - The time in ms on the economy's clock.
 * @returns The whole balance. For a time before the view was made, it is the view's own balance.
 * @throws If the resource is not in the view, or `now` is not finite.
 * @example
 * ```ts continued Economy
 * import { balanceAt } from '@rtskit/economy'
 *
 * balanceAt(economy.view(0), 'wood', economy.now + 60_000)
 * ```
 */
export function balanceAt<Resource extends string>(
  view: EconomyView<Resource>,
  resource: NoInfer<Resource>,
  now: number,
): number {
  checkRecord(view, 'view')
  const { balances, drifts } = view
  checkRecord(balances, 'view.balances')
  checkRecord(drifts, 'view.drifts')
  if (!Object.hasOwn(balances, resource)) checkOneOf(resource, Object.keys(balances), 'resource')
  checkFinite(now, 'now')
  const balance = balances[resource]
  const drift = Object.hasOwn(drifts, resource) ? drifts[resource] : undefined
  if (!drift) return balance
  const { at, every, to } = drift
  // At the very moment of a whole amount, rounding errors must not give the amount below it.
  const error = 1e-12 + Math.abs(now) * 1e-15
  if (to > balance) {
    return Math.min(balance + Math.max(Math.floor((now - at + error) / every) + 1, 0), to)
  }
  return Math.max(balance - Math.max(Math.ceil((now - at - error) / every), 0), 0)
}
