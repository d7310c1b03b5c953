import type { EntityView } from '../../protocol/entities'
import type { Match } from '../match'
import type { Actor } from '../world/actor'
import type { Camera } from '../world/camera'
import { actorsInBox } from '../world/picking'

/** Heroes come first, then soldiers, so that a mixed group shows the most useful card. */
function inRankOrder({ mirror }: Match, entities: readonly EntityView[]): EntityView[] {
  const rank = (entity: EntityView): number =>
    entity.level > 0 ? 0 : mirror.typeOf(entity).gathers ? 2 : 1
  return entities.toSorted((a, b) => rank(a) - rank(b) || a.type - b.type)
}

/**
 * Chooses from everything in a box: the player's units, or else an ally's units that the player may
 * command, or else a single entity.
 */
export function selectAmong(match: Match, found: readonly EntityView[], adding: boolean): void {
  const isUnit = (entity: EntityView): boolean =>
    match.mayCommand(entity) && match.mirror.typeOf(entity).kind === 'unit'
  const units = found.filter(isUnit)
  const own = units.filter(({ owner }) => owner === match.welcome.player)
  const chosen = own.length > 0 ? own : units
  const kept = adding ? match.selected.filter(isUnit) : []
  if (chosen.length > 0) match.select(inRankOrder(match, [...kept, ...chosen]))
  else if (!adding) match.select(found.slice(0, 1))
}

export function deselect(match: Match, entity: EntityView): void {
  match.select(match.selected.filter(({ id }) => id !== entity.id))
}

/** With `adding`, a click on a selected entity takes it out of the selection. */
export function selectByClick(
  match: Match,
  clicked: EntityView | undefined,
  adding: boolean,
): void {
  if (adding && clicked && match.selection.value.includes(clicked.id)) deselect(match, clicked)
  else selectAmong(match, clicked ? [clicked] : [], adding)
}

/** Selects the units on the screen that have the same type and owner as `model`. */
export function selectAlike(
  match: Match,
  actors: Iterable<Actor>,
  camera: Camera,
  model: EntityView,
  adding: boolean,
): void {
  if (!match.mayCommand(model) || match.mirror.typeOf(model).kind !== 'unit') return
  const alike = actorsInBox(actors, camera, { x: 0, y: 0 }, camera.screen)
    .map(({ view }) => view)
    .filter(({ type, owner }) => type === model.type && owner === model.owner)
  selectAmong(match, alike, adding)
}

export function soldiers(match: Match): EntityView[] {
  return inRankOrder(
    match,
    match.ownUnits((type) => !type.gathers && type.damage > 0),
  )
}

export function idleWorkers(match: Match): EntityView[] {
  return match.ownUnits((type, unit) => type.gathers && unit.activity === 'idle')
}

export function buildings(match: Match): EntityView[] {
  return [...match.mirror.entities.values()].filter(
    (entity) => entity.owner === match.welcome.player && match.mirror.typeOf(entity).rallies,
  )
}

/** Selects a group, or looks at it if it is selected already. */
export function recall(match: Match, camera: Camera, group: readonly EntityView[]): void {
  const [first] = group
  if (!first) return
  const current = match.selection.value
  if (current.length === group.length && current[0] === first.id) camera.lookAt(first)
  match.select(group)
}

/** Selects the entity that follows the selected one, and moves the view to it. */
export function visitNext(match: Match, camera: Camera, choices: readonly EntityView[]): void {
  const current = choices.findIndex(({ id }) => id === match.selection.value[0])
  const next = choices[(current + 1) % choices.length]
  if (!next) return
  match.select([next])
  camera.lookAt(next)
}
