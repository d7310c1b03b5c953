import type { EntityId } from '@rtskit/common'
import type { Cost, CountedRequirement } from './catalog/types'

/** Why an order is refused. Of several reasons, the first in this list is given. */
export type RefusalReason =
  'not-offered' | 'limit' | 'requirements' | 'busy' | 'queue-full' | 'resource' | 'food' | 'ceiling'

/** The price that every verdict carries. What is not offered has an empty cost and no time. */
export interface Priced<Resource extends string = string> {
  /** What this player pays for it. */
  readonly cost: Cost<Resource>
  /** Milliseconds of work at speed 1. */
  readonly time: number
}

/** An order that would be accepted. */
export interface Approval<Resource extends string = string> extends Priced<Resource> {
  /** Tells it from a refusal. */
  readonly ok: true
}

/** An order that was accepted and paid for. */
export interface Receipt<Resource extends string = string> extends Approval<Resource> {
  /** The job's id. A unit, site or revived hero has the same one. */
  readonly id: EntityId
}

/** A refusal that needs no detail. */
export interface PlainRefusal<Resource extends string = string> extends Priced<Resource> {
  /** Tells it from an approval. */
  readonly ok: false
  /** Why. */
  readonly reason: Exclude<RefusalReason, 'requirements' | 'resource'>
}

/** A refusal for want of a building or a research. */
export interface RequirementsRefusal<Resource extends string = string> extends Priced<Resource> {
  /** Tells it from an approval. */
  readonly ok: false
  /** Why. */
  readonly reason: 'requirements'
  /** Each requirement that is not met, in the catalog's order. */
  readonly missing: readonly CountedRequirement[]
}

/** A refusal for want of a resource. */
export interface ResourceRefusal<Resource extends string = string> extends Priced<Resource> {
  /** Tells it from an approval. */
  readonly ok: false
  /** Why. */
  readonly reason: 'resource'
  /** The first resource that is lacking. */
  readonly resource: Resource
}

/** An order that is refused. Nothing has changed. */
export type Refusal<Resource extends string = string> =
  PlainRefusal<Resource> | RequirementsRefusal<Resource> | ResourceRefusal<Resource>

/** Whether an order would be accepted. */
export type Verdict<Resource extends string = string> = Approval<Resource> | Refusal<Resource>

/** What came of an order. It is also a {@link Verdict}. */
export type OrderResult<Resource extends string = string> = Receipt<Resource> | Refusal<Resource>
