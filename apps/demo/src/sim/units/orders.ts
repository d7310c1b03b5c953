import { Ground, mapSize, type Point, tileAt } from '../../protocol/space'
import { canBeHurt, type Entity, type Order } from '../entity'
import { ground } from '../map/layout'
import { areFoes } from '../players'
import type { World } from '../world'
import { findTree } from './gathering'
import { crewSize, isMine, mineOf } from './mines'

function takesLoad({ type, owner, activity }: Entity, worker: Entity): boolean {
  const accepts = type.accepts.some((resource) => resource === worker.carrying)
  return accepts && owner === worker.owner && activity !== 'site'
}

/** What a right click on a place or a target means to this unit. */
export function contextOrder(world: World, unit: Entity, at: Point, target?: Entity): Order {
  const { gathering, damage } = unit.type
  if (target?.type.pickup) return { kind: 'collect', target: target.id }
  if (target && isMine(target) && gathering === 'carry') return { kind: 'mine', target: target.id }
  if (target && takesLoad(target, unit)) return { kind: 'deliver', target: target.id }
  if (gathering && target?.type.workedBy === gathering && target.owner === unit.owner) {
    return { kind: 'crew', target: target.id }
  }
  if (target && damage > 0 && canBeHurt(target) && areFoes(unit.side, target.side)) {
    return { kind: 'attack', target: target.id }
  }
  const atTree = !target && ground[tileAt(at.x, at.y)] === Ground.tree
  if (atTree && !world.grid.isOpen(tileAt(at.x, at.y)) && gathering && gathering !== 'chant') {
    const tile = findTree(world, unit, at)
    if (tile !== undefined) return { kind: gathering === 'carry' ? 'chop' : 'glow', tile }
  }
  return { kind: 'move', at }
}

/** Why a worker that was sent to a mine cannot work in it. */
export function mineRefusal(world: World, worker: Entity, mine: Entity): string | undefined {
  const { gathering, name } = worker.type
  if (!gathering || !isMine(mine)) return undefined
  if (gathering === 'carry') {
    return mine.type.onMine ? `${name}s cannot work in a ${mine.type.name}.` : undefined
  }
  if (mine.type.workedBy !== gathering || mine.owner !== worker.owner) {
    const suited = [...world.content.types.values()].find(({ workedBy }) => workedBy === gathering)
    return `${name}s draw gold only from your own ${suited?.name}.`
  }
  const crew = world.ownedBy(mine.owner).filter(({ order }) => mineOf(world, order) === mine)
  const isFull = crew.length >= crewSize && !crew.includes(worker)
  return isFull ? `That mine is full: it holds ${crewSize} workers.` : undefined
}

const rankSpacing = 52

/** A spot for each unit in a square around `at`. They are assigned so that few paths cross. */
export function formation(units: readonly Entity[], at: Point): Map<Entity, Point> {
  const columns = Math.ceil(Math.sqrt(units.length))
  const rows = Math.ceil(units.length / columns)
  const southFirst = units.toSorted((a, b) => a.y - b.y)
  const onMap = (coordinate: number): number => Math.min(mapSize, Math.max(0, coordinate))
  const spots = new Map<Entity, Point>()
  for (let row = 0; row < rows; row++) {
    const rank = southFirst.slice(row * columns, (row + 1) * columns).sort((a, b) => a.x - b.x)
    for (const [column, unit] of rank.entries()) {
      spots.set(unit, {
        x: onMap(at.x + (column - (rank.length - 1) / 2) * rankSpacing),
        y: onMap(at.y + (row - (rows - 1) / 2) * rankSpacing),
      })
    }
  }
  return spots
}
