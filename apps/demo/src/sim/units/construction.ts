import { stepMs } from '../../protocol/space'
import { createEntity, type Entity, giveOrder, type OrderOf } from '../entity'
import { refusalText } from '../refusals'
import type { World } from '../world'
import { place, remove } from './lifecycle'
import { replaceMine } from './mines'
import { approach } from './movement'
import { clearSite, findSite, mineAt } from './placement'

/** The share of a building's health that a new site starts with. */
const foundationHealth = 0.15

/** Pays for the building and places its site. Returns the reason if it cannot. */
function breakGround(world: World, builder: Entity, order: OrderOf<'build'>): string | undefined {
  const type = world.type(order.type)
  const center = findSite(world, type, order.at)
  if (!center) return 'That place has been taken.'
  const verdict = world.production.construct(builder.owner, type.id, { builder: builder.id })
  if (!verdict.ok) return refusalText(world, verdict)
  const site = createEntity(verdict.id, type, builder.owner, center)
  site.activity = 'site'
  site.health = type.maxHealth * foundationHealth
  const mine = type.onMine ? mineAt(world, center) : undefined
  if (mine) {
    site.stock = mine.stock
    remove(world, mine)
    replaceMine(world, mine, site)
  }
  place(world, site)
  clearSite(world)
  return undefined
}

/** A builder only places the site, and then goes back to work. */
export function stepBuilder(world: World, builder: Entity, order: OrderOf<'build'>): void {
  const { size, name } = world.type(order.type)
  const progress = approach(world, builder, order.at, size)
  if (progress === 'walking') return
  const text = progress === 'stuck' ? 'There is no way there.' : breakGround(world, builder, order)
  if (text) world.notify(`The ${name} was not built. ${text}`, order.at, builder.owner)
  giveOrder(builder)
}

export function stepSite(site: Entity): void {
  const { maxHealth, buildMs } = site.type
  const gain = (maxHealth * (1 - foundationHealth) * stepMs) / buildMs
  site.health = Math.min(maxHealth, site.health + gain)
}
