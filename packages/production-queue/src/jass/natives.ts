import { checkRecord, type KnownKeys } from '@rtskit/common/checks'
import { type EntityId, isEntityId } from '@rtskit/common/host'
import { type PlayerOptions, playerNumber } from '@rtskit/common/jass'
import type { Production, UnitDefinition } from '../index'
import { checkOptions } from '../options/check-options'

/** What {@link createNatives} is made with. */
export interface NativeOptions<
  PlayerHandle = number,
  UnitHandle = EntityId,
  Resource extends string = string,
> extends PlayerOptions<PlayerHandle> {
  /** Its catalog's types are named by rawcode, such as `'hfoo'`. */
  readonly production: Pick<
    Production<Resource>,
    'catalog' | 'view' | 'count' | 'limit' | 'setLimit' | 'researchLevel' | 'setResearchLevel'
  >
  /** A unit handle's entity id. By default a handle is its id. */
  readonly unitOf?: (handle: UnitHandle) => EntityId | undefined
}

/** The natives. An unknown rawcode, a bad player or a dead unit does nothing and reads as 0. */
export interface ProductionNatives<PlayerHandle = number, UnitHandle = EntityId> {
  /** The food that a unit type supplies. */
  GetFoodMade(unitId: number): number
  /** The food that a unit type eats. */
  GetFoodUsed(unitId: number): number
  /** The food that a unit's type supplies, even while it is a site. */
  GetUnitFoodMade(unit: UnitHandle | null): number
  /** The food that a unit's type eats. */
  GetUnitFoodUsed(unit: UnitHandle | null): number
  /** Limits a unit or group, or a research's level. Below 0 is no limit. */
  SetPlayerTechMaxAllowed(player: PlayerHandle | null, techId: number, maximum: number): void
  /** The limit in force, or 2,147,483,647 for none. */
  GetPlayerTechMaxAllowed(player: PlayerHandle | null, techId: number): number
  /** Raises a research by some levels, up to its last. */
  AddPlayerTechResearched(player: PlayerHandle | null, techId: number, levels: number): void
  /** Sets a research's level, held between 0 and its last. */
  SetPlayerTechResearched(player: PlayerHandle | null, techId: number, level: number): void
  /** Whether `GetPlayerTechCount` is above 0. */
  GetPlayerTechResearched(
    player: PlayerHandle | null,
    techId: number,
    specificOnly: boolean,
  ): boolean
  /**
   * A research's level, or how many finished units of a type. The types in a group of the same
   * name always count. Unless `specificOnly`, so do buildings that have upgraded from one of them.
   */
  GetPlayerTechCount(player: PlayerHandle | null, techId: number, specificOnly: boolean): number
}

const optionKeys: KnownKeys<NativeOptions> = {
  production: 'object',
  unitOf: 'function',
  playerOf: 'function',
  localPlayer: 'function',
}

/** The largest integer of a script, which stands for no limit. */
const noLimit = 2_147_483_647

/** The four characters of a rawcode: `0x68666f6f` is `'hfoo'`. */
function rawcodeText(code: number): string {
  return String.fromCharCode(code >>> 24, (code >>> 16) & 255, (code >>> 8) & 255, code & 255)
}

function entry<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  name: string | undefined,
): Value | undefined {
  return record && name !== undefined && Object.hasOwn(record, name) ? record[name] : undefined
}

/** A script's number as an integer from 0 to `most`. One that is not a number counts as 0. */
function clamp(value: number, most: number): number {
  return Math.min(Math.max(Math.trunc(value) || 0, 0), most)
}

/**
 * Natives with Warcraft's names and argument orders, in which rawcodes are integers.
 *
 * @returns The natives, by their names in Warcraft III.
 * @example
 * ```ts
 * import { Economy, frozenThrone } from '@rtskit/economy'
 * import { Production } from '@rtskit/production-queue'
 * import { createNatives } from '@rtskit/production-queue/jass'
 *
 * const treasury = new Economy({ players: 2, rules: frozenThrone })
 * const production = new Production({ treasury, catalog: { units: { hfoo: {} } } })
 * const { SetPlayerTechMaxAllowed } = createNatives({ production })
 * SetPlayerTechMaxAllowed(0, 0x68666f6f, 12) // at most twelve 'hfoo'
 * ```
 */
export function createNatives<
  PlayerHandle = number,
  UnitHandle = EntityId,
  Resource extends string = string,
>(
  options: NativeOptions<PlayerHandle, UnitHandle, Resource>,
): ProductionNatives<PlayerHandle, UnitHandle> {
  checkOptions(options, optionKeys)
  const { production, unitOf } = options
  checkRecord(production, 'production')
  const { units, groups, research } = production.catalog

  const typeOf = (handle: UnitHandle | null): UnitDefinition<Resource> | undefined => {
    const id = unitOf && handle !== null && handle !== undefined ? unitOf(handle) : handle
    return isEntityId(id) ? entry(units, production.view(id)?.type) : undefined
  }

  /** Calls `use` if the player and the rawcode are both known. */
  const withTech = <Result>(
    handle: PlayerHandle | null,
    code: number,
    use: (player: number, type: string) => Result,
  ): Result | undefined => {
    const player = playerNumber(options, handle)
    const type = rawcodeText(code)
    if (player === undefined) return undefined
    if (!(entry(units, type) ?? entry(research, type) ?? entry(groups, type))) return undefined
    try {
      production.limit(player, type)
    } catch {
      // The treasury has no such player.
      return undefined
    }
    return use(player, type)
  }

  const setLevel = (
    handle: PlayerHandle | null,
    code: number,
    next: (level: number) => number,
  ): void => {
    withTech(handle, code, (player, type) => {
      const top = entry(research, type)?.levels.length
      if (top === undefined) return
      const level = next(production.researchLevel(player, type))
      production.setResearchLevel(player, type, clamp(level, top))
    })
  }

  const count = (handle: PlayerHandle | null, code: number, specificOnly: boolean): number =>
    withTech(handle, code, (player, type) => {
      if (!specificOnly) return production.count(player, type, 'requirement')
      const equivalents = new Set(entry(groups, type)?.types ?? [type])
      return [...equivalents].reduce((sum, member) => sum + production.count(player, member), 0)
    }) ?? 0

  return {
    GetFoodMade: (code) => entry(units, rawcodeText(code))?.foodMade ?? 0,
    GetFoodUsed: (code) => entry(units, rawcodeText(code))?.foodUsed ?? 0,
    GetUnitFoodMade: (unit) => typeOf(unit)?.foodMade ?? 0,
    GetUnitFoodUsed: (unit) => typeOf(unit)?.foodUsed ?? 0,
    SetPlayerTechMaxAllowed: (handle, code, maximum) => {
      const limit = maximum < 0 || maximum >= noLimit ? Infinity : clamp(maximum, noLimit)
      withTech(handle, code, (player, type) => production.setLimit(player, type, limit))
    },
    GetPlayerTechMaxAllowed: (handle, code) => {
      const limit = withTech(handle, code, (player, type) => production.limit(player, type)) ?? 0
      return Math.min(limit, noLimit)
    },
    AddPlayerTechResearched: (handle, code, levels) =>
      setLevel(handle, code, (level) => level + clamp(levels, Infinity)),
    SetPlayerTechResearched: (handle, code, level) => setLevel(handle, code, () => level),
    GetPlayerTechResearched: (handle, code, specificOnly) => count(handle, code, specificOnly) > 0,
    GetPlayerTechCount: count,
  }
}
