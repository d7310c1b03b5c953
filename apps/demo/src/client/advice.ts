import type { EntityView } from '../protocol/entities'
import type { Hud, MineView } from '../protocol/messages'
import type { Mirror } from '../protocol/mirror'

/** With this much gold, the player should spend some. */
const hoard = 700

/** The mine that each kind of worker can use. */
const mineTypes: Readonly<Record<string, string>> = { sett: 'mine', glow: 'root', chan: 'rune' }

/** The player's mines that suit a kind of worker. */
function minesFor(mirror: Mirror, worker: string): MineView[] {
  return (mirror.hud as Hud).mines.filter(({ entity }) => {
    const mine = mirror.entities.get(entity)
    return mine && mirror.typeOf(mine).id === mineTypes[worker]
  })
}

function hasRoom({ workers, places }: MineView): boolean {
  return workers < places
}

function workFor(mirror: Mirror, worker: EntityView): string {
  const { id, name } = mirror.typeOf(worker)
  const mines = minesFor(mirror, id)
  const mine = mirror.welcome.names[mineTypes[id] ?? '']
  const start = `A ${name} is idle. Press Z to find it, then right-click`
  if (id === 'sett') {
    const isFull = mines.length > 0 && !mines.some(hasRoom)
    return `${start} ${isFull ? 'a tree or a mine that is not full' : 'a gold mine or a tree'}.`
  }
  if (mines.some(hasRoom)) return `${start} your ${mine}.`
  return id === 'glow' ? `${start} a tree.` : `A ${name} is idle. Build a ${mine} on a spare mine.`
}

/** One hint for a new player, chosen from the state of the base. `idler` is a worker with no work. */
export function nextStep(mirror: Mirror, idler: EntityView | undefined): string {
  const { welcome } = mirror
  const { resources, foodLimits, outcome, sites } = mirror.hud as Hud
  if (outcome) return 'The night is over. Open the menu for the result.'
  if (idler) return workFor(mirror, idler)
  const { food, balances } = resources
  const { sett, farm, barr, shri, Ward, root, glow, towr, forg } = welcome.names
  const owned = [...mirror.entities.values()].filter(({ owner }) => owner === welcome.player)
  const queued = owned.flatMap(({ id }) => mirror.queues.get(id)?.items ?? [])
  const coming = [
    ...sites.flatMap(({ owner, type }) => (owner === welcome.player ? type : [])),
    ...queued.flatMap(({ type, count }) => Array<string>(count).fill(type)),
  ]
  const finished = owned.flatMap((one) => (one.activity === 'site' ? [] : mirror.typeOf(one).id))
  const count = (...ids: string[]): number =>
    [...finished, ...coming].filter((type) => ids.includes(type)).length
  const hall = welcome.names[finished.includes('keep') ? 'keep' : 'hall']
  const mayGrow = foodLimits && food.cap < (welcome.ruleset.economy.foodCeiling || Infinity)
  const goldMines = minesFor(mirror, 'sett')
  const room = goldMines.reduce((sum, { places, workers }) => sum + places - workers, 0)
  const wantsSettlers = count('sett', 'mili') < 8 && count('hall', 'keep') > 0
  const settlersComing = coming.filter((type) => type === 'sett').length
  const hints: [applies: unknown, hint: string][] = [
    [
      mayGrow && food.cap - food.used < 2 && !coming.includes('farm'),
      `Food is short. Click a ${sett} and build a ${farm}.`,
    ],
    [
      goldMines.some(({ workers, places }) => workers > places),
      `${sett}s are waiting at a full mine. Send some to a tree or to another mine.`,
    ],
    [
      wantsSettlers && (goldMines.length === 0 || room > settlersComing),
      `Click your ${hall} and train a ${sett}.`,
    ],
    [
      wantsSettlers && settlersComing === 0,
      `Your mine is full. Click your ${hall}, right-click a tree or another mine, and train ${sett}s.`,
    ],
    [!count('barr'), `Click a ${sett} and build a ${barr}, to train soldiers.`],
    [
      finished.includes('barr') && count('pike', 'bowm', 'ride') < 4,
      `Train soldiers at the ${barr}. Right-click by the Beacon to rally them there.`,
    ],
    [!count('root', 'rune'), `For more gold, build a ${root} on a spare mine.`],
    [
      minesFor(mirror, 'glow').some(hasRoom) && count('glow') < 5,
      `Click your ${hall}, right-click your ${root}, and train five ${glow}s.`,
    ],
    [!count('shri'), `Build a ${shri} to call the ${Ward}, your hero.`],
    [finished.includes('shri') && !count('Ward'), `Call the ${Ward} at your ${shri}.`],
    [finished.includes('barr') && count('towr') < 2, `Build ${towr}s north of the Beacon.`],
    [!count('forg'), `Build a ${forg} for better weapons and armour.`],
    [
      balances.gold > hoard || count('pike', 'bowm', 'ride', 'Ward') < 10,
      'Each wave is bigger than the last. Train more soldiers.',
    ],
  ]
  return (
    hints.find(([applies]) => applies)?.[1] ??
    'Between waves, raid a camp for bounty, or a rift: press X, then A, and click it.'
  )
}
