import { type EntityId, type JobEvent, Production, type Treasury } from '@rtskit/production-queue'
import { catalog, data, type Resource } from './content'

/** One of the productions that share the economy, and what the host believes about it. */
export interface Side {
  readonly production: Production<Resource>
  beliefs: {
    /** Entities and sites that may be alive. */
    ids: EntityId[]
    /** Who paid for each unfinished site, by id. A refund goes there even if its owner changes. */
    readonly payers: Record<EntityId, number>
  }
}

export function createSide(treasury: Treasury<Resource>): Side {
  const production = new Production({
    treasury,
    catalog,
    rules: data.productionRules(),
    canExit: ({ time }) => Math.floor(time / 700) % 9 !== 0,
  })
  return { production, beliefs: { ids: [], payers: {} } }
}

export function remember({ beliefs }: Side, id: EntityId): void {
  if (!beliefs.ids.includes(id)) beliefs.ids.push(id)
}

/** Forgets a job that has ended, and returns who paid for it. */
export function takePayer({ beliefs: { payers } }: Side, { id, kind, owner }: JobEvent): number {
  if (kind !== 'construct') return owner
  const payer = payers[id] as number
  delete payers[id]
  return payer
}
