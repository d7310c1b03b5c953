import { Economy, frozenThrone } from '@rtskit/economy'
import { Production } from '../src'

export const catalog = {
  units: {
    hall: {
      cost: { gold: 385, lumber: 205 },
      time: 180_000,
      foodMade: 12,
      trains: ['peasant'],
      upgradesTo: [{ type: 'keep', cost: { gold: 320, lumber: 210 } }],
    },
    keep: { time: 140_000, foodMade: 14, trains: ['peasant'], upgradesTo: ['castle'] },
    castle: { cost: { gold: 360 }, time: 100_000, foodMade: 14, requires: ['altar'] },
    farm: { cost: { gold: 80, lumber: 20 }, time: 35_000, foodMade: 6 },
    tower: { cost: { gold: 30 }, time: 25_000, foodUsed: 1, upgradesTo: ['cannon'] },
    cannon: { cost: { gold: 170 }, time: 50_000, foodUsed: 3, limit: 2 },
    barracks: {
      trains: ['footman', 'knight', 'peasant', 'sheep', 'wagon'],
      researches: ['swords', 'shields'],
    },
    altar: { trains: ['paladin', 'mage', 'king', 'witch'], revives: true },
    peasant: { cost: { gold: 75 }, time: 15_000, foodUsed: 1, builds: ['farm', 'tower'] },
    footman: { cost: { gold: 135 }, time: 20_000, foodUsed: 2 },
    knight: {
      cost: { gold: 245, lumber: 60 },
      time: 45_000,
      foodUsed: 4,
      requires: ['keep', { type: 'swords', count: 2 }],
    },
    sheep: {},
    wagon: { cost: { lumber: 10 }, time: 5000, foodUsed: 0.5, foodMade: 8 },
    paladin: hero(),
    mage: hero(),
    king: hero(),
    witch: hero(),
  },
  research: {
    swords: {
      levels: [
        { cost: { gold: 100, lumber: 50 }, time: 60_000 },
        { cost: { gold: 175, lumber: 175 }, time: 75_000, requires: ['keep'] },
      ],
    },
    shields: { levels: [{ cost: { gold: 150 }, time: 45_000 }] },
  },
  groups: { heroes: { types: ['paladin', 'mage', 'king', 'witch'], limit: 3 } },
}

function hero() {
  return { cost: { gold: 425, lumber: 100 }, time: 55_000, foodUsed: 5, hero: true, limit: 1 }
}

const funds = 10_000
const jobEvents = ['queued', 'started', 'blocked', 'completed', 'cancelled']

/** Three players with `funds` of each resource and no entities, with each event recorded. */
export function emptyGame(options = {}) {
  const economy = new Economy({ players: 3, rules: frozenThrone })
  for (const player of [0, 1, 2]) economy.refund(player, { gold: funds, lumber: funds })
  const production = new Production({ treasury: economy, catalog, ...options })
  const events = []
  const changes = []
  for (const name of jobEvents) production.on(name, (job) => events.push({ name, ...job }))
  production.on('change', (producer) => changes.push(producer))
  return {
    economy,
    production,
    events,
    changes,
    /** Adds entities that are named after their types, such as `farm` or `farm-2`. */
    add(owner, ...ids) {
      for (const id of ids) production.add(id, { owner, type: id.split('-')[0] })
    },
    /** The events since the last call, such as `started a 15000`. */
    heard: () => events.splice(0).map(({ name, id, time }) => `${name} ${id} ${time}`),
    /** The gold and lumber that a player is down by. */
    spent: (player = 0) =>
      frozenThrone.resources.map((resource) => funds - economy.balance(player, resource)),
    /** As `used/made`. */
    food: (player = 0) => `${economy.food.of(player).used}/${economy.food.of(player).made}`,
    /** Queues jobs of one type, with these ids. */
    order(producer, type, ...ids) {
      for (const id of ids) {
        const result = production.enqueue(producer, type, { id })
        if (!result.ok) throw new Error(`${id} was refused: ${result.reason}`)
      }
    },
    queued: (producer) => production.view(producer).items.map(({ id }) => id),
    state: () => JSON.stringify([production.snapshot(), economy.snapshot()]),
  }
}

/** Player 0 has a `hall`, which makes 12 food, a `barracks` and an `altar`. */
export function setUp(options = {}) {
  const game = emptyGame(options)
  game.add(0, 'hall', 'barracks', 'altar')
  game.changes.length = 0
  return game
}

/** The catalog with some of its sections added to. */
export function extended({ units, research, groups }) {
  return {
    catalog: {
      units: { ...catalog.units, ...units },
      research: { ...catalog.research, ...research },
      groups: { ...catalog.groups, ...groups },
    },
  }
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value))
