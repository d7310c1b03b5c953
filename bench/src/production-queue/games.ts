import { type EntityId, Production, type Treasury } from '@rtskit/production-queue'
import { type Contender, compare, counted } from '../harness'
import { catalog, players, troop } from './content'
import { Polling } from './polling'

/** The methods that `Production` and the baseline both have. */
export interface Game {
  add(id: EntityId, entity: { owner: number; type: string }): void
  remove(id: EntityId): boolean
  transfer(id: EntityId, owner: number): unknown
  count(owner: number, type: string): number
  check(id: EntityId, type: string): { readonly ok: boolean }
  enqueue(id: EntityId, type: string): { readonly ok: boolean }
  cancel(id: EntityId, slot: number): boolean
  setSpeed(id: EntityId, speed: number): unknown
  view(id: EntityId): unknown
  advance(ms: number): void
  snapshot(): unknown
  restore(snapshot: unknown): void
  on(event: 'completed', listener: (job: Completion) => void): unknown
}

interface Completion {
  readonly id: EntityId
  readonly type: string
  readonly producer: EntityId | undefined
}

export function ours(treasury: Treasury): Production {
  return new Production({ treasury, catalog })
}

export function order(game: Game, producer: EntityId, type: string): void {
  if (!game.enqueue(producer, type).ok) throw new Error(`${producer} refused to train ${type}`)
}

/** Gives each player food and a smithy, and adds barracks numbered from 0 with `depth` orders. */
export function populate<Kind extends Game>(game: Kind, producers: number, depth: number): Kind {
  for (let owner = 0; owner < players; owner++) {
    game.add(`hall-${owner}`, { owner, type: 'hall' })
    game.add(`smithy-${owner}`, { owner, type: 'hbla' })
  }
  for (let id = 0; id < producers; id++) {
    game.add(id, { owner: id % players, type: 'hbar' })
    for (let slot = 0; slot < depth; slot++) order(game, id, troop(id + slot))
  }
  return game
}

export function sized(name: string, size: number, unit = 'producers'): string {
  return `${name}, ${counted(size, unit)}`
}

/** Times one scenario on ours and on the polling baseline, each with a treasury of its own. */
export function race(
  name: string,
  operations: number,
  createTreasury: () => Treasury,
  scenario: (game: Game) => Contender | (() => unknown),
): number[] {
  const contenders = {
    ours: scenario(ours(createTreasury())),
    polling: scenario(new Polling(createTreasury())),
  }
  return compare({ name, operations, contenders })
}
