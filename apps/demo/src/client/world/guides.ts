import { MathUtils } from 'three'
import type { PlannedSite, Waypoint } from '../../protocol/messages'
import { distance, type Point, tileCenter, tileSize } from '../../protocol/space'
import type { Match } from '../match'
import { mix, type Rgb, rgb, white } from '../rgb'
import type { Actor } from './actor'
import type { DrawingTools } from './drawing-tools'
import { previewPlacement } from './placement'

export const guideColors = { own: rgb('#6dff8a'), neutral: rgb('#ffe066'), foe: rgb('#ff5a4d') }

const progressColor = rgb('#7fd4ff')
const pingMs = 450

/** What is drawn on the map to help the player: rings, bars, rally flags and previews. */
export class Guides {
  readonly #match: Match
  readonly #stage: DrawingTools
  #ping: { at: Point; radius: number; color: Rgb; ageMs: number } | undefined

  constructor(match: Match, stage: DrawingTools) {
    this.#match = match
    this.#stage = stage
  }

  /** Shows that an order was given. */
  ping(at: Point, radius: number, color: Rgb): void {
    this.#ping = { at, radius, color, ageMs: 0 }
  }

  /** `progress` is that of its queue, if it has one. */
  drawActor(actor: Actor, selected: boolean, hovered: boolean, progress: number | undefined): void {
    const { marks, camera } = this.#stage
    const { view, type, reach } = actor
    const isFoe = !this.#match.isFriend(view) && type.maxHealth > 0
    if (selected || hovered) {
      const relation = isFoe ? 'foe' : this.#match.mayCommand(view) ? 'own' : 'neutral'
      marks.ring(actor, reach * 1.2 + 6, guideColors[relation], selected ? 1 : 0.5)
    }
    const width = Math.max(22, reach * 1.5 * camera.magnification)
    const top = actor.height + 12
    const isHurt = view.health < 100 && view.activity !== 'site'
    if (type.maxHealth > 0 && (selected || hovered || isHurt)) {
      const share = view.health / 100
      const { own, neutral, foe } = guideColors
      const color = share > 0.5 ? mix(neutral, own, share * 2 - 1) : mix(foe, neutral, share * 2)
      marks.bar(actor, top, width, isFoe ? foe : color, share)
    }
    if (progress !== undefined) {
      marks.bar(actor, top - 10 / camera.magnification, width, progressColor, progress)
    }
  }

  /** `cursor` is the place on the map under the pointer. */
  draw(elapsedMs: number, cursor: Point | undefined): void {
    const { marks, figures } = this.#stage
    const match = this.#match
    const color = rgb(match.player(match.welcome.player).color)
    const { card, sites } = match.hud.value
    const [producer] = match.selected
    if (card?.rally && card.entity === producer?.id) this.#drawRally(producer, card.rally, color)
    if (card && card.entity === producer?.id) this.#drawWaypoints(producer, card.waypoints)
    for (const site of sites) this.#drawPlannedSite(site)
    const aim = match.aim.value
    if (aim?.kind === 'build' && cursor) {
      const { at, tiles } = previewPlacement(match.mirror, aim.type, cursor)
      for (const { tile, free } of tiles) {
        marks.square(tileCenter(tile), tileSize - 4, guideColors[free ? 'own' : 'foe'], 0.5)
      }
      figures.draw(aim.type.id, { ...at, color, scale: 0.85, flash: 0.3 })
      if (aim.type.damage > 0) marks.ring(at, aim.type.range, guideColors.neutral, 0.5)
    }
    const ping = this.#ping
    if (ping && ping.ageMs < pingMs) {
      const left = 1 - ping.ageMs / pingMs
      marks.ring(ping.at, ping.radius + 8 + left * 26, ping.color, Math.min(1, left * 2))
      ping.ageMs += elapsedMs
    }
  }

  #drawPlannedSite({ type, at, owner }: PlannedSite): void {
    const { marks, figures } = this.#stage
    const color = rgb(this.#match.player(owner).color)
    marks.square(at, this.#match.mirror.typeNamed(type).size * tileSize - 4, color, 0.35)
    figures.draw(type, { ...at, color, scale: 0.7, flash: 0.65 })
  }

  #drawWaypoints(unit: Point, waypoints: readonly Waypoint[]): void {
    let from = unit
    for (const waypoint of waypoints) {
      const to = typeof waypoint === 'number' ? this.#match.mirror.entities.get(waypoint) : waypoint
      if (!to) continue
      this.#drawDots(from, to, guideColors.own)
      this.#stage.marks.ring(to, 16, guideColors.own)
      from = to
    }
  }

  #drawDots(from: Point, to: Point, color: Rgb): void {
    const dots = Math.round(distance(from, to) / 28)
    for (let dot = 1; dot < dots; dot++) {
      const x = MathUtils.lerp(from.x, to.x, dot / dots)
      this.#stage.marks.square({ x, y: MathUtils.lerp(from.y, to.y, dot / dots) }, 7, color, 0.7)
    }
  }

  #drawRally(from: Point, to: Point, color: Rgb): void {
    const { marks, figures } = this.#stage
    this.#drawDots(from, to, white)
    // Tall enough to show above a mine or a tree.
    figures.draw('site:rally', { ...to, color, scale: 2.1 })
    marks.ring(to, 16, color)
  }
}
