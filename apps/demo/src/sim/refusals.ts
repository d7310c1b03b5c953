import type { BlockedEvent, Refusal } from '@rtskit/production-queue'
import { errorKey } from '@rtskit/production-queue/hud'
import { nameOf } from './content'
import type { World } from './world'

const plainReasons: Readonly<Record<string, string>> = {
  limit: 'You can have no more of those.',
  busy: 'That building is busy.',
  'queue-full': 'The queue is full.',
}

/** Why an order was refused, or why the first job in a queue is waiting. */
export function refusalText({ content }: World, refusal: Refusal | BlockedEvent): string {
  if (refusal.reason === 'requirements') {
    return `Requires ${refusal.missing.map(({ type }) => nameOf(content, type)).join(' and ')}.`
  }
  return (
    content.strings[errorKey(refusal) ?? ''] ??
    plainReasons[refusal.reason] ??
    'That cannot be made here.'
  )
}
