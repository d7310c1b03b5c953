import { Economy } from '@rtskit/economy'
import type { Catalog, Cost, EntityId, FoodEntry, Treasury } from '@rtskit/production-queue'

export const players = 8
export const frame = 1000 / 60
const riches = 1e12

/** Training times as in a stock game, from 15 s to a minute. */
export const troops = ['hpea', 'hfoo', 'hrif', 'hkni', 'hgry'] as const

export const catalog: Catalog = {
  units: {
    hbar: { trains: troops, researches: ['Rhme'], upgradesTo: ['hkee'], revives: true },
    hkee: { cost: { gold: 320, lumber: 210 }, time: 140_000 },
    hbla: { cost: { gold: 140, lumber: 60 }, time: 70_000 },
    hhou: { cost: { gold: 80, lumber: 20 }, time: 35_000, foodMade: 6 },
    hall: { foodMade: 1e8 },
    hpea: { cost: { gold: 75 }, time: 15_000, foodUsed: 1, builds: ['hhou', 'hbla'] },
    hfoo: { cost: { gold: 135 }, time: 20_000, foodUsed: 2 },
    hrif: { cost: { gold: 205, lumber: 30 }, time: 26_000, foodUsed: 3, requires: ['hbla'] },
    hkni: { cost: { gold: 245, lumber: 60 }, time: 45_000, foodUsed: 4, requires: ['hbla'] },
    hgry: { cost: { gold: 280, lumber: 70 }, time: 60_000, foodUsed: 4, requires: ['hbla'] },
    Hpal: { cost: { gold: 425, lumber: 100 }, time: 55_000, foodUsed: 5, hero: true },
  },
  research: { Rhme: { levels: [{ cost: { gold: 100, lumber: 50 }, time: 60_000 }] } },
}

export function troop(index: number): string {
  return troops[index % troops.length] as string
}

export function richEconomy(): Treasury {
  const economy = new Economy<string>({ players, rules: { resources: ['gold', 'lumber'] } })
  for (let player = 0; player < players; player++) {
    economy.setBalance(player, 'gold', riches)
    economy.setBalance(player, 'lumber', riches)
  }
  return economy
}

interface Purse {
  gold: number
  lumber: number
  used: number
  made: number
}

/** The simplest treasury that a game could write: no checks, no events and no food revision. */
export function richWallet(): Treasury {
  const purses = Array.from({ length: players }, () => ({
    gold: riches,
    lumber: riches,
    used: 0,
    made: 0,
  }))
  const purse = (player: number): Purse => purses[player] as Purse
  const entries = new Map<EntityId, FoodEntry>()
  const count = (entry: FoodEntry | undefined, sign: number): void => {
    if (!entry) return
    purse(entry.owner).used += sign * entry.used
    purse(entry.owner).made += sign * entry.made
  }
  const shortage = (player: number, { gold = 0, lumber = 0 }: Cost): string | undefined =>
    purse(player).gold < gold ? 'gold' : purse(player).lumber < lumber ? 'lumber' : undefined
  const move = (player: number, { gold = 0, lumber = 0 }: Cost, sign: number): true => {
    purse(player).gold += sign * gold
    purse(player).lumber += sign * lumber
    return true
  }
  return {
    shortage,
    charge: (player, cost) => !shortage(player, cost) && move(player, cost, -1),
    refund: (player, cost) => move(player, cost, 1),
    food: {
      set(id, entry): void {
        count(entries.get(id), -1)
        count(entry, 1)
        entries.set(id, entry)
      },
      clear(id): void {
        count(entries.get(id), -1)
        entries.delete(id)
      },
      shortage: (player, amount) =>
        purse(player).used + amount > purse(player).made ? 'food' : undefined,
    },
  }
}
