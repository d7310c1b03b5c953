import { tallyOf } from '../players/counts'
import { setOwnPrice } from '../players/prices'
import type { Tally } from '../state/records'
import type { Loading } from './loading'

/** Loads each player's research levels, limits and prices. */
export function loadPlayers(loading: Loading): void {
  const { players, types, levels, limits, costs, times } = loading.snapshot.techs
  const loaded = new Set<Tally>()
  players.forEach((player, row) => {
    const tech = loading.tech('techs', row, types[row])
    const tally = tallyOf(loading.state.players.at(player), tech)
    if (loaded.has(tally)) loading.refuse('techs', 'types', row, 'a new type')
    loaded.add(tally)

    const level = levels[row] as number
    const maxLevel = tech.kind === 'research' ? tech.limit : 0
    if (level > maxLevel) loading.refuse('techs', 'levels', row, `at most ${maxLevel}`)
    tally.live += level

    tally.limit = limits[row] === -1 ? Infinity : (limits[row] ?? undefined)
    const place = costs[row]
    const cost = place === null ? undefined : loading.cost('techs', 'costs', row, place)
    setOwnPrice(tally, { cost, time: times[row] ?? undefined })
  })
}
