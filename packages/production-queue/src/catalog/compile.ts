import { checkBoolean, checkRecord, checkWhole, isRecord, isWhole, reject } from '@rtskit/common'
import { checkOptions } from '../check-options'
import { free, type OwnPrice, readPrice } from '../cost'
import {
  catalogKeys,
  groupKeys,
  levelKeys,
  requirementKeys,
  researchKeys,
  unitKeys,
  upgradeKeys,
} from './known-keys'
import { findRequired, findTech, type Need, Tech, type TechTree } from './tech'
import type { Catalog, Requirement, ResearchDefinition, UnitDefinition } from './types'

/** The most that an `Economy` takes for one entity. */
const mostFood = 1e8

function readList<Item, Result>(
  list: readonly Item[] | undefined,
  name: string,
  read: (item: Item, name: string) => Result,
): Result[] {
  if (list === undefined) return []
  if (!Array.isArray(list)) reject(name, 'an array', list)
  return Array.from(list, (item, i) => read(item, `${name}[${i}]`))
}

function readFood(food: number | undefined = 0, name: string): number {
  if (typeof food === 'number' && isWhole(food * 2) && food <= mostFood) return food + 0
  return reject(name, `a whole or half number from 0 to ${mostFood}`, food)
}

export function readLimit(limit: number | undefined = Infinity, name: string): number {
  if (limit !== Infinity) checkWhole(limit, name)
  return limit + 0
}

function readNeeds(tree: TechTree, list: readonly Requirement[] | undefined, path: string): Need[] {
  return readList(list, path, (requirement, name) => {
    if (isRecord(requirement)) checkOptions(requirement, requirementKeys, name)
    const { type, count } = isRecord(requirement) ? requirement : { type: requirement, count: 1 }
    checkWhole(count, `${name}.count`)
    return { tech: findRequired(tree, type as string, name), count }
  })
}

function defineUnit(tree: TechTree, tech: Tech, unit: UnitDefinition, path: string): void {
  const { hero = false, revives = false } = unit
  checkBoolean(hero, `${path}.hero`)
  checkBoolean(revives, `${path}.revives`)
  tech.hero = hero
  tech.revives = revives
  tech.foodUsed = readFood(unit.foodUsed, `${path}.foodUsed`)
  tech.foodMade = readFood(unit.foodMade, `${path}.foodMade`)
  tech.limit = readLimit(unit.limit, `${path}.limit`)
  tech.prices = [readPrice(unit, path, free)]
  tech.needs = [
    readNeeds(tree, unit.requires, `${path}.requires`),
    ...readList(unit.requiresByCount, `${path}.requiresByCount`, (list, name) =>
      readNeeds(tree, list, name),
    ),
  ]
  const [, ...groups] = tech.counters
  tech.rank = groups.find((group) => group.limit < Infinity) ?? groups[0] ?? tech
}

/** Of two offers of one type, the later stands. */
function defineOffers(tree: TechTree, tech: Tech, unit: UnitDefinition, path: string): void {
  const { offers, builds } = tech
  readList(unit.builds, `${path}.builds`, (type, name) =>
    builds.add(findTech(tree, type, name, 'unit')),
  )
  readList(unit.upgradesTo, `${path}.upgradesTo`, (entry, name) => {
    const upgrade = isRecord(entry) ? entry : { type: entry }
    checkOptions(upgrade, upgradeKeys, name)
    const target = findTech(tree, upgrade.type as string, name, 'unit')
    const price = readPrice<OwnPrice>(upgrade as UnitDefinition, name, {})
    offers.set(target, { kind: 'upgrade', price })
  })
  readList(unit.researches, `${path}.researches`, (type, name) =>
    offers.set(findTech(tree, type, name, 'research'), { kind: 'research' }),
  )
  readList(unit.trains, `${path}.trains`, (type, name) =>
    offers.set(findTech(tree, type, name, 'unit'), { kind: 'train' }),
  )
}

function defineResearch(
  tree: TechTree,
  tech: Tech,
  research: ResearchDefinition,
  at: string,
): void {
  const { levels } = research
  const path = `${at}.levels`
  tech.prices = readList(levels, path, (level, name) => {
    checkOptions(level, levelKeys, name)
    return readPrice(level, name, free)
  })
  tech.needs = readList(levels, path, (level, name) =>
    readNeeds(tree, level.requires, `${name}.requires`),
  )
  tech.limit = tech.prices.length || reject(path, 'at least one level', levels)
}

/** Checks a catalog and links its parts. Throws, naming the path, on a malformed one. */
export function compileCatalog(catalog: Catalog): TechTree {
  checkOptions(catalog, catalogKeys, 'catalog')
  const { units, research = {}, groups = {} } = catalog
  const tree = { techs: new Map<string, Tech>(), groups: new Map<string, Tech>() }
  let count = 0
  const declare = <Definition>(
    kind: Tech['kind'],
    definitions: Readonly<Record<string, Definition>>,
    section: string,
  ): [Tech, Definition, string][] => {
    checkRecord(definitions, section)
    return Object.entries(definitions).map(([name, definition]) => {
      const path = `${section}.${name}`
      const tech = new Tech(kind, name, count++)
      checkOptions(
        definition,
        { unit: unitKeys, group: groupKeys, research: researchKeys }[kind],
        path,
      )
      if (!tree.techs.has(name)) tree.techs.set(name, tech)
      else if (kind === 'research') reject(`a key of ${section}`, 'a new name', name)
      if (kind === 'group') tree.groups.set(name, tech)
      return [tech, definition, path]
    })
  }
  const allUnits = declare('unit', units, 'catalog.units')
  const allGroups = declare('group', groups, 'catalog.groups')
  const allResearch = declare('research', research, 'catalog.research')

  for (const [group, { types, limit }, path] of allGroups) {
    group.limit = readLimit(limit, `${path}.limit`)
    readList(types ?? reject(`${path}.types`, 'an array', types), `${path}.types`, (type, name) => {
      const { counters } = findTech(tree, type, name, 'unit')
      if (!counters.includes(group)) counters.push(group)
    })
  }
  for (const entry of allUnits) defineUnit(tree, ...entry)
  for (const entry of allUnits) defineOffers(tree, ...entry)
  for (const entry of allResearch) defineResearch(tree, ...entry)
  for (const [{ offers }] of allUnits)
    for (const offered of offers.keys()) offered.placeable = false
  for (const [{ builds }] of allUnits) for (const built of builds) built.placeable = true
  return tree
}
