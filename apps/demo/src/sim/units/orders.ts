import { Ground, mapSize, type Point, tileAt } from '../../protocol/space'
import { canBeHurt, type Entity, type Order } from '../entity'
import { ground } from '../map/layout'
import { areFoes } from '../players'
import type { World } from '../world'
import { findTree } from './gathering'

/** What a right click on a place or a target means to this unit. */
export function contextOrder(world: World, unit: Entity, at: Point, target?: Entity): Order {
  const { gathering, damage } = unit.type
  if (target?.type.pickup) return { kind: 'collect', target: target.id }
  if (target?.type.kind === 'mine' && gathering === 'carry') {
    return { kind: 'mine', target: target.id }
  }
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
