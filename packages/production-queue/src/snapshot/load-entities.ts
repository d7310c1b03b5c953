import type { EntityId } from '@rtskit/common/host'
import { recordUpgrade, setStatus } from '../entities/entity'
import type { Loading } from './loading'

/** The keys that differ from their entities' ids. No two entities may have the same key. */
function readKeys(loading: Loading): Map<EntityId, EntityId> | undefined {
  const { keys: saved, entities } = loading.snapshot
  if (saved.ids.length === 0) return undefined
  const keys = new Map(saved.ids.map((id, row) => [id, saved.keys[row] as EntityId]))
  const taken = new Set(entities.ids.filter((id) => !keys.has(id)))
  saved.keys.forEach((key, row) => {
    if (taken.has(key)) loading.refuse('keys', 'keys', row, 'a new key')
    taken.add(key)
  })
  return keys
}

/** Every entity starts as live. The list of fallen heroes, and later the jobs, change that. */
export function loadEntities(loading: Loading): void {
  const {
    snapshot,
    state: { players, entities },
  } = loading
  const { ids, owners, types, paid } = snapshot.entities
  const keys = readKeys(loading)
  ids.forEach((id, row) => {
    const player = players.at(owners[row] as number)
    const type = loading.tech('entities', row, types[row], 'unit')
    const cost = loading.cost('entities', 'paid', row, paid[row])
    entities.create(id, player, type, 'live', cost, keys?.get(id) ?? id)
    if (entities.hasReusedId) loading.refuse('entities', 'ids', row, 'a new id')
  })
  // Each key must belong to an entity.
  for (const row of snapshot.keys.ids.keys()) loading.entity('keys', row)

  snapshot.earlier.types.forEach((name, row) => {
    const entity = loading.entity('earlier', row)
    const type = loading.tech('earlier', row, name, 'unit')
    if (entity.earlierTypes?.includes(type)) loading.refuse('earlier', 'types', row, 'a new type')
    recordUpgrade(entity, type, entity.type)
  })
  for (const row of snapshot.fallen.ids.keys()) {
    const entity = loading.entity('fallen', row)
    if (entity.status !== 'live' || !entity.type.hero)
      loading.refuse('fallen', 'ids', row, 'a new hero')
    setStatus(entity, 'fallen')
  }
}
