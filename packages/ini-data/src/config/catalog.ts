import type { LayeredFields } from '../layers/fields'
import { mostLevels } from '../layers/map-objects'
import type { ObjectSet, Objects } from '../layers/objects'
import {
  amount,
  type Bounds,
  between,
  halves,
  largest,
  optional,
  toMilliseconds,
  whole,
  wholeUpTo,
} from './bounds'
import { type Note, TechTree } from './tech-tree'
import type { GameCatalog, GamePrice, GameResearch, GameUnit, GameUpgrade } from './types'

const mostLevelsInAll = 200_000
const levelCount = /* @__PURE__ */ wholeUpTo(mostLevels)
const diceCount = /* @__PURE__ */ wholeUpTo(10_000)
const tierCount = /* @__PURE__ */ wholeUpTo(100)
const timeStep = /* @__PURE__ */ between(-largest, largest)
/** `Production` takes no more. */
const food: Bounds = {
  expected: `${halves.expected} to 100000000`,
  accepts: (number) => halves.accepts(number) && number <= 1e8,
}
const costStep: Bounds = {
  expected: 'a whole number',
  accepts: (step) => whole.accepts(Math.abs(step)),
}

/** An empty cell is 0. */
function read(fields: LayeredFields, key: string, bounds: Bounds): number {
  return optional(fields, key, bounds) ?? 0
}

/** Without those whose base is missing, unless the map itself sets every key of the price. */
function withPrices(
  { fields, missingBases }: ObjectSet,
  priceKeys: (fields: LayeredFields) => string[],
  note: Note,
): Map<string, LayeredFields> {
  const priced = new Map(fields)
  for (const [id, base] of missingBases) {
    const own = fields.get(id) as LayeredFields
    const known = priceKeys(own).every((key) => own.entry(key))
    if (!known) priced.delete(id)
    const outcome = known
      ? 'it has only what the map sets'
      : 'its price is unknown, so it is left out'
    note(own.place, `${id} is based on ${base}, which is not defined; ${outcome}`)
  }
  return priced
}

function researchPriceKeys(fields: LayeredFields): string[] {
  const steps = read(fields, 'maxlevel', levelCount) > 1 ? ['goldmod', 'lumbermod', 'timemod'] : []
  return ['maxlevel', 'goldbase', 'lumberbase', 'timebase', ...steps]
}

function readPrice(fields: LayeredFields): GamePrice {
  return {
    cost: { gold: read(fields, 'goldcost', whole), lumber: read(fields, 'lumbercost', whole) },
    time: toMilliseconds(read(fields, 'bldtm', amount)),
  }
}

function readBounty(id: string, fields: LayeredFields, note: Note): GameUnit['bounty'] {
  const bounty: GameUnit['bounty'] = {}
  for (const [resource, plusKey, diceKey, sidesKey] of [
    ['gold', 'bountyplus', 'bountydice', 'bountysides'],
    ['lumber', 'lumberbountyplus', 'lumberbountydice', 'lumberbountysides'],
  ] as const) {
    const plus = read(fields, plusKey, whole)
    const sides = read(fields, sidesKey, whole)
    const dice = read(fields, diceKey, diceCount)
    if (dice && !sides)
      note(fields.entry(diceKey) ?? fields.place, `${id} has dice with no sides; they roll 0`)
    if (plus || (dice && sides)) bounty[resource] = { plus, dice: sides && dice, sides }
  }
  return bounty
}

/** The files hold running totals, so an upgrade costs the difference. */
function readUpgrade(
  id: string,
  from: GamePrice,
  type: string,
  target: LayeredFields,
  note: Note,
): GameUpgrade {
  const { cost, time } = readPrice(target)
  for (const resource of ['gold', 'lumber'] as const) {
    const difference = cost[resource] - from.cost[resource]
    if (difference < 0)
      note(target.place, `${type} costs less ${resource} than ${id}; that upgrade takes none`)
    cost[resource] = Math.max(0, difference)
  }
  return { type, cost, time }
}

