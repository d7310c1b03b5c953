import { checkCallback } from '@rtskit/common/checks'
import { Dispatcher } from '@rtskit/common/events'
import type { EventEmitter } from 'eventemitter3'
import { compileCatalog } from '../catalog/compile'
import type { TechTree } from '../catalog/tech'
import type { ListenerCounts } from '../events/announcer'
import type { ProductionEvents } from '../events/events'
import { type CheckedRules, readRules } from '../rules/read-rules'
import { checkCatalogIn, checkTreasury, requireMembers } from '../treasury/check-treasury'
import { CheckedTreasury } from '../treasury/checked-treasury'
import { SharedTreasury } from '../treasury/shared-treasury'
import { checkOptions } from './check-options'
import { productionKeys } from './known-keys'
import type { ProductionOptions } from './options'

/** The checked options of a production. A restore does not change them. */
export interface Setup extends Pick<ProductionOptions, 'createId' | 'canExit'> {
  readonly tree: TechTree
  readonly rules: CheckedRules
  readonly treasury: CheckedTreasury
  /** Whether it has yields or progressive payment, and so must keep in step with the treasury. */
  readonly needsTreasuryTime: boolean
  readonly sharing: SharedTreasury
  readonly events: Dispatcher<ProductionEvents>
  readonly listeners: ListenerCounts
}

export function readSetup(options: ProductionOptions, emitter: EventEmitter): Setup {
  checkOptions(options, productionKeys)
  const { treasury, catalog, rules = {}, createId, canExit } = options
  checkCallback(createId, 'options.createId')
  checkCallback(canExit, 'options.canExit')
  checkTreasury(treasury)
  const tree = compileCatalog(catalog)
  const events = new Dispatcher<ProductionEvents>(emitter)
  const checkedTreasury = new CheckedTreasury(treasury, events)
  const checkedRules = readRules(rules)
  const hasYields = checkCatalogIn(treasury, checkedTreasury, tree)
  if (checkedRules.isProgressive) requireMembers(treasury, 'Progressive payment', 'payments', 'now')
  return {
    tree,
    rules: checkedRules,
    needsTreasuryTime: hasYields || checkedRules.isProgressive,
    treasury: checkedTreasury,
    sharing: new SharedTreasury(treasury),
    createId,
    canExit,
    events,
    listeners: emitter,
  }
}
