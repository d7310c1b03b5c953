import { GameData } from '@rtskit/ini-data'
import type { Catalog } from '@rtskit/production-queue'

export type Resource = 'gold' | 'lumber'

export const resources: readonly Resource[] = ['gold', 'lumber']
export const players = [0, 1, 2, 3]

export const data = new GameData([
  {
    'war3mapMisc.txt': [
      '[Misc]',
      'FoodCeiling=60',
      'UpkeepUsage=12,30',
      'UpkeepGoldTax=0,0.3,0.6',
      'UpkeepLumberTax=0,0.15',
      'GoldTextLifetime=3',
    ].join('\r\n'),
    'war3map.wts': 'STRING 1\r\n{\r\nДо рассвета\r\n}\r\n',
  },
])

/** Every kind of job, with odd prices and times so that refunds round and deadlines interleave. */
export const catalog: Catalog<Resource> = {
  units: {
    hall: {
      cost: { gold: 101 },
      time: 3001,
      foodMade: 7,
      trains: ['worker', 'swarm', 'knight', 'hero'],
      researches: ['steel'],
      upgradesTo: [{ type: 'keep', cost: { gold: 77, lumber: 13 } }],
      revives: true,
    },
    keep: { time: 2500.5, foodMade: 9, trains: ['worker', 'knight', 'hero'], revives: true },
    farm: { cost: { gold: 21, lumber: 7 }, time: 1700, foodMade: 4 },
    tower: { cost: { lumber: 33 }, time: 900, foodUsed: 1, requires: ['farm'] },
    worker: { cost: { gold: 15 }, time: 1000 / 3, foodUsed: 1, builds: ['farm', 'tower', 'hall'] },
    swarm: { cost: { gold: 3 }, time: 0, foodUsed: 0.5 },
    knight: { cost: { gold: 47, lumber: 9 }, time: 2100, foodUsed: 4, requires: ['steel'] },
    hero: { cost: { gold: 85 }, time: 1500, foodUsed: 5, hero: true, limit: 2 },
  },
  research: {
    steel: { levels: [1, 2, 3].map((level) => ({ cost: { gold: 31 * level }, time: 1100 })) },
  },
}

export const unitTypes = Object.keys(catalog.units)
