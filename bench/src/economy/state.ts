import { Economy } from '@rtskit/economy'
import { compare } from '../harness'
import { type Match, operations, rules, stepRow } from './match'

export function timeFood(match: Match): void {
  const { ours, plain, ids } = match
  // The step shares no factor with any size, so it visits the whole ledger, out of order.
  let next = 0
  const pick = (): string => {
    next = (next + 7919) % ids.length
    return ids[next] as string
  }
  stepRow(match, 'food.set of a known entity', {
    ours: (owner, i) => ours.food.set(pick(), { owner, used: 1 + (i % 3), made: 0 }),
    plain: (owner, i) => plain.setFood(pick(), { owner, used: 1 + (i % 3), made: 0 }),
  })
  stepRow(match, 'food.clear and set: a death and a birth', {
    ours: (owner) => {
      const id = pick()
      ours.food.clear(id)
      ours.food.set(id, { owner, used: 2, made: 0 })
    },
    plain: (owner) => {
      const id = pick()
      plain.clearFood(id)
      plain.setFood(id, { owner, used: 2, made: 0 })
    },
  })
  stepRow(match, 'food.set and clear of one id, again and again', {
    ours: (owner) => {
      ours.food.set('summon', { owner, used: 2, made: 0 })
      ours.food.clear('summon')
    },
  })
  stepRow(match, 'food.shortage', {
    ours: (player) => ours.food.shortage(player, 2),
    plain: (player) => plain.of(player).used + 2 > Math.min(plain.of(player).made, 100),
  })
  stepRow(match, 'food.of and setUsed', {
    ours: (player) => ours.food.setUsed(player, ours.food.of(player).used ^ 1),
    plain: (owner) => plain.count({ owner, used: 1, made: 0 }, plain.of(owner).used & 1 ? -1 : 1),
  })
  stepRow(match, 'setUpkeepRate and upkeep', {
    ours: (player, i) => {
      ours.setUpkeepRate(player, 'lumber', 90 + (i % 11))
      return ours.upkeep(player)
    },
    plain: (player, i) => {
      plain.of(player).rates.lumber = 90 + (i % 11)
      return { rates: { ...plain.of(player).rates } }
    },
  })
}

export function timeViews(match: Match): void {
  const { ours, plain } = match
  stepRow(match, 'view, unchanged', {
    ours: (player) => ours.view(player),
    plain: (player) => plain.view(player),
  })
  stepRow(match, 'grant, then view', {
    ours: (player) => ours.grant(player, 'gold', 1) && ours.view(player),
    plain: (player) => plain.grant(player, 'gold', 1) && plain.view(player),
  })
  stepRow(match, 'canSee', {
    ours: (player, i) => ours.canSee(player, i & 7),
    plain: (player, i) => player === (i & 7) || plain.of(player).allies.has(i & 7),
  })
  stepRow(match, 'make and break an alliance, then grant', {
    ours: (player) => {
      ours.alliances.set(player ^ 4, player, { allied: true, advancedControl: true })
      ours.alliances.set(player ^ 4, player, { allied: false, advancedControl: false })
      return ours.grant(player, 'gold', 1)
    },
    plain: (player) => {
      plain.of(player ^ 4).allies.add(player)
      plain.of(player ^ 4).allies.delete(player)
      return plain.grant(player, 'gold', 1)
    },
  })
}

export function timeSaves({ ours, plain, ids, players, label }: Match): void {
  compare({
    name: `snapshot; ${label}`,
    contenders: { ours: () => ours.snapshot(), plain: () => plain.snapshot() },
  })
  const saved = { ours: ours.snapshot(), plain: plain.snapshot() }
  // Between rollbacks, one entity in a hundred dies and as many are born.
  const losses = ids.filter((_, i) => i % 100 === 50).slice(0, operations)
  const born = { owner: 0, used: 2, made: 0 }
  const playOurs = (): void => {
    for (const [i, id] of losses.entries()) {
      ours.food.clear(id)
      ours.food.set(i, born)
    }
  }
  compare({
    name: `restore as a rollback; ${label}`,
    contenders: {
      ours: { prepare: playOurs, run: () => ours.restore(saved.ours) },
      'plain, unchecked': () => plain.restore(saved.plain),
    },
  })
  compare({
    name: `new Economy and restore; ${label}`,
    contenders: {
      ours: () => new Economy({ players, rules }).restore(saved.ours),
      'plain, unchecked': () => plain.restore(saved.plain),
    },
  })
}
