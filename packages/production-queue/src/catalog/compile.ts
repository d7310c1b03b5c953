import {
  checkBoolean,
  checkRecord,
  checkWhole,
  isRecord,
  isWhole,
  type KnownKeys,
  reject,
  toWhole,
  wholeInRange,
  withoutNegativeZero,
} from '@rtskit/common/checks'
import { checkOptions } from '../options/check-options'
import { maxLanes, maxQueueSize, maxUnitsInJob, readSpeed } from './bounds'
import type {
  Catalog,
  GroupDefinition,
  QueueDefinition,
  QueueLayout,
  Requirement,
  ResearchDefinition,
  UnitDefinition,
} from './definitions'
import { readLevelEffect } from './effects'
import {
  catalogKeys,
  groupKeys,
  levelKeys,
  queueKeys,
  requirementKeys,
  researchKeys,
  unitKeys,
  upgradeKeys,
} from './known-keys'
import { listOffers } from './offers'
import { readOutputs } from './outputs'
import { free, overridePrice, readPrice } from './price'
import { readList } from './read-list'
import {
  findRequired,
  findTech,
  type Offer,
  Tech,
  type TechKind,
  type TechRequirement,
  type TechTree,
} from './tech'

/** The most that an `Economy` accepts for one entity. */
const maxFood = 1e8

function readFood(food: number | undefined = 0, name: string): number {
  const isFood = typeof food === 'number' && isWhole(food * 2) && food <= maxFood
  if (!isFood) reject(name, `a whole or half number from 0 to ${maxFood}`, food)
  return withoutNegativeZero(food)
}

export function readLimit(limit: number | undefined = Infinity, name: string): number {
  return limit === Infinity ? limit : toWhole(limit, name)
}

function readRequirements(
  tree: TechTree,
  list: readonly Requirement[] | undefined,
  path: string,
): TechRequirement[] {
  return readList(list, path, (requirement, name) => {
    if (!isRecord(requirement))
      return { tech: findRequired(tree, requirement as string, name), count: 1 }
    checkOptions(requirement, requirementKeys, name)
    const { type, count } = requirement
    checkWhole(count, `${name}.count`)
    return { tech: findRequired(tree, type as string, name), count }
  })
}

function defineGroup(
  tree: TechTree,
  group: Tech,
  { types, limit }: GroupDefinition,
  path: string,
): void {
  group.limit = readLimit(limit, `${path}.limit`)
  if (!Array.isArray(types)) reject(`${path}.types`, 'an array', types)
  const members = readList(types, `${path}.types`, (type, name) =>
    findTech(tree, type, name, 'unit'),
  )
  group.members = [...new Set(members)]
  for (const member of group.members) member.countsToward.push(group)
}

function defineLayout(tech: Tech, { lanes = 1, queueSize }: QueueLayout, path: string): void {
  tech.lanes = wholeInRange(lanes, 1, maxLanes, `${path}.lanes`)
  if (queueSize !== undefined)
    tech.queueSize = wholeInRange(queueSize, 1, maxQueueSize, `${path}.queueSize`)
}

function defineQueue(tech: Tech, queue: QueueDefinition, path: string): void {
  const { speeds = [1] } = queue
  defineLayout(tech, queue, path)
  tech.speeds = readList(speeds, `${path}.speeds`, readSpeed)
  if (speeds.length === 0) reject(`${path}.speeds`, 'at least one speed', speeds)
}

function defineUnit(tree: TechTree, tech: Tech, unit: UnitDefinition, path: string): void {
  const { hero = false, revives = false, waitsForRelease = false, makes = 1, queue } = unit
  checkBoolean(waitsForRelease, `${path}.waitsForRelease`)
  checkBoolean(hero, `${path}.hero`)
  checkBoolean(revives, `${path}.revives`)
  tech.hero = hero
  tech.revives = revives
  tech.waitsForRelease = waitsForRelease
  tech.makes = wholeInRange(makes, 1, maxUnitsInJob, `${path}.makes`)
  tech.outputs = readOutputs([unit], () => path)
  defineLayout(tech, unit, path)
  if (queue !== undefined)
    tech.trainedIn =
      tree.queues.get(queue) ?? reject(`${path}.queue`, 'a key of catalog.queues', queue)
  tech.foodUsed = readFood(unit.foodUsed, `${path}.foodUsed`)
  tech.foodMade = readFood(unit.foodMade, `${path}.foodMade`)
  tech.limit = readLimit(unit.limit, `${path}.limit`)
  tech.prices = [overridePrice(free, readPrice(unit, path))]
  tech.requirements = [
    readRequirements(tree, unit.requires, `${path}.requires`),
    ...readList(unit.requiresByCount, `${path}.requiresByCount`, (list, name) =>
      readRequirements(tree, list, name),
    ),
  ]
  const [, ...groups] = tech.countsToward
  tech.requirementsCountedBy = groups.find((group) => group.limit < Infinity) ?? groups[0] ?? tech
}

