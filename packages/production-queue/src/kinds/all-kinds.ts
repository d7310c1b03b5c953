import type { Offer, Tech } from '../catalog/tech'
import type { Entity, Order } from '../state/records'
import { construct } from './construct'
import type { Kind } from './kind'
import type { EnqueuedKind, JobKind } from './kind-names'
import { quoteResearch, research } from './research'
import { revive } from './revive'
import { quoteTraining, train } from './train'
import { quoteUpgrade, upgrade } from './upgrade'

/** Each kind of job, by its name. */
export const kinds: Readonly<Record<JobKind, Kind>> = {
  train,
  research,
  upgrade,
  construct,
  revive,
}

type Quote = (producer: Entity, offer: Offer, queueAhead: boolean) => Order

const quotes: Readonly<Record<EnqueuedKind, Quote>> = {
  train: quoteTraining,
  research: quoteResearch,
  upgrade: quoteUpgrade,
}

/** The order that `enqueue` would place, or `undefined` if the producer does not offer the tech. */
export function quoteEnqueued(
  producer: Entity | undefined,
  tech: Tech,
  queueAhead = false,
): Order | undefined {
  if (producer?.status !== 'live') return undefined
  const offer = producer.type.offers.get(tech)
  return offer && quotes[offer.kind](producer, offer, queueAhead)
}
