import type { EntityId } from '@rtskit/common/host'
import { Clock } from '@rtskit/common/time'
import { EntityFood } from '../entities/entity-food'
import { EntityTable } from '../entities/entity-table'
import { Ids } from '../entities/ids'
import { Lifecycle } from '../entities/lifecycle'
import { Outputs } from '../entities/outputs'
import { Announcer } from '../events/announcer'
import { Dependents } from '../jobs/dependents'
import { JobFinisher } from '../jobs/finish-job'
import { Jobs } from '../jobs/jobs'
import { ModifierChanges } from '../modifiers/modifier-changes'
import { ModifierTable } from '../modifiers/modifier-table'
import type { Setup } from '../options/read-setup'
import { OrderChecker } from '../orders/check-order'
import { OrderPlacer } from '../orders/place-order'
import { OrderReader } from '../orders/read-order'
import { MoneyWatch } from '../payment/money-watch'
import { Payments } from '../payment/payments'
import { Players } from '../players/players'
import { Views } from '../queues/build-view'
import { FoodWaiting } from '../queues/food-waiting'
import { Holders } from '../queues/holders'
import { Scheduler } from '../queues/scheduler'
import { CatalogPatch } from '../snapshot/catalog-patch'
import { Changes } from '../step/changes'
import { Moments } from '../step/moments'
import { Stepper } from '../step/stepper'
import { TreasuryClock } from '../treasury/treasury-clock'
import { listItems } from './linked-list'
import type { Progress } from './records'

/**
 * The parts that `Production` and its snapshots use. A restore builds a new set of them, so a bad
 * snapshot cannot harm the old one.
 */
export interface ProductionState {
  readonly clock: Clock
  readonly treasuryClock: TreasuryClock
  readonly players: Players
  readonly entities: EntityTable
  readonly holders: Holders
  readonly ids: Ids
  readonly modifiers: ModifierTable
  readonly money: MoneyWatch
  readonly payments: Payments
  readonly announcer: Announcer
  readonly views: Views
  readonly scheduler: Scheduler
  readonly modifierChanges: ModifierChanges
  readonly jobs: Jobs
  readonly dependents: Dependents
  readonly lifecycle: Lifecycle
  readonly patch: CatalogPatch
  readonly reader: OrderReader
  readonly checker: OrderChecker
  readonly placer: OrderPlacer
  readonly finisher: JobFinisher
  readonly changes: Changes
  readonly stepper: Stepper
}

/** Makes an empty state. Each part is given only what it uses, and uses only parts above it. */
export function createState(setup: Setup): ProductionState {
  const { tree, rules, treasury, sharing, createId, canExit, events, listeners } = setup
  const clock = new Clock()
  const treasuryClock = new TreasuryClock(clock, treasury, setup.needsTreasuryTime)
  const moments = new Moments()
  const players = new Players(treasury)
  const entities = new EntityTable(sharing)
  const holders = new Holders({ tree, players, entities })
  const ids = new Ids(entities, tree)
  const modifiers = new ModifierTable()
  const foodWaiting = new FoodWaiting<Progress>(treasury)
  const food = new EntityFood(treasury, foodWaiting)
  const outputs = new Outputs(treasury, sharing)
  const money = new MoneyWatch({ clock, treasury, treasuryClock })
  const payments = new Payments({ rules, treasury, sharing, money })
  const announcer = new Announcer(events, listeners, clock)
  const views = new Views({ treasuryClock, money, payments })

  const scheduler = new Scheduler({
    entities,
    food,
    outputs,
    clock,
    treasury,
    foodWaiting,
    money,
    payments,
    announcer,
  })
  const modifierChanges = new ModifierChanges({
    tree,
    clock,
    treasury,
    players,
    holders,
    modifiers,
    outputs,
    scheduler,
    announcer,
  })
  const jobs = new Jobs({
    entities,
    food,
    outputs,
    rules,
    ids,
    moments,
    payments,
    modifiers,
    scheduler,
    announcer,
  })
  const dependents = new Dependents({ rules, outputs, modifierChanges, scheduler, jobs })
  const lifecycle = new Lifecycle({
    entities,
    food,
    outputs,
    ids,
    modifiers,
    payments,
    scheduler,
    jobs,
    dependents,
    announcer,
  })
  const patch = new CatalogPatch({
    entities,
    food,
    outputs,
    players,
    scheduler,
    jobs,
    dependents,
    lifecycle,
    announcer,
  })

  const reader = new OrderReader({ tree, rules, players, entities, holders, ids })
  const checker = new OrderChecker({ rules, treasury, payments })
  const placer = new OrderPlacer({ createId, entities, ids, payments, jobs, scheduler, announcer })

  const changes = new Changes({ events, treasury, sharing, scheduler })
  const finisher = new JobFinisher({
    canExit,
    rules,
    clock,
    treasury,
    payments,
    jobs,
    dependents,
    scheduler,
    checker,
    placer,
    announcer,
  })
  const stepper = new Stepper({
    clock,
    treasuryClock,
    moments,
    foodWaiting,
    money,
    modifiers,
    modifierChanges,
    patch,
    scheduler,
    finisher,
    changes,
  })

  return {
    clock,
    treasuryClock,
    players,
    entities,
    holders,
    ids,
    modifiers,
    money,
    payments,
    announcer,
    views,
    scheduler,
    modifierChanges,
    jobs,
    dependents,
    lifecycle,
    patch,
    reader,
    checker,
    placer,
    finisher,
    changes,
    stepper,
  }
}

/** Every key by which the treasury knows one of this state's entities, payments or researches. */
export function listKeys({ entities, players }: ProductionState): EntityId[] {
  const tallies = players.sorted().flatMap((player) => Object.values(player.tallies))
  const jobs = tallies.flatMap((tally) => listItems(tally.jobs))
  return [...entities.values(), ...tallies, ...jobs].flatMap(({ key }) => key ?? [])
}
