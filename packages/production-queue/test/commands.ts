import fc from 'fast-check'
import { catalog, emptyGame } from './setup'

const player = fc.nat(1)
const index = fc.nat(60)
const type = fc.constantFrom(...Object.keys(catalog.units))
const tech = fc.constantFrom('footman', 'peasant', 'paladin', 'keep', 'farm', 'swords')
const command = (weight, name, ...args) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...args),
})

/** Sequences of `[name, ...arguments]`, in which a number picks from the entities there are. */
export const commands = fc.array(
  fc.oneof(
    command(14, 'enqueue', index, index, fc.option(fc.jsonValue(), { nil: undefined })),
    command(7, 'advance', fc.oneof(fc.nat(6000), fc.nat(70_000))),
    command(2, 'add', player, type),
    command(2, 'construct', player, fc.constantFrom('farm', 'tower', 'hall', 'altar')),
    command(2, 'remove', index, fc.boolean()),
    command(2, 'cancel', index, fc.nat(2)),
    command(1, 'cancelItem', index),
    command(1, 'sell', index, fc.constantFrom(0, 0.3, 1)),
    command(1, 'transfer', index, player),
    command(3, 'revive', player, fc.integer({ min: 1, max: 10 })),
    command(1, 'pause', index, fc.boolean()),
    command(1, 'setSpeed', index, fc.constantFrom(0, 0.3, 1, 7)),
    command(1, 'setRepeat', index, fc.boolean()),
    command(1, 'setPrice', player, tech, fc.nat(400), fc.integer({ min: 2000, max: 30_000 })),
    command(1, 'setLimit', player, tech, fc.nat(6)),
    command(1, 'setResearchLevel', player, fc.nat(2)),
    command(2, 'setArmy', player, fc.nat(14)),
  ),
  { maxLength: 120, size: 'max' },
)

/**
 * A game that plays {@link commands}. Its exits are shut for part of every 20 s, and it reacts to
 * some completions from inside their listener.
 */
export function randomGame() {
  const game = emptyGame({ canExit: ({ time }) => time % 20_000 < 17_000 })
  const { production, economy } = game
  const pick = (list, i) => list[i % list.length] ?? 'nobody'
  const entity = (i) => pick(production.snapshot().entities.ids, i)
  const offers = (id) => {
    const unit = catalog.units[production.view(id)?.type] ?? {}
    const { trains = [], researches = [], upgradesTo = [] } = unit
    return [...trains, ...researches, ...upgradesTo.map((upgrade) => upgrade.type ?? upgrade)]
  }
  const producer = (i) =>
    pick(
      production.snapshot().entities.ids.filter((id) => offers(id).length > 0),
      i,
    )
  const sales = []
  const actions = {
    enqueue(i, choice, tag) {
      const id = producer(i)
      if (id !== 'nobody') production.enqueue(id, pick(offers(id), choice), { tag })
    },
    advance: (ms) => production.advance(ms),
    add(owner, type) {
      const { ids } = production.snapshot().entities
      const id = [1, '1', '__proto__', ...ids.keys(), -1].find((id) => !ids.includes(id))
      production.add(id, { owner, type })
    },
    construct: (owner, type) => production.construct(owner, type),
    remove: (i, revivable) => production.remove(entity(i), { revivable }),
    cancel: (i, slot) => production.cancel(producer(i), slot),
    cancelItem: (i) => production.cancelItem(pick(production.snapshot().jobs.ids, i)),
    sell(i, share) {
      const owner = production.view(entity(i))?.owner
      sales.push({ owner, ...production.sell(entity(i), share) })
    },
    transfer: (i, owner) => production.transfer(entity(i), owner),
    revive(owner, level) {
      production.remove(`king-${owner}`, { revivable: true })
      production.revive(`altar-${owner}`, `king-${owner}`, { level })
    },
    pause: (i, paused) => production[paused ? 'pause' : 'resume'](producer(i)),
    setSpeed: (i, speed) => production.setSpeed(producer(i), speed),
    setRepeat: (i, repeat) => production.setRepeat(producer(i), repeat),
    setPrice: (owner, type, gold, time) =>
      production.setPrice(owner, type, { cost: { gold }, time }),
    setLimit: (owner, type, limit) => production.setLimit(owner, type, limit),
    setResearchLevel: (owner, level) => production.setResearchLevel(owner, 'swords', level),
    setArmy: (owner, used) => economy.food.set(`army-${owner}`, { owner, used }),
  }
  production.on('completed', ({ id, type, owner, producer }) => {
    if (type === 'wagon') production.cancel(producer, 0)
    if (type === 'mage') production.remove(id, { revivable: true })
    if (type === 'shields') actions.setArmy(owner, 0)
  })
  for (const owner of [0, 1]) {
    const types = ['hall', 'barracks', 'barracks-b', 'altar', 'tower', 'king']
    game.add(owner, ...types.map((type) => `${type}-${owner}`))
    // On repeat, a free unit of no time would make a thousand at once, which only slows the tests.
    production.setPrice(owner, 'sheep', { time: 3000 })
  }
  return { ...game, sales, play: ([name, ...args]) => actions[name](...args) }
}
