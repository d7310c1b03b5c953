import type { EntityId } from '@rtskit/common/host'
import type { ListedOffer } from '../catalog/offers'
import type { Catalog, JobKind, OrderName, Production, RevivableHero, Verdict } from '../index'
import { type CommandState, commandState, errorKey } from './verdicts'

/** One button of a command card. */
export interface Command<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
> {
  /** Says what to call: `construct`, `revive`, or else `enqueue`. */
  readonly kind: JobKind
  /** The unit type or research. */
  readonly type: OrderName<Content>
  /** The hero that a revival brings back. */
  readonly hero?: Id
  /** The level that a research would reach, or that of the hero. */
  readonly level?: number
  /** How it looks. Hidden commands stay in the list, so that the others keep their places. */
  readonly state: CommandState
  /** The key of the message that a click would show. */
  readonly errorKey?: string
  /** The food that the order's units use; 0 for a research. */
  readonly food: number
  /** Its price, and why it would be refused. */
  readonly verdict: Verdict<Resource>
}

function createCommand(
  production: Production,
  kind: JobKind,
  type: string,
  verdict: Verdict,
  detail?: Pick<Command, 'hero' | 'level'>,
  isTrained = false,
): Command {
  const { foodUsed = 0, makes = 1 } = production.catalog.units[type] ?? {}
  const food = isTrained ? foodUsed * makes : foodUsed
  const key = errorKey(verdict)
  const command = { kind, type, state: commandState(verdict), food, verdict }
  return Object.assign(command, detail, key === undefined ? undefined : { errorKey: key })
}

/** The button for something that the catalog offers. */
export function offerCommand(
  production: Production,
  producer: EntityId,
  owner: number,
  { kind, type, techKind, isBuilt, isTrained }: ListedOffer,
): Command {
  // If the producer also trains the type, `check` would answer for training.
  const verdict = isBuilt
    ? production.checkConstruct(owner, type, { builder: producer })
    : production.check(producer, type)
  if (techKind !== 'research')
    return createCommand(production, kind, type, verdict, undefined, isTrained)
  // Unless the research is hidden, the order would come after the levels that are queued.
  const counting = commandState(verdict) === 'hidden' ? 'live' : 'limit'
  const level = production.count(owner, type, counting) + 1
  return createCommand(production, kind, type, verdict, { level })
}

export function revivalCommand(
  production: Production,
  producer: EntityId,
  { id: hero, type }: RevivableHero,
  level: number,
): Command {
  const verdict = production.checkRevive(producer, hero, { level })
  return createCommand(production, 'revive', type, verdict, { hero, level })
}

export function freezeCommand(command: Command): Command {
  const { verdict } = command
  if ('missing' in verdict) Object.freeze(verdict.missing).forEach(Object.freeze)
  Object.freeze(verdict)
  return Object.freeze(command)
}
