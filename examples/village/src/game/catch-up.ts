import type { CompletedEvent } from '@rtskit/production-queue'
import { nameOf, type Resource, resources } from './catalog'
import { player, type Village } from './village'

/** What happened while the player was away. Times are ms since they left. */
export interface Report {
  readonly duration: number
  /** In order of time. */
  readonly events: readonly { readonly time: number; readonly text: string }[]
  /** How each balance changed, and how much income found no room. */
  readonly totals: readonly { resource: Resource; change: number; lost: number }[]
}

/** Advances a village in one step, and says what happened in it. */
export function catchUp({ economy, production, timeline }: Village, duration: number): Report {
  const start = timeline.now
  const before = resources.map((resource) => ({
    resource,
    balance: economy.balance(player, resource),
    lost: economy.statistics(player, resource).lostToCap,
  }))
  // By text, so that a store that runs out several times is named once, at the first time.
  const times = new Map<string, number>()
  const note = (text: string): void => {
    if (!times.has(text)) times.set(text, timeline.now - start)
  }
  const built = (job: CompletedEvent): void =>
    note(`${nameOf(job.type)} reached level ${job.level}.`)
  const full = (event: { resource: Resource }): void =>
    note(`The ${event.resource} store filled up.`)
  const empty = (event: { resource: Resource }): void => note(`The ${event.resource} ran out.`)

  production.on('completed', built)
  economy.on('full', full).on('empty', empty)
  timeline.advance(duration)
  production.off('completed', built)
  economy.off('full', full).off('empty', empty)

  return {
    duration,
    events: Array.from(times, ([text, time]) => ({ time, text })),
    totals: before.map(({ resource, balance, lost }) => ({
      resource,
      change: economy.balance(player, resource) - balance,
      lost: economy.statistics(player, resource).lostToCap - lost,
    })),
  }
}
