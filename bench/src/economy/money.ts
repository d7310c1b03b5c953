import { compare } from '../harness'
import { createMatch, fund, type Match, operations, stepRow } from './match'
import type { Resource } from './plain-economy'

const at = { x: 100, y: 200 }
const cost = { gold: 80, lumber: 20 }
const bounty = { gold: { plus: 20, dice: 6, sides: 3 } }

/** Two deposits in three are gold. */
function resourceAt(i: number): Resource {
  return i % 3 === 0 ? 'lumber' : 'gold'
}

// Each side has a loop of its own, so that the compiler can inline the baseline completely.
function creditOurs({ ours, players }: Match): void {
  for (let i = 0; i < operations; i++) ours.creditIncome(i % players, resourceAt(i), 10, at)
}

function creditPlain({ plain, players }: Match): void {
  for (let i = 0; i < operations; i++) plain.creditIncome(i % players, resourceAt(i), 10, at)
}

/** Run it first. The baseline is fastest while only one resource name has ever been used. */
export function timeGoldIncome(match: Match): void {
  const { ours, plain } = match
  const prepare = (): void => fund(match)
  const creditOurGold = (): void => {
    for (let i = 0; i < operations; i++) ours.creditIncome(i & 7, 'gold', 10, at)
  }
  const creditPlainGold = (): void => {
    for (let i = 0; i < operations; i++) plain.creditIncome(i & 7, 'gold', 10, at)
  }
  compare({
    name: `creditIncome with a listener, gold alone; ${match.label}`,
    operations,
    contenders: {
      ours: { run: creditOurGold, prepare },
      plain: { run: creditPlainGold, prepare },
    },
  })
}

export function timeIncome(match: Match, name = 'creditIncome with a listener'): void {
  const prepare = (): void => fund(match)
  compare({
    name: `${name}; ${match.label}`,
    operations,
    contenders: {
      ours: { run: () => creditOurs(match), prepare },
      plain: { run: () => creditPlain(match), prepare },
    },
  })
}

/** Whether the size of the ledger matters to income. */
export function timeIncomeByLedger(): void {
  const small = createMatch({ players: 8, entities: 1000 })
  const large = createMatch({ players: 8, entities: 1_000_000 })
  compare({
    name: 'creditIncome by the size of the ledger',
    operations,
    contenders: {
      '1,000 entities': { run: () => creditOurs(small), prepare: () => fund(small) },
      '1,000,000 entities': { run: () => creditOurs(large), prepare: () => fund(large) },
    },
  })
}

export function timeMoney(match: Match): void {
  const { ours, plain } = match
  stepRow(match, 'grant', {
    ours: (player, i) => ours.grant(player, resourceAt(i), 25, at),
    plain: (player, i) => plain.grant(player, resourceAt(i), 25, at),
  })
  stepRow(match, 'tribute', {
    ours: (player, i) => ours.tribute(player, player ^ 1, resourceAt(i), 25),
    plain: (player, i) => plain.tribute(player, player ^ 1, resourceAt(i), 25),
  })
  stepRow(match, 'awardBounty, six dice', {
    ours: (killer) => ours.awardBounty({ killer, victim: killer ^ 4, bounty, at }),
    'plain, unseeded': (killer) => plain.awardBounty(killer, 20, 6, 3),
  })
  stepRow(match, 'shortage', {
    ours: (player) => ours.shortage(player, cost),
    plain: (player) => plain.shortage(player, cost),
  })
  stepRow(match, 'charge and refund', {
    ours: (player) => ours.charge(player, cost) && ours.refund(player, cost),
    plain: (player) => plain.charge(player, cost) && plain.refund(player, cost),
  })
  stepRow(match, 'batch of two grants', {
    ours: (player) =>
      ours.batch(() => ours.grant(player, 'gold', 5) + ours.grant(player, 'lumber', 5)),
    plain: (player) => plain.grant(player, 'gold', 5) + plain.grant(player, 'lumber', 5),
  })
  stepRow(match, 'balance and setBalance', {
    ours: (player) => ours.setBalance(player, 'gold', ours.balance(player, 'gold') + 1),
    plain: (player) => plain.of(player).balances.gold++,
  })
  stepRow(match, 'statistics and setGathered', {
    ours: (player) => ours.setGathered(player, 'gold', ours.statistics(player, 'gold').given),
  })
}
