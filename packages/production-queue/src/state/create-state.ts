import { Clock } from '@rtskit/common/time'
import { EntityFood } from '../entities/entity-food'
import { EntityTable } from '../entities/entity-table'
import { Ids } from '../entities/ids'
import { Lifecycle } from '../entities/lifecycle'
import { Announcer } from '../events/announcer'
import { JobFinisher } from '../jobs/finish-job'
import { Jobs } from '../jobs/jobs'
import type { Setup } from '../options/read-setup'
import { OrderChecker } from '../orders/check-order'
import { OrderPlacer } from '../orders/place-order'
import { OrderReader } from '../orders/read-order'
import { UpFrontPayment } from '../payment/up-front'
import { Players } from '../players/players'
import { FoodWaiting } from '../queues/food-waiting'
import { Scheduler } from '../queues/scheduler'
import { Changes } from '../step/changes'
import { Moments } from '../step/moments'
import { Stepper } from '../step/stepper'
import type { Progress } from './records'

/**
 * The parts that `Production` and its snapshots use. A restore builds a new set of them, so a bad
 * snapshot cannot harm the old one.
 */
export interface ProductionState {
  readonly clock: Clock
  readonly players: Players
  readonly entities: EntityTable
  readonly ids: Ids
  readonly announcer: Announcer
  readonly scheduler: Scheduler
  readonly jobs: Jobs
  readonly lifecycle: Lifecycle
  readonly reader: OrderReader
  readonly checker: OrderChecker
  readonly placer: OrderPlacer
  readonly changes: Changes
  readonly stepper: Stepper
}

/** Makes an empty state. Each part is given only what it uses, and uses only parts above it. */
export function createState(setup: Setup): ProductionState {
  const { tree, rules, treasury, sharing, createId, canExit, events, listeners } = setup
  const clock = new Clock()
  const moments = new Moments()
  const players = new Players(treasury)
  const entities = new EntityTable(sharing)
  const ids = new Ids(entities)
  const foodWaiting = new FoodWaiting<Progress>(treasury)
  const food = new EntityFood(treasury, foodWaiting)
  const payment = new UpFrontPayment(treasury)
  const announcer = new Announcer(events, listeners, clock)

  const scheduler = new Scheduler({ clock, treasury, entities, food, foodWaiting, announcer })
  const jobs = new Jobs({ rules, entities, ids, food, moments, payment, scheduler, announcer })
  const lifecycle = new Lifecycle({ entities, ids, food, jobs, announcer })

  const reader = new OrderReader({ tree, rules, players, entities, ids })
  const checker = new OrderChecker({ rules, treasury, payment })
  const placer = new OrderPlacer({ createId, entities, ids, payment, jobs, scheduler, announcer })

  const changes = new Changes({ events, treasury, sharing, scheduler })
  const finisher = new JobFinisher({
    canExit,
    rules,
    clock,
    jobs,
    scheduler,
    checker,
    placer,
    changes,
    announcer,
  })
  const stepper = new Stepper({
    clock,
    moments,
    treasury,
    foodWaiting,
    scheduler,
    finisher,
    changes,
  })

  return {
    clock,
    players,
    entities,
    ids,
    announcer,
    scheduler,
    jobs,
    lifecycle,
    reader,
    checker,
    placer,
    changes,
    stepper,
  }
}