function readResearch(id: string, fields: LayeredFields, tree: TechTree, note: Note): GameResearch {
  const length = read(fields, 'maxlevel', levelCount)
  const names = fields.list('Name') ?? []
  // One unquoted name may have a comma in it.
  const name =
    (length > 1 || fields.entry('Name')?.items ? names[0] : fields.text('Name')?.trim()) || id
  function series(part: string, base: Bounds, step: Bounds): (index: number) => number {
    const first = read(fields, `${part}base`, base)
    const added = read(fields, `${part}mod`, step)
    if (first + added * (length - 1) < 0)
      note(fields.place, `${id} falls below 0 ${part}; 0 is used`)
    return (index) => Math.max(0, first + added * index)
  }
  const gold = series('gold', whole, costStep)
  const lumber = series('lumber', whole, costStep)
  const seconds = series('time', amount, timeStep)
  if (seconds(length - 1) > largest) fields.reject('timemod', `within ${largest} s at each level`)
  const levels = Array.from({ length }, (_, index) => ({
    name: (index > 0 && names[index]) || name,
    cost: { gold: gold(index), lumber: lumber(index) },
    time: toMilliseconds(seconds(index)),
    requires: tree.requirements(fields, index),
  }))
  return { name, levels }
}

export function catalog(
  objects: Objects,
  section: (name: string) => LayeredFields,
  note: Note,
): GameCatalog {
  const units = withPrices(objects.units, () => ['goldcost', 'lumbercost', 'bldtm'], note)
  const research = withPrices(objects.research, researchPriceKeys, note)
  let levelsInAll = 0
  for (const [id, fields] of research) {
    const levels = read(fields, 'maxlevel', levelCount)
    levelsInAll += levels
    if (levelsInAll > mostLevelsInAll)
      fields.reject('maxlevel', `within ${mostLevelsInAll} levels in all`)
    if (levels > 0 && !units.has(id)) continue
    research.delete(id)
    note(fields.place, `research ${id} has ${levels ? "a unit's id" : 'no levels'}; it is left out`)
  }
  const tree = new TechTree(units, research, section, note)

  function readUnit(id: string, fields: LayeredFields): GameUnit {
    const price = readPrice(fields)
    // A spreadsheet's #REF! reads as an empty cell.
    if (fields.number('goldcost') === undefined)
      note(fields.place, `${id} has no goldcost; it costs no gold`)
    const hasAttribute =
      /^\s*[a-z]/i.test(fields.text('Primary') ?? '') || objects.units.missingBases.has(id)
    const unit: GameUnit = {
      name: fields.text('Name')?.trim() || id,
      cost: price.cost,
      time: price.time,
      foodUsed: read(fields, 'fused', food),
      foodMade: read(fields, 'fmade', food),
      bounty: readBounty(id, fields, note),
      hero: hasAttribute && /^[A-Z]/.test(id),
      revives: fields.boolean('Revive') ?? false,
      trains: tree.offers(fields, 'Trains'),
      builds: tree.offers(fields, 'Builds'),
      researches: tree.offers(fields, 'Researches'),
      upgradesTo: tree
        .offers(fields, 'Upgrade')
        .map((type) => readUpgrade(id, price, type, units.get(type) as LayeredFields, note)),
      requires: tree.requirements(fields, 0),
    }
    const length = read(fields, 'Requirescount', tierCount) - 1
    if (length > 0)
      unit.requiresByCount = Array.from({ length }, (_, at) => tree.requirements(fields, at + 1))
    return unit
  }

  return {
    units: Object.fromEntries([...units].map(([id, fields]) => [id, readUnit(id, fields)])),
    research: Object.fromEntries(
      [...research].map(([id, fields]) => [id, readResearch(id, fields, tree, note)]),
    ),
    groups: Object.fromEntries(tree.groups),
  }
}
