import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { Timeline } from '@rtskit/timeline'
import { buildings, type Resource, resources } from './catalog'

/** The only player. */
export const player = 0

/** The id of the only producer, whose queue holds every order. */
export const builders = 'builders'

/** How many orders the queue holds. */
export const queueSize = 6

/** The whole state of a game. */
export interface Village {
  readonly economy: Economy<Resource>
  readonly production: Production<Resource>
  readonly timeline: Timeline
}

/** A new village. Its rates are amounts for each minute. */
export function createVillage(): Village {
  const economy = new Economy({
    players: 1,
    rules: { resources, storage: { wood: 300, stone: 300, grain: 300 }, ratePeriod: 60_000 },
  })
  const production = new Production<Resource>({
    treasury: economy,
    rules: { payment: 'progressive', queueAhead: true },
    catalog: {
      units: { crew: { researches: Object.keys(buildings), lanes: 2, queueSize } },
      research: buildings,
    },
  })
  production.add(builders, { owner: player, type: 'crew' })
  for (const building of ['hall', 'sawmill', 'farm']) {
    production.setResearchLevel(player, building, 1)
  }
  economy.grant(player, 'wood', 200)
  economy.grant(player, 'stone', 80)
  economy.grant(player, 'grain', 100)
  return { economy, production, timeline: new Timeline({ economy, production }) }
}
