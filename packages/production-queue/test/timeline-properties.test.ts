import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { catalog, progressive, workshop } from './workshop'

const numRuns = Number(process.env.RUNS ?? 25)
const holds = (...args) => fc.assert(fc.property(...args), { numRuns, seed: 16 })
const sum = (list, read) => list.reduce((total, item) => total + (read(item) ?? 0), 0)

const player = fc.nat(1)
const index = fc.nat(40)
const factor = fc.constantFrom(0, 0.3, 1, 1.5, 7)
const command = (weight, name, ...args) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...args),
})
const commands = fc.array(
  fc.oneof(
    command(
      12,
      'enqueue',
      index,
      index,
      fc.constantFrom(1, 1, 2, 3),
      fc.constantFrom(undefined, undefined, 0, 777),
    ),
    command(8, 'advance', fc.oneof(fc.nat(3000), fc.nat(40_000))),
    command(
      3,
      'construct',
      player,
      fc.constantFrom('mill', 'mine', 'barn', 'radar', 'house', 'academy'),
    ),
    command(3, 'move', index, fc.nat(2)),
    command(2, 'release', index),
    command(2, 'cancelItem', index),
    command(1, 'remove', index),
    command(2, 'transfer', index, player),
    command(1, 'pause', index, fc.boolean()),
    command(1, 'setSpeed', index, factor),
    command(2, 'setRepeat', index, fc.boolean()),
    command(
      3,
      'modify',
      index,
      fc.constantFrom('speed', 'cost', 'yields'),
      factor,
      fc.nat(3),
      fc.option(fc.nat(9000), { nil: undefined }),
    ),
    command(1, 'grant', player, fc.constantFrom('wood', 'iron'), fc.nat(500)),
  ),
  { minLength: 20, maxLength: 90, size: 'max' },
)

/** A game that plays {@link commands}, and places some buildings from inside a listener. */
function randomGame(setUp, options = {}) {
  const refundRates = { construct: 1, upgrade: 1 }
  const all = setUp({
    funds: 400,
    rules: { queueAhead: true, cancelUnmet: true, refundRates },
    ...options,
  })
  const { production, economy, game } = all
  const pick = (list, i) => list[i % list.length] ?? 'nobody'
  const holders = () =>
    [0, 1].flatMap((owner) => [
      ...production.entities(owner).map(({ id }) => id),
      production.sharedQueue(owner, 'infantry'),
    ])
  const offers = (id) => {
    const unit = catalog.units[production.view(id).type] ?? { trains: ['rifleman', 'sniper'] }
    return [...(unit.trains ?? []), ...(unit.researches ?? []), ...(unit.upgradesTo ?? [])]
  }
  const producer = (i) =>
    pick(
      holders().filter((id) => offers(id).length > 0),
      i,
    )
  const items = () => holders().flatMap((id) => production.view(id).items)
  const prices = new Map()
  const note = (result) => result.ok && prices.set(result.id, result.cost)
  const actions = {
    enqueue(i, choice, count, time) {
      const type = pick(offers(producer(i)), choice)
      const isTrained = catalog.units[type]?.foodUsed > 0
      note(production.enqueue(producer(i), type, { count: isTrained ? count : 1, price: { time } }))
    },
    advance: (ms) => game.advance(ms),
    construct: (owner, type) => note(production.construct(owner, type)),
    move: (i, slot) => production.move(pick(items(), i).id ?? 'nobody', slot),
    release: (i) =>
      production.release(
        pick(
          items().filter(({ state }) => state === 'ready'),
          i,
        ).id ?? 'nobody',
      ),
    cancelItem: (i) => production.cancelItem(pick(items(), i).id ?? 'nobody'),
    remove: (i) => production.remove(pick(holders(), i)),
    transfer: (i, owner) => production.transfer(pick(holders(), i), owner),
    pause: (i, paused) => production[paused ? 'pause' : 'resume'](producer(i)),
    setSpeed: (i, speed) => production.setSpeed(producer(i), speed),
    setRepeat: (i, repeat) => production.setRepeat(producer(i), repeat),
    modify(i, field, value, scope, duration) {
      const id = pick(holders(), i)
      const narrowed = [
        {},
        { producer: id },
        { types: ['foot', 'mill'] },
        { types: ['field', 'dog'] },
      ][scope]
      production.modifiers.set(i % 4, {
        owner: production.view(id).owner,
        [field]: value,
        duration,
        ...narrowed,
      })
    },
    grant: (owner, resource, amount) => economy.grant(owner, resource, amount),
  }
  production.on('ready', ({ id, owner }) => owner === 1 && production.release(id))
  for (const owner of [0, 1]) {
    const types = ['camp', 'kennel', 'barracks', 'academy', 'yard', 'radar', 'mill']
    all.add(owner, ...types.map((type) => `${type}-${owner}`))
  }
  const views = () => holders().map((id) => production.view(id))
  const outcome = () => [all.state(), all.events, views()]
  return {
    ...all,
    prices,
    items,
    views,
    outcome,
    play: ([name, ...args]) => actions[name](...args),
  }
}

