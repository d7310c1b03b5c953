import type { Verdict } from '@rtskit/production-queue'
import { batchSize, type Command } from '../protocol/commands'
import { canBeHurt, type Entity, type Order } from './entity'
import { fallenLevel } from './mission/progress'
import { areFoes } from './players'
import { refusalText } from './refusals'
import { remove } from './units/lifecycle'
import { muster } from './units/muster'
import { contextOrder, formation, mineRefusal } from './units/orders'
import { findSite, isPlanned } from './units/placement'
import { assign } from './units/plans'
import type { World } from './world'

type CommandOf<Kind extends Command['kind']> = Extract<Command, { kind: Kind }>

/** Why a command was refused, or `undefined` if it was carried out. */
type Refusal = string | undefined

function judge(world: World, verdict: Verdict): Refusal {
  return verdict.ok ? undefined : refusalText(world, verdict)
}

/** An attack-move that is aimed at a friend goes there, unless the player insists. */
function attackOrder(world: World, unit: Entity, command: CommandOf<'attack'>): Order {
  const target = world.entities.get(command.target ?? 0)
  const strikes =
    target &&
    target !== unit &&
    canBeHurt(target) &&
    unit.type.damage > 0 &&
    (areFoes(unit.side, target.side) || (command.force && target.owner === unit.owner))
  return strikes ? { kind: 'attack', target: target.id } : { kind: 'advance', at: command.at }
}

/** Returns the last refusal. The units that can follow the command still do. */
function march(world: World, units: Entity[], command: CommandOf<'order' | 'attack'>): Refusal {
  const target = world.entities.get(command.target ?? 0)
  let lastRefusal: Refusal
  for (const [unit, at] of formation(units, command.at)) {
    const order =
      command.kind === 'order'
        ? contextOrder(world, unit, command.at, target)
        : attackOrder(world, unit, command)
    if (unit.type.speed === 0 && order.kind !== 'attack') continue
    const placed = order.kind === 'move' || order.kind === 'advance' ? { ...order, at } : order
    const unfit = command.kind === 'order' && target ? mineRefusal(world, unit, target) : undefined
    lastRefusal = unfit ?? assign(world, unit, placed, command.queue) ?? lastRefusal
  }
  return lastRefusal
}

function build(world: World, builder: Entity, command: CommandOf<'build'>): Refusal {
  const type = world.content.types.get(command.type)
  if (!type || !builder.type.gathers) return 'That cannot be built.'
  const refusal = judge(world, world.production.check(builder.id, type.id))
  if (refusal) return refusal
  const at = findSite(world, type, command.at)
  if (!at) return type.onMine ? 'Build that on a gold mine.' : 'There is no room to build there.'
  if (isPlanned(world, builder.owner, type, at)) return 'A building is already planned there.'
  return assign(world, builder, { kind: 'build', type: type.id, at }, command.queue)
}

function produce(world: World, producer: Entity, { type, batch }: CommandOf<'produce'>): Refusal {
  if (!world.content.blurbs.has(type) || producer.type.kind !== 'building')
    return 'That cannot be made.'
  if (!batch) return judge(world, world.production.enqueue(producer.id, type))
  const unit = world.content.types.get(type)
  if (unit?.kind !== 'unit') return 'Only units are made in batches.'
  const price = { time: (unit.buildMs * (batchSize - 1)) / batchSize }
  return judge(world, world.production.enqueue(producer.id, type, { count: batchSize, price }))
}

function revive(world: World, producer: Entity, id: number): Refusal {
  const level = fallenLevel(world, id)
  if (level === 0) return 'That hero has not fallen.'
  return judge(world, world.production.revive(producer.id, id, { level }))
}

/** Items are named with their producer, so that nobody can touch another player's. */
function holds(world: World, producer: Entity, item: number | string, slot = 0): boolean {
  const items = world.production.view(producer.id)?.items ?? []
  return slot < items.length && items.some(({ id }) => id === item)
}

function cancel(world: World, producer: Entity, item: number | string): void {
  if (!holds(world, producer, item)) return
  world.production.cancelItem(item)
  if (producer.activity === 'site') remove(world, producer)
}

function share(world: World, player: number, { ally, granted }: CommandOf<'share'>): Refusal {
  if (ally === player || !world.defenders.some((defender) => defender.player === ally)) {
    return 'That player is not your ally.'
  }
  // The viewer's alliance toward the owner decides this, not the owner's toward the viewer.
  world.economy.alliances.set(ally, player, { advancedControl: granted })
  return undefined
}

function dispatch(world: World, player: number, command: Command): Refusal {
  if (command.kind === 'share') return share(world, player, command)
  const ids =
    'units' in command ? command.units : ['builder' in command ? command.builder : command.producer]
  // Units that have just died are skipped, because the sender could not know about it.
  const named = [...new Set(ids)].flatMap((id) => world.entities.get(id) ?? [])
  if (named.some(({ owner }) => !world.mayCommand(player, owner))) {
    return 'That is not yours to command.'
  }
  const [first] = named
  if (!first) return undefined
  const finished = named.filter(({ activity }) => activity !== 'site')
  switch (command.kind) {
    case 'order':
    case 'attack':
      return march(world, finished, command)
    case 'stop':
      for (const unit of finished) assign(world, unit, undefined)
      break
    case 'muster':
      muster(world, finished)
      break
    case 'rally':
      if (first.type.rallies) first.rally = { at: command.at, target: command.target }
      break
    case 'cancel':
      cancel(world, first, command.item)
      break
    case 'move':
      if (holds(world, first, command.item, command.slot)) {
        world.production.move(command.item, command.slot)
      }
      break
    case 'build':
      return build(world, first, command)
    case 'produce':
      return produce(world, first, command)
    case 'revive':
      return revive(world, first, command.hero)
  }
  return undefined
}

/** Every change that a player makes to the world, human or computer, goes through here. */
export function execute(world: World, player: number, command: Command): void {
  if (world.progress.ending) return
  const text = dispatch(world, player, command)
  if (text) world.emit('tell', { kind: 'error', text }, player)
}
