import type { Cost, EntityId, Treasury, UnitDefinition } from '@rtskit/production-queue'
import { EventEmitter } from 'eventemitter3'
import { catalog } from './content'

interface Item {
  readonly id: string
  readonly type: string
  readonly paid: Cost
}

interface Unit {
  readonly id: EntityId
  owner: number
  readonly type: string
}

interface Producer extends Unit {
  readonly items: Item[]
  /** Milliseconds of work, kept on the producer so that the frame's loop reads nothing else. */
  left: number
  state: 'idle' | 'working' | 'food-blocked'
  speed: number
}

type Outcome = { readonly ok: true; readonly id: string } | { readonly ok: false }

interface Saved {
  readonly units: Unit[]
  readonly counts: Record<string, number>[]
  readonly lastId: number
}

function isProducer(unit: Unit): unit is Producer {
  return 'items' in unit
}

/** Copies only what can change, and checks nothing. */
function copy({ units, counts, lastId }: Saved): Saved {
  return {
    units: units.map((unit) =>
      isProducer(unit) ? { ...unit, items: [...unit.items] } : { ...unit },
    ),
    counts: counts.map((count) => ({ ...count })),
    lastId,
  }
}

function definition(type: string): UnitDefinition {
  return catalog.units[type] as UnitDefinition
}

/**
 * The training queue that a game would write for itself: every producer is visited each frame.
 * It pays, reserves food and checks requirements, but has no limits, input checks or other jobs.
 */
export class Polling extends EventEmitter {
  readonly #treasury: Treasury
  #units = new Map<EntityId, Unit>()
  #producers: Producer[] = []
  #counts: Record<string, number>[] = []
  #lastId = 0

  constructor(treasury: Treasury) {
    super()
    this.#treasury = treasury
  }

  add(id: EntityId, { owner, type }: { owner: number; type: string }): void {
    const { trains, foodUsed = 0, foodMade = 0 } = definition(type)
    if (trains) {
      const producer: Producer = { id, owner, type, items: [], left: 0, state: 'idle', speed: 1 }
      this.#producers.push(producer)
      this.#enter(producer)
    } else {
      this.#enter({ id, owner, type })
    }
    this.#treasury.food?.set(id, { owner, used: foodUsed, made: foodMade })
  }

  /** For units that produce nothing. */
  remove(id: EntityId): boolean {
    const unit = this.#units.get(id)
    if (!unit) return false
    this.#units.delete(id)
    this.#count(unit, -1)
    this.#treasury.food?.clear(id)
    return true
  }

  transfer(id: EntityId, owner: number): void {
    const unit = this.#units.get(id) as Unit
    const { foodUsed = 0, foodMade = 0 } = definition(unit.type)
    this.#count(unit, -1)
    unit.owner = owner
    this.#count(unit, 1)
    this.#treasury.food?.set(id, { owner, used: foodUsed, made: foodMade })
  }

  count(owner: number, type: string): number {
    return this.#counts[owner]?.[type] ?? 0
  }

  check(id: EntityId, type: string): { ok: boolean } {
    const producer = this.#units.get(id) as Producer
    const { owner } = producer
    const { cost = {}, foodUsed = 0, requires = [] } = definition(type)
    const ok =
      !!definition(producer.type).trains?.includes(type) &&
      requires.every((name) => this.count(owner, name as string) > 0) &&
      producer.items.length < 7 &&
      !this.#treasury.shortage(owner, cost) &&
      !this.#treasury.food?.shortage(owner, foodUsed)
    return { ok }
  }

  enqueue(id: EntityId, type: string): Outcome {
    if (!this.check(id, type).ok) return { ok: false }
    const producer = this.#units.get(id) as Producer
    const item = { id: `job-${++this.#lastId}`, type, paid: definition(type).cost ?? {} }
    this.#treasury.charge(producer.owner, item.paid)
    this.emit('queued', item)
    if (producer.items.push(item) === 1) this.#start(producer)
    return { ok: true, id: item.id }
  }

  cancel(id: EntityId, slot: number): boolean {
    const producer = this.#units.get(id) as Producer
    const [item] = producer.items.splice(slot, 1)
    if (!item) return false
    this.#treasury.refund(producer.owner, item.paid)
    this.emit('cancelled', item)
    if (slot === 0) {
      this.#treasury.food?.clear(item.id)
      this.#start(producer)
    }
    return true
  }

  setSpeed(id: EntityId, speed: number): void {
    const producer = this.#units.get(id) as Producer
    producer.speed = speed
  }

  view(id: EntityId): object {
    const { state, left, items } = this.#units.get(id) as Producer
    return { state, left, items: items.map(({ id, type }) => ({ id, type })) }
  }

  advance(ms: number): void {
    for (const producer of this.#producers) {
      if (producer.state === 'working') {
        producer.left -= ms * producer.speed
        if (producer.left <= 0) this.#complete(producer)
      } else if (producer.state === 'food-blocked') {
        this.#start(producer)
      }
    }
  }

  snapshot(): unknown {
    return copy({ units: [...this.#units.values()], counts: this.#counts, lastId: this.#lastId })
  }

  restore(snapshot: unknown): void {
    const { units, counts, lastId } = copy(snapshot as Saved)
    this.#units = new Map()
    for (const unit of units) this.#units.set(unit.id, unit)
    this.#producers = units.filter(isProducer)
    this.#counts = counts
    this.#lastId = lastId
  }

  #enter(unit: Unit): void {
    this.#units.set(unit.id, unit)
    this.#count(unit, 1)
  }

  #count({ owner, type }: Unit, sign: number): void {
    this.#counts[owner] ??= {}
    this.#counts[owner][type] = this.count(owner, type) + sign
  }

  #start(producer: Producer): void {
    const { owner, items } = producer
    const item = items[0]
    producer.state = item ? 'food-blocked' : 'idle'
    if (!item) return
    const { foodUsed = 0, time = 0 } = definition(item.type)
    if (this.#treasury.food?.shortage(owner, foodUsed)) return
    this.#treasury.food?.set(item.id, { owner, used: foodUsed, made: 0 })
    producer.state = 'working'
    producer.left = time
    this.emit('started', item)
  }

  #complete(producer: Producer): void {
    const { id, type } = producer.items.shift() as Item
    this.#enter({ id, owner: producer.owner, type })
    this.#start(producer)
    this.emit('completed', { id, type, producer: producer.id })
  }
}
