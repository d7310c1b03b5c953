import { reject } from '../checks'

/** The host's own id for a unit or building. `1` and `'1'` are different entities. */
export type EntityId = number | string

export function isEntityId(value: unknown): value is EntityId {
  return typeof value === 'string' || Number.isFinite(value)
}

export function checkEntityId(value: unknown, name: string): asserts value is EntityId {
  if (!isEntityId(value)) reject(name, 'a string or a finite number', value)
}
