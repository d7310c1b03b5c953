import { steps } from '../budget'
import { DataError } from '../errors'
import type { LayeredFields } from '../layers/fields'
import type { GameObjects, ObjectSet } from '../layers/load-objects'
import { maxLevels } from '../layers/map-objects'
import {
  amount,
  between,
  food,
  maxInteger,
  type NumberRange,
  readNumber,
  toMilliseconds,
  whole,
  wholeFrom,
} from './number-ranges'
import { type AddDiagnostic, TechTree } from './tech-tree'
import type { GameCatalog, GamePrice, GameResearch, GameUnit, GameUpgrade } from './types'

const maxLevelsInAll = 200_000
const levelCount = /* @__PURE__ */ wholeFrom(0, maxLevels)
const diceCount = /* @__PURE__ */ wholeFrom(0, 10_000)
const tierCount = /* @__PURE__ */ wholeFrom(0, 100)
const timeStep = /* @__PURE__ */ between(-maxInteger, maxInteger)
const costStep = /* @__PURE__ */ wholeFrom(-maxInteger, maxInteger)

/** An absent or empty cell counts as 0. */
function readOrZero(fields: LayeredFields, key: string, range: NumberRange): number {
  return readNumber(fields, key, range) ?? 0
}

const unitColumns = ['goldcost', 'lumbercost', 'bldtm', 'fused', 'fmade']
const researchColumns = ['maxlevel', 'goldbase', 'lumberbase', 'timebase']

/** In a table with other columns, such as one with a title in its first row, all would be free. */
function checkColumns({ table }: ObjectSet, wanted: readonly string[]): void {
  if (!table || table.parsed.ids.length === 0) return
  if (table.parsed.columns.some((name) => wanted.includes(name.toLowerCase()))) return
  throw new DataError(
    { file: table.name, line: 0 },
    `the first row has none of the columns ${wanted.join(', ')}`,
  )
}

/** Leaves out each object whose base is missing, unless the map itself sets its whole price. */
function withPrices(
  { fields, missingBases }: ObjectSet,
  priceKeys: (fields: LayeredFields) => string[],
  note: AddDiagnostic,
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
  const steps =
    readOrZero(fields, 'maxlevel', levelCount) > 1 ? ['goldmod', 'lumbermod', 'timemod'] : []
  return ['maxlevel', 'goldbase', 'lumberbase', 'timebase', ...steps]
}

function readPrice(fields: LayeredFields): GamePrice {
  return {
    cost: {
      gold: readOrZero(fields, 'goldcost', whole),
      lumber: readOrZero(fields, 'lumbercost', whole),
    },
    time: toMilliseconds(readOrZero(fields, 'bldtm', amount)),
  }
}

function readBounty(id: string, fields: LayeredFields, note: AddDiagnostic): GameUnit['bounty'] {
  const bounty: GameUnit['bounty'] = {}
  for (const [resource, plusKey, diceKey, sidesKey] of [
    ['gold', 'bountyplus', 'bountydice', 'bountysides'],
    ['lumber', 'lumberbountyplus', 'lumberbountydice', 'lumberbountysides'],
  ] as const) {
    const plus = readOrZero(fields, plusKey, whole)
    const sides = readOrZero(fields, sidesKey, whole)
    const dice = readOrZero(fields, diceKey, diceCount)
    if (dice && !sides)
      note(fields.entry(diceKey) ?? fields.place, `${id} has dice with no sides; they roll 0`)
    if (plus || (dice && sides)) bounty[resource] = { plus, dice: sides && dice, sides }
  }
  return bounty
}

/** `from` is the part of the new building's cost that its earlier form has already paid. */
function readUpgrade(
  id: string,
  from: GamePrice['cost'],
  type: string,
  target: LayeredFields,
  note: AddDiagnostic,
): GameUpgrade {
  target.spend(steps.record)
  const { cost, time } = readPrice(target)
  for (const resource of ['gold', 'lumber'] as const) {
    const difference = cost[resource] - from[resource]
    if (difference < 0)
      note(target.place, `${type} costs less ${resource} than ${id}; that upgrade takes none`)
    cost[resource] = Math.max(0, difference)
  }
  return { type, cost, time }
}

