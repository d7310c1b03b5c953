import type { EntityId } from '@rtskit/common/host'
import type { Factors } from '../catalog/definitions'
import { readEffect } from '../catalog/effects'
import { updateEffects } from '../modifiers/modifier-table'
import { tallyOf } from '../players/counts'
import { setOwnPrice } from '../players/prices'
import { format } from './format'
import type { Loading } from './loading'

/** Loads each player's research levels, limits and prices. */
export function loadPlayers(loading: Loading): void {
  const { snapshot, state } = loading
  const { players, types, levels, limits } = snapshot.techs
  const loaded = new Set<string>()
  players.forEach((number, row) => {
    const tech = loading.tech('techs', row, types[row])
    if (tech.isDropped) return
    const player = state.players.at(number)
    const tally = tallyOf(player, tech)
    if (loaded.size === loaded.add(`${number} ${types[row]}`).size)
      loading.refuse('techs', 'types', row, 'a new type')

    const level = levels[row] as number
    const maxLevel = tech.kind === 'research' ? tech.limit : 0
    if (level > maxLevel && !loading.mayHaveLostLevels(tech))
      loading.refuse('techs', 'levels', row, `at most ${maxLevel}`)
    // Two old names may have become one.
    tally.live = Math.max(tally.live, Math.min(level, maxLevel))
    updateEffects(player, tally)

    tally.limit = limits[row] === -1 ? Infinity : (limits[row] ?? undefined)
    setOwnPrice(tally, loading.ownPrice('techs', row))
  })
  const { researchKeys } = snapshot
  researchKeys.players.forEach((number, row) => {
    const tech = loading.tech('researchKeys', row, researchKeys.types[row], 'research')
    const tally = tallyOf(state.players.at(number), tech)
    const key = researchKeys.keys[row] as string
    if (tally.key === undefined) tally.key = key
    else loading.unusedKeys.push(key)
  })
}

function loadFactors(loading: Loading, column: 'costs' | 'yields', row: number): Factors {
  const factors = loading.snapshot.modifiers[column][row] as Factors
  return typeof factors === 'number'
    ? factors
    : loading.byResource(factors, `modifiers.${column}.${row}`)
}

function loadTypeNames({ snapshot, setup }: Loading, row: number): string[] | undefined {
  const { techs, renamed } = setup.tree
  return snapshot.modifiers.types[row]?.flatMap((old, i) => {
    const name = renamed.has(old) ? renamed.get(old) : old
    if (name === null || techs.has(name as string)) return name ?? []
    return format.refuse(`modifiers.types.${row}.${i}`, 'a name in the catalog', old)
  })
}

export function loadModifiers(loading: Loading): void {
  const { snapshot, state, setup } = loading
  const { ids, owners, producers, speeds, endsAt } = snapshot.modifiers
  ids.forEach((id, row) => {
    const player = state.players.at(owners[row] as number)
    const producer = producers[row] as EntityId | null
    const holder = producer === null ? undefined : loading.holder(producer)
    if (state.modifiers.get(id)) loading.refuse('modifiers', 'ids', row, 'a new id')
    if (producer !== null && holder?.player !== player)
      loading.refuse('modifiers', 'producers', row, "one of the owner's")
    if (holder?.type.isDropped) return
    const types = loadTypeNames(loading, row)
    const cost = loadFactors(loading, 'costs', row)
    const yields = loadFactors(loading, 'yields', row)
    state.modifiers.add({
      heapIndex: -1,
      id,
      player,
      holder,
      typeNames: types,
      endsAt: endsAt[row] ?? Infinity,
      ...readEffect(setup.tree, { types, speed: speeds[row], cost, yields }, 'modifier'),
    })
  })
}
