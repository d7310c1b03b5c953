import type { EconomyView } from '@rtskit/economy'
import { resourceBar } from '@rtskit/economy/hud'
import {
  ALLIANCE_SHARED_VISION,
  createNatives,
  PLAYER_STATE_RESOURCE_GOLD,
} from '@rtskit/economy/jass'
import { type Match, rules, stepRow } from './match'
import type { Resource } from './plain-economy'

const translations = new Map([
  ['COLON_GOLD', '금화:'],
  ['UPKEEP_HIGH', '|cffff0000무거운 세금'],
  ['RESOURCE_UBERTIP_UPKEEP', '군대가 클수록 수입이 줄어듭니다.'],
  ['RESOURCE_UBERTIP_UPKEEP_INFO', '|n보급 %d-%d: %s|r [%d%%]'],
])

const labels = ['No Upkeep', 'Low Upkeep', 'High Upkeep']

/** A bar with its English written into the code, and no markup or legend. */
function plainBar({ balances, food, upkeep }: EconomyView<Resource>): unknown {
  const supply = `${food.used}/${food.cap}`
  const label = labels[upkeep.tier]
  return {
    gold: { text: `${balances.gold}`, heading: `Gold: ${balances.gold}` },
    lumber: { text: `${balances.lumber}`, heading: `Lumber: ${balances.lumber}` },
    food: { text: supply, over: food.used > food.cap, heading: `Food: ${supply}` },
    upkeep: { text: label, heading: `Upkeep: ${label}\nGold Income Rate: ${upkeep.rates.gold}%` },
  }
}

export function timeHud(match: Match): void {
  const { ours } = match
  const views = Array.from({ length: 64 }, (_, i) => {
    ours.grant(0, i % 3 === 0 ? 'lumber' : 'gold', 10)
    return ours.view(0)
  })
  const viewAt = (i: number): EconomyView<Resource> => views[i & 63] as EconomyView<Resource>
  const strings = (key: string): string | undefined => translations.get(key)
  stepRow(match, 'resourceBar after a gain', {
    ours: (_, i) => resourceBar(viewAt(i), rules),
    'ours, translated': (_, i) => resourceBar(viewAt(i), rules, strings),
    'plain, fixed English': (_, i) => plainBar(viewAt(i)),
  })
}

export function timeNatives(match: Match): void {
  const { ours, plain } = match
  const natives = createNatives({ economy: ours })
  const gold = PLAYER_STATE_RESOURCE_GOLD
  stepRow(match, 'GetPlayerState and SetPlayerState', {
    ours: (player) =>
      natives.SetPlayerState(player, gold, natives.GetPlayerState(player, gold) + 1),
    plain: (player) => plain.of(player).balances.gold++,
  })
  stepRow(match, 'GetPlayerAlliance and SetPlayerAlliance', {
    ours: (player) => {
      const shared = natives.GetPlayerAlliance(player, player ^ 4, ALLIANCE_SHARED_VISION)
      natives.SetPlayerAlliance(player, player ^ 4, ALLIANCE_SHARED_VISION, !shared)
    },
    plain: (player) => {
      const { allies } = plain.of(player)
      return allies.delete(player ^ 4) || allies.add(player ^ 4)
    },
  })
}
