import fc from 'fast-check'
import { expect, it } from 'vitest'
import { commands, randomGame } from './commands'
import { catalog, emptyGame } from './setup'

const numRuns = Number(process.env.RUNS ?? 60)
const holds = (...args) => fc.assert(fc.property(...args), { numRuns })
const sum = (list, read) => list.reduce((total, item) => total + (read(item) ?? 0), 0)

it('conserves resources, and ends each job once', () => {
  holds(commands, (sequence) => {
    const { production, play, events, sales, spent } = randomGame()
    sequence.forEach(play)
    const open = new Map()
    const flows = sales.map(({ owner, gold = 0, lumber = 0 }) => [owner, -gold, -lumber])
    for (const event of events) {
      const { name, id, owner, paid, refund } = event
      expect(open.has(id)).toBe(name !== 'queued')
      if (name === 'queued') {
        open.set(id, event)
        flows.push([owner, paid.gold, paid.lumber])
      } else if (name === 'cancelled') {
        const { gold = 0, lumber = 0 } = refund
        expect(gold).toBeLessThanOrEqual(open.get(id).paid.gold ?? 0)
        flows.push([open.get(id).owner, -gold, -lumber])
      }
      if (name === 'cancelled' || name === 'completed') open.delete(id)
    }
    expect(new Set(production.snapshot().jobs.ids)).toEqual(new Set(open.keys()))
    for (const player of [0, 1]) {
      const own = flows.filter(([owner]) => owner === player)
      expect(spent(player)).toEqual([1, 2].map((column) => sum(own, (flow) => flow[column])))
    }
  })
})

/** What an entity should eat and make, worked out from its view. */
function foodOf({ type, items: [head], startsAt, endsAt }) {
  const { foodUsed = 0, foodMade = 0 } = catalog.units[type]
  if (head?.kind === 'construct') return { used: foodUsed, made: 0 }
  const next = (startsAt !== endsAt && catalog.units[head.type]?.foodUsed) || 0
  return {
    used: head?.kind === 'upgrade' ? Math.max(foodUsed, next) : foodUsed + next,
    made: foodMade,
  }
}

it("keeps the bar's food, and every count, equal to the sum over entities", () => {
  holds(commands, (sequence) => {
    const { production, economy, play } = randomGame()
    for (const command of sequence) {
      play(command)
      const ledger = economy.snapshot().food
      const views = production.snapshot().entities.ids.flatMap((id) => production.view(id) ?? [])
      for (const player of [0, 1]) {
        const own = views.filter(({ owner }) => owner === player)
        const army = ledger.used[ledger.ids.indexOf(`army-${player}`)] ?? 0
        const { used, made } = economy.view(player).food
        const live = own.filter(({ items }) => items[0]?.kind !== 'construct')
        const counted = sum(Object.keys(catalog.units), (type) => production.count(player, type))
        expect([used - army, made, counted]).toEqual([
          sum(own, (view) => foodOf(view).used),
          sum(own, (view) => foodOf(view).made),
          live.length,
        ])
      }
    }
  })
})

it('does the same in one long step as in many short ones', () => {
  holds(commands, fc.integer({ min: 2, max: 60 }), (sequence, pieces) => {
    const [long, short] = [randomGame(), randomGame()]
    for (const command of sequence) {
      const [name, ms] = command
      long.play(command)
      if (name !== 'advance') short.play(command)
      else for (let i = 0; i < pieces; i++) short.production.advance(ms / pieces)
    }
    // What is left over of a microsecond may differ in its last bits.
    const outcome = ({ production, economy, events }) =>
      JSON.stringify([
        { ...production.snapshot(), clock: production.now },
        economy.snapshot(),
        events,
      ])
    expect(outcome(short)).toBe(outcome(long))
  })
})

it('goes on after a save and a restore as if it had never saved', () => {
  holds(commands, fc.integer({ min: 1, max: 20 }), (sequence, interval) => {
    const [plain, saving] = [randomGame(), randomGame()]
    sequence.forEach((command, i) => {
      if (i % interval === 0) {
        const saved = saving.state()
        const heardSoFar = saving.events.length
        // A future that is then rolled back.
        sequence.slice(0, 3).forEach(saving.play)
        saving.events.length = heardSoFar
        const [production, economy] = JSON.parse(saved)
        saving.economy.restore(economy)
        saving.production.restore(production)
        expect(saving.state()).toBe(saved)
      }
      plain.play(command)
      saving.play(command)
    })
    expect(saving.state()).toBe(plain.state())
    expect(JSON.stringify(saving.events)).toBe(JSON.stringify(plain.events))
  })
})

it('tells events in order of time, and leaves nothing overdue', () => {
  holds(commands, (sequence) => {
    const { production, play, events } = randomGame()
    sequence.forEach(play)
    const times = events.map(({ time }) => time)
    expect(times).toEqual(times.toSorted((a, b) => a - b))
    for (const id of production.snapshot().queues.ids) {
      const { state, endsAt } = production.view(id)
      if (state === 'working') expect(endsAt).toBeGreaterThanOrEqual(production.now)
    }
  })
})

it('ends the jobs of many producers by deadline, and ties in order of starting', () => {
  const action = fc.tuple(fc.nat(11), fc.constantFrom(1, 1, 1, 2, 0.5), fc.nat(2))
  holds(fc.array(action, { maxLength: 100, size: 'max' }), (actions) => {
    const units = { yard: { trains: ['cart'] }, cart: { time: 8 } }
    const { production, add, events } = emptyGame({ catalog: { units } })
    const expected = new Map()
    for (const [id, [yard, speed, wait]] of actions.entries()) {
      const producer = `yard-${yard}`
      add(0, producer)
      const [head] = production.view(producer).items
      if (head && production.cancelItem(head.id)) expected.delete(head.id)
      production.setSpeed(producer, speed)
      production.enqueue(producer, 'cart', { id })
      expected.set(id, production.now + 8 / speed)
      production.advance(wait)
    }
    production.advance(16)
    const completed = events.filter(({ name }) => name === 'completed')
    expect(completed.map(({ id, time }) => [id, time])).toEqual(
      [...expected].sort((a, b) => a[1] - b[1]),
    )
  })
})
