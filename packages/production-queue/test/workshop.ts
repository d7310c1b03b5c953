import { Economy } from '@rtskit/economy'
import { Timeline } from '../../timeline/src'
import { Production } from '../src'

/** A catalog that uses batches, lanes, shared queues, holds, effects, yields and stores. */
export const catalog = {
  units: {
    house: { cost: { wood: 60 }, time: 6000, foodMade: 10 },
    mill: { cost: { wood: 100 }, time: 10_000, yields: { wood: 10 }, upgradesTo: ['sawmill'] },
    sawmill: { cost: { iron: 50 }, time: 5000, yields: { wood: 25, iron: -1 } },
    mine: { cost: { wood: 70 }, time: 7000, yields: { iron: 3 } },
    barn: { cost: { wood: 30 }, time: 3000, stores: { wood: 400 } },
    radar: { cost: { iron: 40 }, time: 4000 },
    camp: { trains: ['spear', 'tank', 'dog'], researches: ['drill', 'field'] },
    kennel: { trains: ['dog', 'spear'], researches: ['field'], lanes: 2, queueSize: 4 },
    barracks: { trains: ['rifleman'], upgradesTo: ['ruin'] },
    academy: { trains: ['rifleman', 'sniper'] },
    ruin: { time: 1000 },
    yard: { trains: ['turret'] },
    spear: { cost: { wood: 50, iron: 11 }, time: 2000, foodUsed: 1, limit: 8 },
    tank: { cost: { iron: 90 }, time: 9000, foodUsed: 2, requires: ['radar'] },
    dog: { cost: { wood: 45 }, time: 8000, foodUsed: 0.5, makes: 2 },
    rifleman: { cost: { wood: 100 }, time: 10_000, foodUsed: 1, queue: 'infantry' },
    sniper: { cost: { iron: 100 }, time: 10_000, foodUsed: 1, queue: 'infantry' },
    turret: { cost: { wood: 400 }, time: 20_000, foodUsed: 1, waitsForRelease: true },
  },
  queues: { infantry: { speeds: [1, 1.25, 2] } },
  groups: { foot: { types: ['spear', 'rifleman'] } },
  research: {
    drill: {
      levels: [
        { time: 3000, effects: [{ types: ['foot'], cost: 0.9, speed: 2 }] },
        { cost: { iron: 30 }, time: 3000, effects: [{ types: ['mill'], yields: 1.5 }] },
      ],
    },
    field: {
      levels: [
        { cost: { wood: 100 }, time: 1000, yields: { iron: 1 } },
        { cost: { wood: 200 }, time: 2000, yields: { iron: 4 }, stores: { wood: 100 } },
        { cost: { wood: 300 }, time: 3000, yields: { iron: 9 } },
      ],
    },
  },
}

const resources = ['wood', 'iron']
const jobEvents = ['queued', 'started', 'blocked', 'ready', 'completed', 'cancelled']

/** Two players on one timeline, with `funds` of each resource and room for ten food. */
export function workshop({
  funds = 1000,
  economyRules = {},
  productionFirst = false,
  ...options
} = {}) {
  const economy = new Economy({
    players: 2,
    rules: { resources, storage: { wood: 5000 }, ...economyRules },
  })
  const production = new Production({ treasury: economy, catalog, ...options })
  const game = new Timeline(productionFirst ? { production, economy } : { economy, production })
  const names = economyRules.resources ?? resources
  for (const owner of [0, 1]) {
    for (const resource of names) economy.setBalance(owner, resource, funds)
    economy.food.set(`base-${owner}`, { owner, made: 10 })
  }
  const events = []
  const changes = []
  for (const name of jobEvents) production.on(name, (job) => events.push({ name, ...job }))
  production.on('change', (producer) => changes.push(producer))
  return {
    economy,
    production,
    game,
    events,
    changes,
    /** Adds entities that are named after their types, such as `mill` or `mill-2`. */
    add(owner, ...ids) {
      for (const id of ids) production.add(id, { owner, type: id.split('-')[0] })
    },
    /** Queues a job, and throws if it is refused. */
    order(producer, type, id, options = {}) {
      const result = production.enqueue(producer, type, { id, ...options })
      if (!result.ok) throw new Error(`${id} was refused: ${result.reason}`)
      return result
    },
    /** The events of one name since the last call, such as `a 15000`. */
    heard: (name = 'completed') =>
      events.splice(0).flatMap((event) => (event.name === name ? `${event.id} ${event.time}` : [])),
    money: (player = 0) => names.map((resource) => economy.balance(player, resource)),
    food: (player = 0) => economy.food.of(player).used,
    states: (producer) => production.view(producer).items.map(({ id, state }) => `${id} ${state}`),
    state: () => JSON.stringify(game.snapshot()),
  }
}

export const progressive = (options = {}) =>
  workshop({ ...options, rules: { payment: 'progressive', ...options.rules } })
