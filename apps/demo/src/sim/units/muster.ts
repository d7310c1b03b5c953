import { distance } from '../../protocol/space'
import type { Entity } from '../entity'
import { recordOf } from '../mission/progress'
import type { World } from '../world'
import { handIn } from './gathering'
import { isBuild, isWork, planOf, setPlan } from './plans'

const musterMs = 35_000
const hallEarshot = 900

/** Arms the chosen settlers, and the settlers near a chosen hall. */
export function muster(world: World, called: readonly Entity[]): void {
  const halls = called.filter(({ type }) => type.musters && type.kind === 'building')
  const hears = (unit: Entity): boolean =>
    called.includes(unit) ||
    halls.some((hall) => hall.owner === unit.owner && distance(hall, unit) < hallEarshot)
  const settlers = [...world.entities.values()].filter(
    (unit) => unit.type.id === 'sett' && hears(unit),
  )
  for (const settler of settlers) {
    handIn(world, settler)
    settler.shelved = planOf(settler).filter((order) => isBuild(order) || isWork(order))
    setPlan(settler, [])
    settler.type = world.type('mili')
  }
  for (const { player, muster } of world.progress.defenders) {
    if (!settlers.some(({ owner }) => owner === player)) continue
    const dialog = world.dialogs.get(muster)
    dialog?.timer?.start(musterMs)
    dialog?.display(true, player)
  }
}

/** Makes a player's own countdown to the end of a muster, and returns its id. */
export function createMusterDialog(world: World, player: number): number {
  const timer = world.timers.create({ tag: { kind: 'muster', player } })
  return world.dialogs.create(timer, { title: 'Muster' }).id
}

export function standDown(world: World, player: number): void {
  const record = recordOf(world, player)
  if (record) world.dialogs.get(record.muster)?.display(false)
  for (const unit of world.ownedBy(player)) {
    if (unit.type.id !== 'mili') continue
    unit.type = world.type('sett')
    setPlan(unit, unit.shelved.splice(0))
  }
}
