import type { EntityId } from '@rtskit/common/host'
import { recordUpgrade, setStatus } from '../entities/entity'
import type { Loading } from './loading'

/** Each key must belong to an entity or a job, and no two of those may have the same key. */
function checkKeys(loading: Loading): void {
  const { keys, entities, jobs } = loading.snapshot
  if (keys.ids.length === 0) return
  const ids = new Set([...entities.ids, ...jobs.ids])
  const taken = new Set(entities.ids.filter((id) => !loading.keys.has(id)))
  keys.keys.forEach((key, row) => {
    if (!ids.has(keys.ids[row] as EntityId))
      loading.refuse('keys', 'ids', row, 'an entity or a job')
    if (taken.has(key)) loading.refuse('keys', 'keys', row, 'a new key')
    taken.add(key)
  })
}

/** Every entity starts as live. The list of fallen heroes, and later the jobs, change that. */
export function loadEntities(loading: Loading): void {
  const {
    snapshot,
    state: { players, entities },
  } = loading
  const { ids, owners, types, paid } = snapshot.entities
  const keys = loading.keys.size > 0 ? loading.keys : undefined
  checkKeys(loading)
  ids.forEach((id, row) => {
    const player = players.at(owners[row] as number)
    const type = loading.tech('entities', row, types[row], 'unit')
    const cost = loading.cost('entities', 'paid', row, paid[row])
    entities.create(id, player, type, 'live', cost, keys?.get(id) ?? id)
    if (entities.hasReusedId) loading.refuse('entities', 'ids', row, 'a new id')
  })

  snapshot.earlier.types.forEach((name, row) => {
    const entity = loading.entity('earlier', row)
    const type = loading.tech('earlier', row, name, 'unit')
    if (!type.isDropped) recordUpgrade(entity, type, entity.type)
  })
  for (const row of snapshot.fallen.ids.keys()) {
    const entity = loading.entity('fallen', row)
    if (entity.status !== 'live' || !entity.type.hero)
      loading.refuse('fallen', 'ids', row, 'a new hero')
    setStatus(entity, 'fallen')
  }
}
