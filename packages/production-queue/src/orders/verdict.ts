import type { EntityId } from '@rtskit/common/host'
import type { Cost, CountedRequirement } from '../catalog/definitions'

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
  /** Always `true`; a refusal has `false`. */
  readonly ok: true
}

/** An order that was accepted. */
export interface Receipt<Resource extends string = string, Id extends EntityId = EntityId>
  extends Approval<Resource> {
  /** The job's id. A unit, site or revived hero has the same one. */
  readonly id: Id
}

/** A refusal that needs no detail. */
export interface PlainRefusal<Resource extends string = string> extends Priced<Resource> {
  /** Always `false`; an approval has `true`. */
  readonly ok: false
  /** Why it is refused. */
  readonly reason: Exclude<RefusalReason, 'requirements' | 'resource'>
}

/** A refusal because a building or a research is missing. */
export interface RequirementsRefusal<Resource extends string = string> extends Priced<Resource> {
  /** Always `false`; an approval has `true`. */
  readonly ok: false
  /** Why it is refused. */
  readonly reason: 'requirements'
  /** Each requirement that is not met, in the catalog's order. */
  readonly missing: readonly CountedRequirement[]
}

/** A refusal because a resource is lacking. */
export interface ResourceRefusal<Resource extends string = string> extends Priced<Resource> {
  /** Always `false`; an approval has `true`. */
  readonly ok: false
  /** Why it is refused. */
  readonly reason: 'resource'
  /** The first resource that is lacking. */
  readonly resource: Resource
}

/** An order that is refused. Nothing has changed. */
export type Refusal<Resource extends string = string> =
  PlainRefusal<Resource> | RequirementsRefusal<Resource> | ResourceRefusal<Resource>

/** Whether an order would be accepted. */
export type Verdict<Resource extends string = string> = Approval<Resource> | Refusal<Resource>

/** The result of an order. It is also a {@link Verdict}. */
export type OrderResult<Resource extends string = string, Id extends EntityId = EntityId> =
  Receipt<Resource, Id> | Refusal<Resource>
