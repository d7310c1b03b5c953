import { isRecord, numberInRange, reject } from '@rtskit/common/checks'
import { checkOptions } from '../options/check-options'
import { maxFactor } from './bounds'
import type { Cost, Effect, Factors } from './definitions'
import { effectKeys } from './known-keys'
import { mapCost } from './price'
import { readList } from './read-list'
import { type CheckedEffect, findRequired, type TechTree } from './tech'

function readFactors(factors: Factors, name: string): Factors {
  if (!isRecord(factors)) return numberInRange(factors, 0, maxFactor, name)
  return mapCost(factors, (factor, resource) =>
    numberInRange(factor, 0, maxFactor, `${name}.${resource}`),
  )
}

/** Checks the fields that a modifier and the effect of a research have in common. */
export function readEffect(tree: TechTree, effect: Effect, path: string): CheckedEffect {
  const { types, speed = 1, cost = 1, yields = 1 } = effect
  const techs = readList(types, `${path}.types`, (type, name) => findRequired(tree, type, name))
  return {
    types: types && new Set(techs.flatMap((tech) => tech.members ?? tech)),
    speed: numberInRange(speed, 0, maxFactor, `${path}.speed`),
    cost: readFactors(cost, `${path}.cost`),
    yields: readFactors(yields, `${path}.yields`),
  }
}

export function readLevelEffect(tree: TechTree, effect: Effect, path: string): CheckedEffect {
  checkOptions(effect, effectKeys, path)
  for (const key of ['producer', 'duration']) {
    const value: unknown = Reflect.get(effect, key)
    if (value !== undefined) reject(`${path}.${key}`, 'left out, as only a modifier has one', value)
  }
  return readEffect(tree, effect, path)
}

/** A cost of 0 in each resource that an effect names, for the treasury to check. */
export function resourcesIn({ cost, yields }: CheckedEffect): Cost {
  return mapCost({ ...(cost as Cost), ...(yields as Cost) }, () => 0)
}
