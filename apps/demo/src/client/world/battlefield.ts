import { progressAt } from '@rtskit/production-queue'
import { type EntityView, fromRows } from '../../protocol/entities'
import type { Effect, Frame } from '../../protocol/messages'
import {
  distance,
  Ground,
  mapTiles,
  type Point,
  stepMs,
  tileAt,
  tileCenter,
} from '../../protocol/space'
import type { Match } from '../match'
import { rgb } from '../rgb'
import { Actor } from './actor'
import type { DrawingTools } from './drawing-tools'
import { drawAura, Effects } from './effects'
import { Guides } from './guides'
import { Labels } from './labels'
import { actorAt } from './picking'
import { Scenery } from './scenery'

/** What the rest of the page tells the battlefield for one frame. */
export interface Moment {
  /** Game seconds to each real second. */
  readonly pace: number
  /** In CSS pixels, while it is over the map. */
  readonly pointer: Point | undefined
  /** Whether the interface is hidden. */
  readonly bare: boolean
}

/** Draws one match on the stage. */
export class Battlefield {
  readonly actors = new Map<number, Actor>()
  readonly guides: Guides
  readonly #match: Match
  readonly #stage: DrawingTools
  readonly #scenery: Scenery
  readonly #effects: Effects
  readonly #labels: Labels
  #tick: number
  #litTick = -1
  #seconds = 0

  constructor(match: Match, stage: DrawingTools) {
    this.#match = match
    this.#stage = stage
    this.#tick = match.mirror.tick
    this.#scenery = new Scenery(match.mirror)
    this.#effects = new Effects(stage.figures, stage.marks)
    this.#labels = new Labels(match.welcome.ruleset, stage.scene)
    this.guides = new Guides(match, stage)
    for (const view of match.mirror.entities.values()) this.#cast(view, 0)
    this.#light(Number.POSITIVE_INFINITY)
  }

  /** Call it once the match has applied the same frame. */
  apply(frame: Frame): void {
    const elapsedMs = (frame.tick - this.#tick) * stepMs
    this.#tick = frame.tick
    for (const view of fromRows(frame.entities ?? [])) this.#cast(view, elapsedMs)
    // A hidden tab draws nothing, so all of these would play at once when it is shown again.
    if (!document.hidden) {
      for (const effect of frame.effects ?? []) this.#play(effect)
      this.#labels.show(frame)
    }
    for (const id of frame.gone ?? []) {
      if (!this.#match.mirror.entities.has(id)) this.actors.delete(id)
    }
  }

  draw(elapsedMs: number, { pace, pointer, bare }: Moment): void {
    const { camera, figures, marks, lighting } = this.#stage
    const { mirror, selection, aim } = this.#match
    // Effects and labels speed up less than the game, to stay readable. They still finish after the
    // match ends.
    const showMs = elapsedMs * (mirror.hud.outcome ? 1 : Math.min(pace, Math.sqrt(pace)))
    // During a pause, every unit is drawn at its exact position.
    const gameMs = pace > 0 ? elapsedMs * pace : Number.POSITIVE_INFINITY
    this.#seconds += showMs / 1000
    lighting.uniforms.time.value = this.#seconds
    this.#light(elapsedMs)
    this.#scenery.draw(figures, camera)

    const selected = new Set(selection.value)
    const hovered =
      pointer && aim.value?.kind !== 'build' && actorAt(this.actors.values(), camera, pointer)
    for (const [id, actor] of this.actors) {
      actor.advance(gameMs, showMs)
      if (actor.view.activity === 'inside' || !camera.sees(actor)) continue
      const queue = mirror.queues.get(id)
      const progress = queue && progressAt(queue, mirror.now)
      actor.draw(figures, this.#seconds, progress ?? actor.view.health / 100)
      drawAura(marks, actor, this.#seconds)
      if (!bare) this.guides.drawActor(actor, selected.has(id), actor === hovered, progress)
    }
    if (!bare) this.guides.draw(elapsedMs, pointer && camera.toGround(pointer))
    this.#effects.draw(showMs)
    this.#labels.advance(showMs)
  }

  dispose(): void {
    this.#labels.dispose()
  }

  #cast(view: EntityView, elapsedMs: number): void {
    const type = this.#match.mirror.typeOf(view)
    const color = rgb(this.#match.player(view.owner).color)
    const actor = this.actors.get(view.id) ?? new Actor(view, type, color)
    this.actors.set(view.id, actor)
    const startsWork = view.activity === 'work' && actor.view.activity !== 'work'
    actor.update(view, type, color, elapsedMs)
    if (startsWork) actor.face(this.#workplace(view))
  }

  /** Frames do not say what a worker is working on, so it turns to the nearest likely thing. */
  #workplace(worker: Point): Point {
    const here = tileAt(worker.x, worker.y)
    const trees = [-mapTiles, 0, mapTiles]
      .flatMap((row) => [here + row - 1, here + row, here + row + 1])
      .filter((tile) => this.#match.mirror.ground[tile] === Ground.tree)
    const buildings = [...this.actors.values()].filter(({ type }) => type.size > 0)
    return [...trees.map(tileCenter), ...buildings].reduce((nearest, place) =>
      distance(place, worker) < distance(nearest, worker) ? place : nearest,
    )
  }

  #play(effect: Effect): void {
    const { camera } = this.#stage
    if (effect.kind === 'coins') this.#effects.coins(effect.at)
    if (effect.kind === 'death') {
      const actor = this.actors.get(effect.entity)
      if (actor && camera.sees(actor)) this.#effects.death(actor)
    }
    if (effect.kind === 'strike') {
      const [from, to] = [this.actors.get(effect.from), this.actors.get(effect.to)]
      if (from && to && (camera.sees(from) || camera.sees(to))) this.#effects.strike(from, to)
      if (to && !camera.sees(to)) this.#match.warnOfAttack(to.view)
    }
  }

  #light(elapsedMs: number): void {
    const { lighting } = this.#stage
    const { now, welcome, hud } = this.#match.mirror
    if (this.#litTick !== this.#tick) {
      this.#litTick = this.#tick
      lighting.setHour(hud.outcome?.result === 'victory' ? 1 : now / welcome.nightMs)
      lighting.clear()
      for (const { view, type, look } of this.actors.values()) {
        if (this.#match.isFriend(view)) lighting.reveal(view, type.sight)
        if (look.lamp && view.activity !== 'site') lighting.shine(view, look.lamp)
      }
    }
    lighting.ease(Math.min(1, elapsedMs / 160))
  }
}
