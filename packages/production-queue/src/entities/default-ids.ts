import type { EntityId } from '@rtskit/common/host'

const prefix = 'job-'

export function defaultId(number: number): string {
  return prefix + number
}

/** Whether it starts as default ids do. The host may have chosen it all the same. */
export function isLikeDefaultId(id: EntityId): boolean {
  return typeof id === 'string' && id.startsWith(prefix)
}
