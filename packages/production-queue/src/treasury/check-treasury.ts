import { checkCallback, checkRecord, reject } from '@rtskit/common/checks'
import { resourcesIn } from '../catalog/effects'
import type { TechTree } from '../catalog/tech'
import type { CheckedTreasury } from './checked-treasury'
import { failure } from './errors'
import type { Treasury } from './treasury'

// The checks on a treasury that are made once, at the start.

function checkMethods(owner: object, name: string, required: string[], optional: string[]): void {
  checkRecord(owner, name)
  for (const key of required) {
    const method: unknown = Reflect.get(owner, key)
    if (typeof method !== 'function') reject(`${name}.${key}`, 'a function', method)
  }
  for (const key of optional) checkCallback(Reflect.get(owner, key), `${name}.${key}`)
}

export function checkTreasury(treasury: Treasury): void {
  const optional = ['checkCost', 'batch', 'hasPlayer', 'currentName']
  checkMethods(treasury, 'treasury', ['shortage', 'charge', 'refund'], optional)
  const { food, payments } = treasury
  if (food !== undefined)
    checkMethods(food, 'treasury.food', ['set', 'clear', 'shortage'], ['revision', 'totalRevision'])
  if (payments !== undefined) {
    const methods = 'start setSpeed read end finished revision affordsAt watch catchUp'
    checkMethods(payments, 'treasury.payments', methods.split(' '), [])
  }
}

/** Throws if the treasury lacks a member that `user`, a rule or a part of the catalog, needs. */
export function requireMembers(
  treasury: Treasury,
  user: string,
  ...keys: (keyof Treasury)[]
): void {
  const missing = keys.find((key) => treasury[key] === undefined)
  if (!missing) return
  throw new TypeError(`${user} needs a treasury that has "${missing}", such as an Economy`)
}

function checkOutput(
  treasury: Treasury,
  name: 'flow' | 'storage',
  amounts: Readonly<Record<string, number | undefined>>,
  user: string,
): void {
  requireMembers(treasury, user, name)
  checkMethods(treasury[name] as object, `treasury.${name}`, ['set', 'clear'], ['check'])
  try {
    treasury[name]?.check?.(amounts)
  } catch (error) {
    throw failure(`${name}.check, for ${user},`, error)
  }
}

/** Throws if the treasury cannot serve a catalog. Returns `true` if the catalog has yields. */
export function checkCatalogIn(
  treasury: Treasury,
  checked: CheckedTreasury,
  tree: TechTree,
): boolean {
  let hasYields = false
  for (const { name, prices, offers, effects, outputs } of tree.techs.values()) {
    for (const { cost } of prices) checked.checkCost(cost)
    for (const { price } of offers.values()) if (price?.cost) checked.checkCost(price.cost)
    for (const effect of effects.flat()) checked.checkCost(resourcesIn(effect))
    for (const { yields, stores } of outputs) {
      if (stores) checkOutput(treasury, 'storage', stores, `${name}.stores`)
      if (!yields) continue
      checkOutput(treasury, 'flow', yields, `${name}.yields`)
      requireMembers(treasury, `${name}.yields`, 'now')
      hasYields = true
    }
  }
  return hasYields
}
