import type { TypeView } from '../../protocol/entities'
import type { Welcome } from '../../protocol/messages'
import type { UnitType } from '../content'
import { bases, beacon, ground } from '../map/layout'
import { nightMs } from '../mission/mission'
import { otherPlayers } from '../players'
import type { World } from '../world'

function viewOf(type: UnitType): TypeView {
  const { id, name, description, kind, size, radius, sight, range, maxHealth, damage } = type
  const { gathers, musters, rallies, onMine } = type
  const body = { kind, size, radius, sight, range, maxHealth, damage }
  return { id, name, description, ...body, gathers, musters, rallies, onMine }
}

export function welcome({ content, defenders, setup }: World, player: number): Welcome {
  const seat = defenders.findIndex((defender) => defender.player === player)
  return {
    kind: 'welcome',
    player,
    players: [...defenders, ...otherPlayers],
    ruleset: setup.ruleset,
    strings: content.strings,
    refundRates: content.productionRules.refundRates,
    types: Array.from(content.types.values(), viewOf),
    names: Object.fromEntries(Array.from(content.blurbs, ([id, { name }]) => [id, name])),
    ground,
    home: bases[seat]?.hall ?? beacon,
    nightMs,
  }
}
