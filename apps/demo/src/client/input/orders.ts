import type { Point } from '../../protocol/space'
import type { Match } from '../match'
import type { Actor } from '../world/actor'
import type { Camera } from '../world/camera'
import { type Guides, guideColors } from '../world/guides'
import { onMap, placeAt } from '../world/picking'
import { previewPlacement } from '../world/placement'

/** What a click on the map or the minimap landed on. */
export interface Target {
  readonly at: Point
  readonly actor?: Actor | undefined
}

/** The target at a pixel of the battlefield. A building is placed on the ground, behind any actor. */
export function targetAt(match: Match, camera: Camera, pixel: Point, actor?: Actor): Target {
  if (match.aim.value?.kind === 'build') return { at: onMap(camera.toGround(pixel)) }
  return { at: placeAt(match.mirror.ground, camera, pixel), actor }
}

/** Shift queues an order. Ctrl or ⌘ lets an attack hit the player's own units and buildings. */
type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>

/**
 * Carries out the order that was waiting for a target. If there is none, it acts as a right click.
 */
function giveOrder(match: Match, guides: Guides, target: Target, keys: Modifiers): void {
  const { mirror, commanded } = match
  const { actor } = target
  const aim = match.aim.value
  const queue = keys.shiftKey
  if (aim?.kind === 'build') {
    const { at } = previewPlacement(mirror, aim.type, target.at)
    match.send({ kind: 'build', builder: aim.builder, type: aim.type.id, at, queue })
    guides.ping(at, 30, guideColors.own)
    return
  }
  const at = actor ? { x: actor.view.x, y: actor.view.y } : target.at
  const where = actor ? { at, target: actor.view.id } : { at }
  const producers = commanded.filter((entity) => mirror.typeOf(entity).rallies)
  const units = commanded.filter((entity) => !producers.includes(entity)).map(({ id }) => id)
  for (const { id } of producers) match.send({ kind: 'rally', producer: id, ...where })
  if (units.length > 0) {
    const order = { units, ...where, queue }
    if (aim?.kind !== 'attack') match.send({ kind: 'order', ...order })
    else match.send({ kind: 'attack', ...order, force: keys.ctrlKey || keys.metaKey })
  }
  const isFoe = actor && actor.type.maxHealth > 0 && !match.isFriend(actor.view)
  const color = guideColors[isFoe || aim?.kind === 'attack' ? 'foe' : 'own']
  if (commanded.length > 0) guides.ping(at, actor?.reach ?? 0, color)
}

/** Handles a mouse button that gives or cancels an order. Returns `true` if it did either. */
export function orderByClick(
  match: Match,
  guides: Guides,
  event: Modifiers & Pick<MouseEvent, 'button'>,
  target: Target,
): boolean {
  const aim = match.aim.value
  const isRight = event.button === 2
  if (!isRight && !(aim && event.button === 0)) return false
  if (!(aim && isRight)) giveOrder(match, guides, target, event)
  // While Shift is held, the next click gives another order of the same kind.
  match.aim.value = aim && !isRight && event.shiftKey ? { ...aim, repeated: true } : null
  return true
}