function readResearch(
  id: string,
  fields: LayeredFields,
  tree: TechTree,
  note: AddDiagnostic,
): GameResearch {
  const length = readOrZero(fields, 'maxlevel', levelCount)
  const names = fields.list('Name') ?? []
  // With one level and no quotes, a comma is part of the name.
  const name =
    (length > 1 || fields.entry('Name')?.items ? names[0] : fields.text('Name')?.trim()) || id
  fields.spend(length * (steps.record + name.length))
  function series(part: string, base: NumberRange, step: NumberRange): (index: number) => number {
    const first = readOrZero(fields, `${part}base`, base)
    const added = readOrZero(fields, `${part}mod`, step)
    if (first + added * (length - 1) < 0)
      note(fields.place, `${id} falls below 0 ${part}; 0 is used`)
    return (index) => Math.max(0, first + added * index)
  }
  const gold = series('gold', whole, costStep)
  const lumber = series('lumber', whole, costStep)
  const seconds = series('time', amount, timeStep)
  if (seconds(length - 1) > maxInteger)
    fields.reject('timemod', `small enough that no level takes more than ${maxInteger} s`)
  const levels = Array.from({ length }, (_, index) => ({
    name: (index > 0 && names[index]) || name,
    cost: { gold: gold(index), lumber: lumber(index) },
    time: toMilliseconds(seconds(index)),
    requires: tree.requirements(fields, index),
  }))
  return { name, levels }
}

/**
 * Builds the catalog. `section` returns a section that is not a unit or a research. With
 * `hasRunningTotals`, a building's cost includes its earlier forms.
 */
export function catalog(
  objects: GameObjects,
  section: (name: string) => LayeredFields,
  hasRunningTotals: boolean,
  note: AddDiagnostic,
): GameCatalog {
  checkColumns(objects.units, unitColumns)
  checkColumns(objects.research, researchColumns)
  const units = withPrices(objects.units, () => ['goldcost', 'lumbercost', 'bldtm'], note)
  const research = withPrices(objects.research, researchPriceKeys, note)
  let levelsInAll = 0
  for (const [id, fields] of research) {
    const levels = readOrZero(fields, 'maxlevel', levelCount)
    levelsInAll += levels
    if (levelsInAll > maxLevelsInAll)
      fields.reject(
        'maxlevel',
        `small enough that all researches together have at most ${maxLevelsInAll} levels`,
      )
    if (levels > 0 && !units.has(id)) continue
    research.delete(id)
    note(fields.place, `research ${id} has ${levels ? "a unit's id" : 'no levels'}; it is left out`)
  }
  const tree = new TechTree(units, research, section, note)

  function readUnit(id: string, fields: LayeredFields): GameUnit {
    const price = readPrice(fields)
    const paid = hasRunningTotals ? price.cost : { gold: 0, lumber: 0 }
    fields.spend(2 * steps.record)
    if (fields.number('goldcost') === undefined)
      note(fields.place, `${id} has no goldcost; it costs no gold`)
    const hasAttribute =
      /^\s*[a-z]/i.test(fields.text('Primary') ?? '') || objects.units.missingBases.has(id)
    const unit: GameUnit = {
      name: fields.text('Name')?.trim() || id,
      cost: price.cost,
      time: price.time,
      foodUsed: readOrZero(fields, 'fused', food),
      foodMade: readOrZero(fields, 'fmade', food),
      bounty: readBounty(id, fields, note),
      hero: hasAttribute && /^[A-Z]/.test(id),
      revives: fields.boolean('Revive') ?? false,
      trains: tree.offers(fields, 'Trains'),
      builds: tree.offers(fields, 'Builds'),
      researches: tree.offers(fields, 'Researches'),
      upgradesTo: tree
        .offers(fields, 'Upgrade')
        .map((type) => readUpgrade(id, paid, type, units.get(type) as LayeredFields, note)),
      requires: tree.requirements(fields, 0),
    }
    const length = readOrZero(fields, 'Requirescount', tierCount) - 1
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
