import type { EntityId } from '@rtskit/common/host'

export function queueId(player: number, name: string): string {
  return `queue:${player}:${name}`
}

/** Returns `undefined` if the id does not have the form of a shared queue's. */
export function parseQueueId(id: EntityId): { player: number; name: string } | undefined {
  const match = typeof id === 'string' && /^queue:(0|[1-9]\d{0,14}):(.*)$/s.exec(id)
  return match ? { player: Number(match[1]), name: match[2] as string } : undefined
}
