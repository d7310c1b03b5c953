import { checkRecord, Dispatcher, reject } from '@rtskit/common'
import type { EventEmitter } from 'eventemitter3'
import { compileCatalog } from './catalog/compile'
import { completeRules } from './catalog/rules'
import { checkOptions } from './check-options'
import { CheckedTreasury } from './checked-treasury'
import { productionKeys } from './option-keys'
import { TreasuryKeys } from './treasury-keys'
import type { ProductionEvents, ProductionOptions } from './types'
import type { Setup } from './world'

/** A name that ends in `?` may be left out. */
function checkMethods(owner: object, name: string, methods: readonly string[]): void {
  checkRecord(owner, name)
  for (const method of methods) {
    const key = method.replace('?', '')
    const value: unknown = Reflect.get(owner, key)
    if (typeof value !== 'function' && (value !== undefined || key === method)) {
      reject(`${name}.${key}`, 'a function', value)
    }
  }
}

/** Checks the constructor's options. */
export function readSetup(options: ProductionOptions, emitter: EventEmitter): Setup {
  checkOptions(options, productionKeys)
  checkMethods(options, 'options', ['createId?', 'canExit?'])
  const { treasury, catalog, rules = {}, createId, canExit } = options
  checkMethods(treasury, 'treasury', ['shortage', 'charge', 'refund', 'checkCost?', 'batch?'])
  if (treasury.food !== undefined) {
    checkMethods(treasury.food, 'treasury.food', [
      'set',
      'clear',
      'shortage',
      'revision?',
      'totalRevision?',
    ])
  }
  const tree = compileCatalog(catalog)
  for (const { prices, offers } of tree.techs.values()) {
    for (const { cost } of prices) treasury.checkCost?.(cost)
    for (const { price } of offers.values()) if (price?.cost) treasury.checkCost?.(price.cost)
  }
  const events = new Dispatcher<ProductionEvents>(emitter)
  return {
    rules: completeRules(rules),
    treasury: new CheckedTreasury(treasury, events),
    keys: new TreasuryKeys(treasury),
    createId,
    canExit,
    tree,
    events,
    emitter,
  }
}
