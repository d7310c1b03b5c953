// Compiled by ../types.test.ts, never run.
import { Economy, frozenThrone } from '@rtskit/economy'
import { expectTypeOf } from 'vitest'
import {
  type Catalog,
  type EntityId,
  type JobEvent,
  type Json,
  Production,
  progressAt,
  type QueueView,
  warcraftRules,
} from '../../src'
import { CommandCards, commandState, errorKey } from '../../src/hud'
import { createNatives } from '../../src/jass'

const treasury = new Economy({ players: 2, rules: frozenThrone })

// Names are inferred from a literal, and its own fields keep their types.
const production = new Production({
  treasury,
  rules: warcraftRules,
  catalog: {
    units: {
      hall: { trains: ['tank'], researches: ['armour'], hp: 500 },
      tank: { cost: { gold: 75 }, time: 1000, icon: 'tank.png' },
      rock: { hp: 9 },
    },
    research: { armour: { levels: [{ cost: { lumber: 5 }, bonus: 2 }] } },
    groups: { army: { types: ['tank'] } },
  },
  createId: ({ type }) => {
    expectTypeOf(type).toEqualTypeOf<'hall' | 'tank' | 'rock'>()
    return 1
  },
  canExit: ({ producer }) => producer.toString() !== 'walled-in',
})
expectTypeOf(production.catalog.units.hall.hp).toEqualTypeOf<number>()
expectTypeOf(production.catalog.units.tank.icon).toEqualTypeOf<string>()
production.add('any id', { owner: 0, type: 'hall' })
production.enqueue(1, 'armour')
production.count(0, 'army')
// @ts-expect-error A misspelt unit.
production.enqueue('hall', 'tnak')
// @ts-expect-error A group cannot be ordered.
production.check('hall', 'army')
// @ts-expect-error A research is not a unit.
production.construct(0, 'armour')
// @ts-expect-error A unit is not a research.
production.researchLevel(0, 'tank')
// @ts-expect-error A misspelt unit.
production.add(1, { owner: 0, type: 'hal' })
// @ts-expect-error A snapshot's layout is private.
production.snapshot().entities

// An event is a union by kind.
production.on('completed', (job) => {
  if (job.kind === 'research') {
    expectTypeOf(job.type).toEqualTypeOf<'armour'>()
    expectTypeOf(job.level).toEqualTypeOf<number>()
  } else if (job.kind === 'train') {
    expectTypeOf(job.type).toEqualTypeOf<'hall' | 'tank' | 'rock'>()
    expectTypeOf(job.producer).toEqualTypeOf<EntityId>()
    expectTypeOf(job.tag).toEqualTypeOf<Json | undefined>()
  }
})

// What is typed by a catalog still fits wherever the plain types are asked for.
export const plain: Production = production
export const withResources: Production<'gold' | 'lumber'> = production
export const view: QueueView | undefined = production.view(1)
production.on('queued', (job: JobEvent) => job.type)
production.on('blocked', errorKey)
progressAt(production.view(1), 0)
commandState(production.check(1, 'tank'))
createNatives({ production })
expectTypeOf(new CommandCards(production).view(1)?.type).toEqualTypeOf<
  'hall' | 'tank' | 'rock' | undefined
>()

// A catalog whose type lists no names takes any string.
declare const loaded: Catalog
declare const anyName: string
const loose = new Production({ treasury, catalog: loaded })
loose.enqueue(1, anyName)
loose.researchLevel(0, anyName)

// Mistakes in a catalog.
// @ts-expect-error A misspelt resource.
new Production({ treasury, catalog: { units: { imp: { cost: { gold: 1, glod: 1 } } } } })
new Production({
  treasury,
  // @ts-expect-error A misspelt resource in a research.
  catalog: { units: {}, research: { ink: { levels: [{ cost: { glod: 1 } }] } } },
})
// @ts-expect-error A field of ours with the wrong type.
new Production({ treasury, catalog: { units: { imp: { time: 'long' } } } })
// @ts-expect-error A misspelt resource.
export const misspelt = { units: { imp: { cost: { gold: 1, glod: 1 } } } } satisfies Catalog<'gold'>

// Ids and tags can be typed, and a tag can be an interface.
interface Rally {
  readonly at: { x: number; y: number }
  readonly label?: string
}
const catalog = {
  units: { hall: { trains: ['tank'], hp: 500 }, tank: { cost: { gold: 75 } } },
} satisfies Catalog<'gold'>
const typed = new Production<'gold' | 'lumber', typeof catalog, number, Rally>({
  treasury,
  catalog,
  createId: () => 1,
})
declare const rally: Rally
typed.enqueue(1, 'tank', { tag: rally })
typed.on('change', (producer) => expectTypeOf(producer).toEqualTypeOf<number | undefined>())
typed.on('cancelled', (job) => {
  expectTypeOf(job.tag).toEqualTypeOf<Rally | undefined>()
  if (job.kind === 'train') expectTypeOf(job.id).toEqualTypeOf<number>()
  if (job.kind === 'upgrade') expectTypeOf(job.id).toEqualTypeOf<number | `job-${number}`>()
})
new CommandCards(typed, { levelOf: (hero) => hero + 1 })
createNatives({ production: typed })
// @ts-expect-error Ids are numbers.
typed.remove('hall')
// @ts-expect-error The tag lacks a field.
typed.enqueue(1, 'tank', { tag: {} })
// @ts-expect-error The default ids are strings, so numbers need a `createId`.
new Production<string, Catalog, number>({ treasury, catalog })
// @ts-expect-error A function cannot be saved.
export type Unsaveable = Production<string, Catalog, number, { run(): void }>
