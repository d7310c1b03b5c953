import type { VNode } from 'preact'
import { idleWorkers, soldiers } from '../input/selecting'
import type { Match } from '../match'
import type { HudProps } from './props'

/** With this much gold, the player should spend some. */
const hoard = 700

function nextStep(match: Match): string {
  const { mirror, welcome } = match
  const { resources, foodLimits, outcome } = match.hud.value
  const { food, balances } = resources
  const { sett, farm, barr, shri, Ward, root, glow, towr, forg } = welcome.names
  const owned = [...mirror.entities.values()].filter(({ owner }) => owner === welcome.player)
  const queued = owned.flatMap(({ id, activity }) =>
    activity === 'site' ? [] : (mirror.queues.get(id)?.items ?? []),
  )
  const types = [...owned.map((one) => mirror.typeOf(one).id), ...queued.map(({ type }) => type)]
  const count = (...ids: string[]): number => types.filter((type) => ids.includes(type)).length
  const farmIsRising = owned.some(
    (one) => one.activity === 'site' && mirror.typeOf(one).id === 'farm',
  )
  const mayGrow = foodLimits && food.cap < (welcome.ruleset.economy.foodCeiling || Infinity)
  const hints: [applies: unknown, hint: string][] = [
    [outcome, 'The night is over. Open the menu for the result.'],
    [
      idleWorkers(match).length,
      'A worker is idle. Press Z, then right-click a gold mine or a tree.',
    ],
    [
      mayGrow && food.cap - food.used < 2 && !farmIsRising,
      `Food is short. Click a ${sett} and build a ${farm}.`,
    ],
    [
      count('sett', 'mili') < 8,
      `Click your ${welcome.names[count('keep') ? 'keep' : 'hall']} and train more ${sett}s.`,
    ],
    [!count('barr'), `Click a ${sett} and build a ${barr}, to train soldiers.`],
    [
      count('pike', 'bowm', 'ride') < 4,
      `Train soldiers at the ${barr}. Right-click by the Beacon to rally them there.`,
    ],
    [
      !count('root', 'rune'),
      `For more gold, build a ${root} on a spare mine, then send five ${glow}s into it.`,
    ],
    [!count('shri'), `Build a ${shri} to call the ${Ward}, your hero.`],
    [!count('Ward'), `Call the ${Ward} at your ${shri}.`],
    [count('towr') < 2, `Build ${towr}s north of the Beacon.`],
    [!count('forg'), `Build a ${forg} for better weapons and armour.`],
    [
      balances.gold > hoard || soldiers(match).length < 10,
      'Each wave is bigger than the last. Train more soldiers.',
    ],
  ]
  return (
    hints.find(([applies]) => applies)?.[1] ??
    'Between waves, raid a camp for bounty, or a rift: press X, then A, and click it.'
  )
}

/** One hint for a new player, chosen from the state of the base. The player can hide it. */
export function Advice({ match }: HudProps): VNode {
  return (
    <details class="panel advice" open>
      <summary>What next?</summary>
      {nextStep(match)}
    </details>
  )
}