function defineOffers(
  tree: TechTree,
  producer: Tech,
  unit: UnitDefinition,
  unitPath: string,
): void {
  for (const { kind, type, techKind, path, entry, isBuilt, isTrained } of listOffers(
    unit,
    unitPath,
  )) {
    if (entry) checkOptions(entry, upgradeKeys, path)
    const tech = findTech(tree, type, path, techKind)
    if (isTrained) producer.trains.add(tech)
    if (isBuilt) producer.builds.add(tech)
    else producer.offers.set(tech, { kind, tech, price: entry && readPrice(entry, path) } as Offer)
  }
  const queues = [...producer.trains].flatMap(({ trainedIn }) => trainedIn ?? [])
  producer.sharedQueues.push(...new Set(queues))
}

function defineResearch(
  tree: TechTree,
  tech: Tech,
  { levels }: ResearchDefinition,
  researchPath: string,
): void {
  const path = `${researchPath}.levels`
  tech.prices = readList(levels, path, (level, name) => {
    checkOptions(level, levelKeys, name)
    return overridePrice(free, readPrice(level, name))
  })
  tech.requirements = readList(levels, path, (level, name) =>
    readRequirements(tree, level.requires, `${name}.requires`),
  )
  if (tech.prices.length === 0) reject(path, 'at least one level', levels)
  tech.limit = tech.prices.length
  tech.outputs = readOutputs(levels, (i) => `${path}[${i}]`)
  const effects = readList(levels, path, (level, name) =>
    readList(level.effects, `${name}.effects`, (effect, at) => readLevelEffect(tree, effect, at)),
  )
  if (effects.flat().length > 0) tech.effects = effects
}

/** An old name must be out of use. If not, a new save would be renamed too. */
function checkRenamed({ techs, queues, renamed }: TechTree): void {
  for (const [old, name] of renamed) {
    if (techs.has(old)) reject('a key of catalog.renamed', 'a name that is no longer in use', old)
    if (name !== null && !techs.has(name) && !queues.has(name))
      reject(`catalog.renamed.${old}`, 'a name in the catalog, or null', name)
  }
}

/** A type that comes only from a queue cannot be placed. Its price may be that of an upgrade. */
function markPlaceable(units: readonly Tech[]): void {
  for (const { offers } of units) for (const offered of offers.keys()) offered.placeable = false
  for (const { builds } of units) for (const built of builds) built.placeable = true
}

/** Checks a catalog and links its parts. If it is malformed, the error gives the path. */
export function compileCatalog(catalog: Catalog): TechTree {
  checkOptions(catalog, catalogKeys, 'catalog')
  const { units, research = {}, groups = {}, queues = {}, renamed = {} } = catalog
  checkRecord(queues, 'catalog.queues')
  checkRecord(renamed, 'catalog.renamed')
  const tree = {
    techs: new Map<string, Tech>(),
    groups: new Map<string, Tech>(),
    queues: new Map<string, Tech>(),
    renamed: new Map(Object.entries(renamed)),
  }
  let count = 0

  // All names are declared first, so that a definition can refer to a later one.
  const declare = <Definition>(
    kind: TechKind,
    definitions: Readonly<Record<string, Definition>>,
    section: string,
    keys: KnownKeys,
  ): [Tech, Definition, string][] => {
    checkRecord(definitions, section)
    return Object.entries(definitions).map(([name, definition]) => {
      const path = `${section}.${name}`
      const tech = new Tech(kind, name, count++)
      checkOptions(definition, keys, path)
      if (!tree.techs.has(name)) tree.techs.set(name, tech)
      else if (kind === 'research')
        reject(`a key of ${section}`, 'a name that no unit or group has', name)
      if (kind === 'group') tree.groups.set(name, tech)
      return [tech, definition, path]
    })
  }
  const allUnits = declare('unit', units, 'catalog.units', unitKeys)
  const allGroups = declare('group', groups, 'catalog.groups', groupKeys)
  const allResearch = declare('research', research, 'catalog.research', researchKeys)

  for (const [name, queue] of Object.entries(queues)) {
    const path = `catalog.queues.${name}`
    const tech = new Tech('queue', name, tree.queues.size)
    checkOptions(queue, queueKeys, path)
    defineQueue(tech, queue, path)
    tree.queues.set(name, tech)
  }
  for (const entry of allGroups) defineGroup(tree, ...entry)
  for (const entry of allUnits) defineUnit(tree, ...entry)
  for (const entry of allUnits) defineOffers(tree, ...entry)
  for (const entry of allResearch) defineResearch(tree, ...entry)
  markPlaceable(allUnits.map(([tech]) => tech))
  for (const tech of tree.techs.values())
    for (const required of tech.requirements.flat()) required.tech.requiredBy.add(tech)
  checkRenamed(tree)
  return tree
}
