import { resourceBarKeys } from '@rtskit/economy/hud'
import {
  type Fields,
  GameData,
  type GameProductionRules,
  type GameUnit,
  type Source,
} from '@rtskit/ini-data'
import type { Catalog } from '@rtskit/production-queue'
import * as v from 'valibot'
import type { TypeView } from '../protocol/entities'
import type { Resource } from '../protocol/messages'
import { stepMs, tileSize } from '../protocol/space'

const gatheringSchema = v.optional(v.picklist(['carry', 'glow', 'chant']))
const resourceSchema = v.picklist(['gold', 'lumber'])

type Gathering = v.InferOutput<typeof gatheringSchema>

/** A kind of unit, building or object. Chances are from 0 to 1. */
export interface UnitType extends TypeView {
  /** Its index in the list that clients get. */
  readonly index: number
  /** In world units per second. */
  readonly speed: number
  readonly armor: number
  /** Ticks between strikes. */
  readonly cooldown: number
  readonly missChance: number
  readonly evasion: number
  readonly criticalChance: number
  /** The health that it regains per second. */
  readonly regeneration: number
  /** How many illusions of itself it makes when it first strikes. */
  readonly illusions: number
  readonly gathering: Gathering
  /** The resources that workers can deliver here. */
  readonly accepts: readonly Resource[]
  /** The gatherers that can work in this mine. */
  readonly workedBy: Gathering
  /** The resource and the amount that a player gets for touching it. */
  readonly pickup: Resource | undefined
  readonly amount: number
  readonly hero: boolean
  readonly bounty: GameUnit['bounty']
  readonly buildMs: number
}

/** The text of a button for a unit or a research. */
export interface Blurb {
  readonly name: string
  readonly description: string
  readonly hotkey: string
}

/** Everything in the data files that a dropped map does not change. */
export interface Content {
  readonly types: ReadonlyMap<string, UnitType>
  /** For units and researches, by id. */
  readonly blurbs: ReadonlyMap<string, Blurb>
  readonly catalog: Catalog<Resource>
  readonly productionRules: GameProductionRules
  /**
   * The resource bar's text and the command errors, by key. A map's own text is not used, because it
   * speaks of that map's units.
   */
  readonly strings: Readonly<Record<string, string>>
}

const errorKeys = ['Nofood', 'Maxsupply', 'Nogold', 'Nolumber']

const meleeRange = 24
const defaultSight = 600

function readBlurb(name: string, fields: Fields): Blurb {
  return {
    name,
    description: fields.list('Ubertip')?.join(',') ?? '',
    hotkey: fields.text('Hotkey') ?? '',
  }
}

function readType(id: string, index: number, unit: GameUnit, fields: Fields): UnitType {
  const number = (key: string, fallback = 0): number => fields.number(key) ?? fallback
  const size = number('Size')
  const maxHealth = number('Health')
  const gathering = v.parse(gatheringSchema, fields.text('Gathers'))
  const workedBy = v.parse(gatheringSchema, fields.text('WorkedBy'))
  const pickup = v.parse(v.optional(resourceSchema), fields.text('Pickup'))
  const { name, description } = readBlurb(unit.name, fields)
  return {
    id,
    index,
    name,
    description,
    kind: pickup ? 'pickup' : size === 0 ? 'unit' : maxHealth === 0 ? 'mine' : 'building',
    size,
    radius: number('Radius', (size * tileSize) / 2),
    sight: number('Sight', defaultSight),
    range: number('Range', meleeRange),
    maxHealth,
    damage: number('Damage'),
    gathers: gathering !== undefined,
    musters: gathering === 'carry' || unit.trains.includes('sett'),
    rallies: unit.trains.length > 0,
    onMine: workedBy !== undefined,
    speed: number('Speed'),
    armor: number('Armor'),
    cooldown: Math.round((number('Cooldown') * 1000) / stepMs),
    missChance: number('MissChance'),
    evasion: number('Evasion'),
    criticalChance: number('CriticalChance'),
    regeneration: number('Regeneration'),
    illusions: number('Illusions'),
    gathering,
    accepts: v.parse(v.array(resourceSchema), fields.list('Accepts') ?? []),
    workedBy,
    pickup,
    amount: number('Amount'),
    hero: unit.hero,
    bounty: unit.bounty,
    buildMs: unit.time,
  }
}

function readStrings(data: GameData): Content['strings'] {
  const strings = [
    ...resourceBarKeys(data.economyRules()).map((key) => [key, data.string(key)]),
    ...errorKeys.map((key) => [key, data.errorText(key)]),
  ]
  return Object.fromEntries(strings.filter(([, text]) => text !== undefined))
}

export function readContent(files: Source): Content {
  const data = new GameData([files])
  const catalog = data.catalog()
  const types = new Map<string, UnitType>()
  const blurbs = new Map<string, Blurb>()
  for (const [id, unit] of Object.entries(catalog.units)) {
    const fields = data.unit(id) as Fields
    types.set(id, readType(id, types.size, unit, fields))
    blurbs.set(id, readBlurb(unit.name, fields))
    // In Warcraft a script sets the limits, so this key exists only in the demo.
    Object.assign(unit, { limit: fields.number('Limit') })
  }
  for (const [id, { name, levels }] of Object.entries(catalog.research)) {
    const fields = data.research(id) as Fields
    blurbs.set(id, readBlurb(name, fields))
    const types = fields.list('Affects')
    const effect = { types, cost: fields.number('CostFactor'), speed: fields.number('SpeedFactor') }
    if (types) for (const level of levels) Object.assign(level, { effects: [effect] })
  }
  return {
    types,
    blurbs,
    catalog,
    productionRules: data.productionRules(),
    strings: readStrings(data),
  }
}

/** The display name of a unit or a research. */
export function nameOf({ blurbs }: Content, id: string): string {
  return blurbs.get(id)?.name ?? id
}
