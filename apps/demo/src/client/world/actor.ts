import { MathUtils } from 'three'
import type { EntityView, TypeView } from '../../protocol/entities'
import { distance, type Point, stepMs, tileSize } from '../../protocol/space'
import { modelHeight } from '../models'
import type { Rgb } from '../rgb'
import type { Figures, Pose } from './figures'
import { type Look, lookOf } from './looks'

/**
 * Units are drawn larger than their real size, so that they are easy to recognise from far away.
 */
const unitScale = 1.15
const swingMs = 380
const flashMs = 140
/** A longer move between frames is a jump, such as out of a mine, and is not smoothed. */
const longestGlide = 600

/**
 * An entity on screen. It moves smoothly between the positions in frames, and plays its animations.
 */
export class Actor implements Point {
  view: EntityView
  type: TypeView
  color: Rgb
  x: number
  y: number
  #heading = -Math.PI / 2
  #facing = this.#heading
  /** Game ms left in which to reach the reported place. */
  #glideMs = 0
  #walked = 0
  #sinceSwingMs = swingMs
  #sinceHitMs = flashMs

  constructor(view: EntityView, type: TypeView, color: Rgb) {
    this.view = view
    this.type = type
    this.color = color
    this.x = view.x
    this.y = view.y
  }

  get look(): Look {
    return lookOf(this.type.id)
  }

  get height(): number {
    return modelHeight(this.type.id) * (this.type.kind === 'unit' ? unitScale : 1)
  }

  /** Half its width on the ground. */
  get reach(): number {
    return (this.type.size * tileSize) / 2 || this.type.radius
  }

  /** `elapsedMs` is the game time since the frame before. */
  update(view: EntityView, type: TypeView, color: Rgb, elapsedMs: number): void {
    const moved = distance(view, this.view)
    if (view.activity === 'walk' && moved > 2) this.#facing = bearing(this.view, view)
    const jumps = moved > longestGlide || this.view.activity === 'inside'
    // A little longer than the gap between frames, so that a late one causes no stutter.
    this.#glideMs = jumps ? 0 : Math.max(elapsedMs, stepMs) * 1.3
    Object.assign(this, { view, type, color })
  }

  face(target: Point): void {
    this.#facing = bearing(this, target)
  }

  strike(target: Point): void {
    this.face(target)
    this.#sinceSwingMs = 0
  }

  flinch(): void {
    this.#sinceHitMs = 0
  }

  /** Moves by game time. Animations use `showMs`, which stays slow enough for the eye to follow. */
  advance(gameMs: number, showMs: number): void {
    const share = gameMs >= this.#glideMs ? 1 : gameMs / this.#glideMs
    this.#glideMs -= gameMs
    this.#walked += distance(this, this.view) * share
    this.x += (this.view.x - this.x) * share
    this.y += (this.view.y - this.y) * share
    const turn = MathUtils.euclideanModulo(this.#facing - this.#heading + Math.PI, 2 * Math.PI)
    this.#heading += (turn - Math.PI) * Math.min(1, gameMs / 90)
    this.#sinceSwingMs += showMs
    this.#sinceHitMs += showMs
  }

  /** `seconds` may come from any clock that runs at a steady rate. */
  pose(seconds: number): Pose {
    const { x, y, color, view, type } = this
    const flash = Math.max(0, 1 - this.#sinceHitMs / flashMs)
    if (type.kind !== 'unit') return { x, y, color, flash: flash * 0.2 }
    const clock = seconds + view.id
    const step = view.activity === 'walk' ? Math.sin(this.#walked / (type.radius * 0.85)) : 0
    const blow = Math.sin(Math.min(1, this.#sinceSwingMs / swingMs) ** 0.6 * Math.PI)
    const toil = view.activity === 'work' ? Math.sin(clock * 7) * 0.8 : Math.sin(clock * 2) * 0.05
    return {
      x,
      y,
      z: this.look.hovers ? 6 + Math.sin(clock * 3) * 5 : Math.abs(step) * 3,
      color,
      heading: this.#heading,
      scale: unitScale,
      stride: step * 0.7,
      swing: toil + step * 0.2 + blow * (isRanged(type) ? 0.4 : -1.1),
      lean: blow * (isRanged(type) ? -0.1 : 0.25),
      flash: flash * 0.35,
    }
  }

  /** `built` is a site's progress, from 0 to 1. */
  draw(figures: Figures, seconds: number, built: number): void {
    const { view, type } = this
    const pose = this.pose(seconds)
    if (view.activity === 'site') {
      figures.draw('site:scaffold', { ...pose, scale: type.size })
      figures.draw(type.id, { ...pose, scale: 0.9, z: (built - 1) * this.height * 0.75 })
      return
    }
    figures.draw(type.id, pose)
    if (view.carrying !== 'none') figures.draw(`load:${view.carrying}`, pose)
  }
}

export function isRanged(type: TypeView): boolean {
  return type.range > 2 * tileSize
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x)
}
