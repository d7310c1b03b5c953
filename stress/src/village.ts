import { Economy } from '@rtskit/economy'
import { type Catalog, Production, progressAt } from '@rtskit/production-queue'
import { agree } from './agree'

export const goods = ['wood', 'crop'] as const
export type Good = (typeof goods)[number]

/** Prices, times and rates are odd, so that fractions carry and stalls begin mid-step. */
const villageCatalog: Catalog<Good> = {
  units: {
    hall: {
      cost: { wood: 53 },
      time: 2100,
      foodMade: 9,
      yields: { wood: 3.3 },
      trains: ['dog', 'guard', 'wall'],
      researches: ['field'],
      lanes: 2,
      queueSize: 5,
    },
    mill: {
      cost: { wood: 17 },
      time: 1300,
      yields: { wood: 7.000_001, crop: -1.5 },
      upgradesTo: ['barn'],
    },
    barn: { cost: { crop: 11 }, time: 1000 / 3, stores: { wood: 77, crop: 31 } },
    dog: { cost: { wood: 7, crop: 3 }, time: 700, foodUsed: 0.5, makes: 2, limit: 12 },
    guard: { cost: { wood: 29 }, time: 1900, foodUsed: 1, queue: 'army', requires: ['mill'] },
    wall: { cost: { crop: 13 }, time: 0, waitsForRelease: true, limit: 4 },
  },
  queues: { army: { speeds: [1, 1.3, 1.7] } },
  research: {
    field: {
      levels: [1, 2, 3, 4].map((level) => ({
        cost: { wood: 9 * level },
        time: 900,
        yields: { crop: 2.1 * level },
        effects: [{ types: ['dog', 'mill'], speed: 1.1, cost: 0.9, yields: 1.05 }],
      })),
    },
  },
}

/** An economy that flows, with one production that pays up front and one that pays as it works. */
export class Village {
  readonly economy = new Economy({
    players: 2,
    rules: { resources: goods, storage: { wood: 120, crop: 60 } },
  })
  readonly productions = (['up-front', 'progressive'] as const).map(
    (payment) =>
      new Production({
        treasury: this.economy,
        catalog: villageCatalog,
        rules: { payment, queueAhead: true, cancelUnmet: true },
      }),
  )
  /** One production comes before the economy in the timeline, and one after it. */
  readonly members = {
    villageUpFront: this.productions[0] as Production<Good>,
    villageEconomy: this.economy,
    villageProgressive: this.productions[1] as Production<Good>,
  }

  constructor(hear: (event: string, detail: object) => void) {
    for (const event of ['full', 'empty'] as const)
      this.economy.on(event, (detail) => hear(`village ${event}`, detail))
    for (const production of this.productions) {
      for (const event of [
        'queued',
        'started',
        'blocked',
        'ready',
        'completed',
        'cancelled',
      ] as const)
        production.on(event, (job: object) => hear(`village ${event}`, job))
    }
  }

  /** The players who are in the game now. */
  get players(): number[] {
    return [0, 1, 2].filter((player) => this.economy.hasPlayer(player))
  }

  /** Throws unless the economy's food and storage are the sums over both productions. */
  check(): void {
    for (const player of this.players) {
      const finished = this.productions.flatMap((production) =>
        production.entities(player).flatMap(({ id, type }) => {
          const view = production.view(id)
          for (const slot of view?.items.keys() ?? []) {
            const progress = progressAt(view, production.now, slot)
            agree('A progress from 0 to 1', progress, Math.min(1, Math.max(0, progress)))
          }
          return view?.items[0]?.id === id ? [] : (villageCatalog.units[type] ?? [])
        }),
      )
      const { food, capacities } = this.economy.view(player)
      const made = finished.reduce((sum, { foodMade = 0 }) => sum + foodMade, 0)
      const stored = finished.reduce((sum, { stores }) => sum + (stores?.wood ?? 0), 120)
      agree(`Villager ${player}'s food and storage`, [food.made, capacities.wood], [made, stored])
    }
  }
}
