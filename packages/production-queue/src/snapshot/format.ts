import { type Shape, type Snapshot, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import { maxTime } from '@rtskit/common/time'
import { isFood, validFood } from '../catalog/compile'
import { kinds } from '../kinds/all-kinds'
import type { JobKind } from '../kinds/kind-names'
import { isSpeed, validSpeed } from '../queues/queue'
import type { Layout, SavedQueue } from './layout'

/** The whole state of a {@link Production}, as plain data that survives `JSON.stringify`. */
export type ProductionSnapshot = Snapshot<'production'>

type Shapes<Fields> = { readonly [Key in keyof Fields]: Shape<Fields[Key]> }

/** Format 1 had no `keys` or `unsentFood`, and its queues had no `lags`. */
interface Format1 extends Omit<Layout, 'version' | 'keys' | 'unsentFood' | 'queues'> {
  readonly version: 1
  readonly queues: Omit<Layout['queues'], 'lags'>
}

const maxCounter = 2 ** 52

function format1QueueCells(): Shapes<Omit<SavedQueue, 'lags'>> {
  return {
    ids: shape.entityId(),
    phases: shape.oneOf('idle', 'working', 'food-blocked', 'exit-blocked'),
    speeds: shape.custom(validSpeed, isSpeed),
    paused: shape.boolean(),
    repeat: shape.boolean(),
    left: shape.number(0, maxTime * 1000),
    since: shape.whole(),
    retryAt: shape.whole(),
    tickets: shape.whole(),
  }
}

/** The fields that are the same in both formats. */
function sharedFields(): Shapes<Omit<Format1, 'version' | 'queues'>> {
  const id = shape.entityId()
  const whole = shape.whole()
  const name = shape.string()
  const time = shape.number(0, maxTime * 1000)
  return {
    kind: shape.oneOf('production'),
    clock: shape.clock(),
    lastId: shape.whole(0, maxCounter),
    lastTicket: shape.whole(0, maxCounter),
    costs: shape.arrayOf(shape.recordOf(whole)),
    entities: shape.table({ ids: id, owners: whole, types: name, paid: whole }),
    earlier: shape.table({ ids: id, types: name }),
    fallen: shape.table({ ids: id }),
    jobs: shape.table({
      ids: id,
      kinds: shape.oneOf(...(Object.keys(kinds) as JobKind[])),
      types: name,
      producers: shape.orNull(id),
      payers: whole,
      paid: whole,
      times: time,
      levels: whole,
      tags: shape.orNull(shape.tuple(shape.hostData())),
    }),
    techs: shape.table({
      players: whole,
      types: name,
      levels: whole,
      limits: shape.orNull(shape.whole(-1)),
      costs: shape.orNull(whole),
      times: shape.orNull(time),
    }),
  }
}

const format1 = /* @__PURE__ */ new SnapshotFormat<Format1>({
  kind: 'production',
  version: 1,
  shape: () =>
    shape.object<Format1>({
      ...sharedFields(),
      version: shape.oneOf(1),
      queues: shape.table(format1QueueCells()),
    }),
})

function isLag(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value < 1
}

export const format: SnapshotFormat<Layout> = /* @__PURE__ */ new SnapshotFormat<Layout>({
  kind: 'production',
  version: 2,
  shape: () =>
    shape.object<Layout>({
      ...sharedFields(),
      version: shape.oneOf(2),
      unsentFood: shape.table({
        keys: shape.entityId(),
        owners: shape.orNull(shape.whole()),
        used: shape.custom(validFood, isFood),
        made: shape.custom(validFood, isFood),
      }),
      keys: shape.table({ ids: shape.entityId(), keys: shape.string() }),
      queues: shape.table<SavedQueue>({
        ...format1QueueCells(),
        lags: shape.custom('a number from 0 and below 1', isLag),
      }),
    }),
  migrate(earlier) {
    const snapshot = format1.read(earlier)
    const queues = { ...snapshot.queues, lags: snapshot.queues.ids.map(() => 0) }
    const unsentFood = { keys: [], owners: [], used: [], made: [] }
    return { ...snapshot, version: 2, unsentFood, keys: { ids: [], keys: [] }, queues }
  },
})
