import { checkCallback, checkRecord, reject } from '@rtskit/common/checks'
import { Dispatcher } from '@rtskit/common/events'
import type { EventEmitter } from 'eventemitter3'
import { compileCatalog } from '../catalog/compile'
import type { TechTree } from '../catalog/tech'
import type { ListenerCounts } from '../events/announcer'
import type { ProductionEvents } from '../events/events'
import { type CheckedRules, readRules } from '../rules/read-rules'
import { CheckedTreasury } from '../treasury/checked-treasury'
import { SharedTreasury } from '../treasury/shared-treasury'
import type { Treasury } from '../treasury/treasury'
import { checkOptions } from './check-options'
import { productionKeys } from './known-keys'
import type { ProductionOptions } from './options'

/** The checked options of a production. A restore does not change them. */
export interface Setup extends Pick<ProductionOptions, 'createId' | 'canExit'> {
  readonly tree: TechTree
  readonly rules: CheckedRules
  readonly treasury: CheckedTreasury
  readonly sharing: SharedTreasury
  readonly events: Dispatcher<ProductionEvents>
  readonly listeners: ListenerCounts
}

function checkMethods(owner: object, name: string, required: string[], optional: string[]): void {
  checkRecord(owner, name)
  for (const key of required) {
    const method: unknown = Reflect.get(owner, key)
    if (typeof method !== 'function') reject(`${name}.${key}`, 'a function', method)
  }
  for (const key of optional) checkCallback(Reflect.get(owner, key), `${name}.${key}`)
}

function checkTreasury(treasury: Treasury): void {
  checkMethods(treasury, 'treasury', ['shortage', 'charge', 'refund'], ['checkCost', 'batch'])
  const { food } = treasury
  if (food === undefined) return
  checkMethods(food, 'treasury.food', ['set', 'clear', 'shortage'], ['revision', 'totalRevision'])
}

/** Only the treasury knows which resources there are. */
function checkCosts(tree: TechTree, treasury: CheckedTreasury): void {
  for (const { prices, offers } of tree.techs.values()) {
    for (const { cost } of prices) treasury.checkCost(cost)
    for (const { price } of offers.values()) if (price?.cost) treasury.checkCost(price.cost)
  }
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
  checkCosts(tree, checkedTreasury)
  return {
    tree,
    rules: readRules(rules),
    treasury: checkedTreasury,
    sharing: new SharedTreasury(treasury),
    createId,
    canExit,
    events,
    listeners: emitter,
  }
}