describe.each([workshop, progressive])('under %o', (setUp) => {
  it.each([false, true])(
    'one long step equals many short ones, through saves (production first: %s)',
    (productionFirst) => {
      holds(commands, fc.integer({ min: 2, max: 7 }), (sequence, pieces) => {
        const long = randomGame(setUp, { productionFirst })
        const short = randomGame(setUp, { productionFirst })
        for (const command of sequence) {
          const [name, ms] = command
          long.play(command)
          if (name !== 'advance') short.play(command)
          else {
            for (let i = 0; i < pieces; i++) {
              short.game.advance(Math.floor((ms + i) / pieces))
              if (i === 0) short.game.restore(JSON.parse(short.state()))
              else short.views()
            }
          }
        }
        expect(short.outcome()).toEqual(long.outcome())
      })
    },
  )

  it('a finished job cost exactly its price, and no money or food is made or lost', () => {
    // Without income, stores or losses, every unit of money is in a balance or in something made.
    const plain = JSON.parse(
      JSON.stringify(catalog, (key, value) => (/yields|stores/.test(key) ? undefined : value)),
    )
    holds(commands, (sequence) => {
      const all = randomGame(setUp, { catalog: plain, economyRules: { storage: {} } })
      const { production, events, prices, items, money, food } = all
      const played = sequence.filter(([name]) => name !== 'remove')
      played.forEach(all.play)
      for (let [item] = items(); item; [item] = items()) production.cancelItem(item.id)
      const completed = events.filter(({ name }) => name === 'completed')
      for (const [column, resource] of ['wood', 'iron'].entries()) {
        const paidFor = (list) => sum(list, ({ paid }) => paid[resource])
        for (const [id, units] of groupByJob(completed))
          if (prices.has(id)) expect(paidFor(units)).toBe(prices.get(id)[resource] ?? 0)
        const granted = sum(played, ([name, , kind, amount]) =>
          name === 'grant' && kind === resource ? amount : 0,
        )
        expect(money(0)[column] + money(1)[column] + paidFor(completed)).toBe(800 + granted)
      }
      for (const owner of [0, 1])
        expect(food(owner)).toBe(
          sum(production.entities(owner), ({ type }) => catalog.units[type].foodUsed),
        )
    })
  })
})

function groupByJob(events) {
  const ids = new Set(events.map(({ job }) => job))
  return [...ids].map((id) => [id, events.filter(({ job }) => job === id)])
}

it('pays and finishes as a simulation with tiny ticks does', () => {
  const job = fc.record({
    wood: fc.integer({ min: 1, max: 200 }),
    time: fc.integer({ min: 500, max: 6000 }),
  })
  const queues = fc.array(fc.array(job, { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
  })
  holds(queues, fc.nat(150), fc.constantFrom(0.5, 2), (orders, funds, boost) => {
    const { production, game, add, order, events } = progressive({ funds })
    add(0, 'mill', 'mill-2')
    for (const [queue, jobs] of orders.entries()) {
      add(0, `camp-${queue}`)
      for (const [slot, { wood, time }] of jobs.entries())
        order(`camp-${queue}`, 'spear', `${queue} ${slot}`, { price: { cost: { wood }, time } })
      production.setLimit(0, 'spear', Infinity)
    }
    production.modifiers.set('boost', {
      owner: 0,
      producer: 'camp-0',
      speed: boost,
      duration: 2000,
    })
    game.advance(200_000)

    const tick = 0.5
    const left = orders.map((jobs, queue) =>
      jobs.map((given, slot) => ({ ...given, queue, slot, done: 0 })),
    )
    for (let now = 0, balance = funds; left.some((jobs) => jobs.length > 0); now += tick) {
      const heads = left.flatMap((jobs) => jobs[0] ?? [])
      const step = ({ queue, time }) => (tick * (queue === 0 && now < 2000 ? boost : 1)) / time
      const wanted = sum(heads, (head) => head.wood * step(head))
      balance += 0.02 * tick
      const pace = Math.min(1, balance / wanted)
      balance -= wanted * pace
      for (const head of heads) {
        head.done += step(head) * pace
        if (head.done < 1) continue
        left[head.queue].shift()
        const event = events.find(
          ({ name, id }) => name === 'completed' && id === `${head.queue} ${head.slot}`,
        )
        expect(Math.abs(event.time - now)).toBeLessThan(25)
      }
    }
  })
})
