import { MathUtils } from 'three'
import { distance, type Point } from '../../protocol/space'
import { type Rgb, rgb, white } from '../rgb'
import { type Actor, bearing, isRanged } from './actor'
import type { Figures } from './figures'
import type { Marks } from './marks'

interface Effect {
  ageMs: number
  readonly lifeMs: number
  /** `share` runs from 0 to 1 over its life. */
  readonly draw: (share: number) => void
}

/** The most effects at once. More, as in a battle at high speed, would only cost time. */
const maxEffects = 400

const spark = rgb('#ffd9a0')
const ember = rgb('#ff7a2e')
const gold = rgb('#ffc830')

/** A curve that starts and ends at 0, and reaches 1 in the middle. */
const arc = (share: number): number => 4 * share * (1 - share)

function toward(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length }
}

/** Short animations that change nothing: missiles, sparks, falls and coins. */
export class Effects {
  readonly #figures: Figures
  readonly #marks: Marks
  #playing: Effect[] = []

  constructor(figures: Figures, marks: Marks) {
    this.#figures = figures
    this.#marks = marks
  }

  strike(from: Actor, to: Actor): void {
    from.strike(to)
    to.flinch()
    if (isRanged(from.type)) this.#missile(from, to)
    else this.#burst(toward(to, bearing(to, from), to.reach), 32, spark, 3, 26)
  }

  death(actor: Actor): void {
    const { type, height, reach } = actor
    const pose = { ...actor.pose(0), flash: 0 }
    if (type.kind === 'unit') {
      this.#burst(pose, height / 2, actor.color, 6, 44)
      this.#play(1500, (share) => {
        const lean = -1.5 * Math.min(1, share * 5) ** 2
        this.#figures.draw(type.id, { ...pose, lean, z: 8 - share ** 3 * reach * 2 })
      })
    } else {
      this.#burst(pose, height / 2, ember, 20, reach * 1.8)
      this.#play(1500, (share) => {
        this.#figures.draw(type.id, { ...pose, lean: share * 0.2, z: -(share ** 2) * height })
        this.#marks.glow(pose, 30, reach * 2.2, ember, 1 - share)
      })
    }
  }

  coins({ x, y }: Point): void {
    this.#play(900, (share) => {
      this.#marks.glow({ x, y }, 30, 60, gold, 1 - share)
      for (let i = 0; i < 6; i++) {
        const at = toward({ x, y }, i * 1.05, share * 42)
        const z = 8 + arc(share) * (60 + i * 9)
        this.#figures.draw('flying:coin', { ...at, z, heading: i + share * 12, color: white })
      }
    })
  }

  draw(elapsedMs: number): void {
    for (const effect of this.#playing) {
      effect.draw(effect.ageMs / effect.lifeMs)
      effect.ageMs += elapsedMs
    }
    this.#playing = this.#playing.filter(({ ageMs, lifeMs }) => ageMs < lifeMs)
  }

  #missile(from: Actor, to: Actor): void {
    const start = { x: from.x, y: from.y, z: from.height * 0.65 }
    const length = distance(start, to)
    const { bolt } = from.look
    this.#play(100 + length * 0.5, (share) => {
      const at = toward(start, bearing(start, to), distance(start, to) * share)
      const z = MathUtils.lerp(start.z, to.height / 2, share) + arc(share) * length * 0.12
      if (bolt) {
        this.#marks.glow(at, z, 30, rgb(bolt), 1)
        this.#marks.glow(at, z, 12, white, 1)
      } else {
        const heading = bearing(start, to)
        this.#figures.draw('flying:arrow', { ...at, z, heading, lean: share - 0.5, color: white })
      }
    })
  }

  #burst({ x, y }: Point, z: number, color: Rgb, count: number, spread: number): void {
    const first = Math.random() * 2 * Math.PI
    this.#play(250 + spread * 5, (share) => {
      for (let i = 0; i < count; i++) {
        const at = toward({ x, y }, first + i * 2.4, (share * spread * (2 + (i % 3))) / 4)
        this.#marks.glow(at, z + arc(share) * spread * 0.5, 6 + spread / 5, color, 1 - share ** 2)
      }
    })
  }

  #play(lifeMs: number, draw: Effect['draw']): void {
    if (this.#playing.length < maxEffects) this.#playing.push({ ageMs: 0, lifeMs, draw })
  }
}

/** The glow, sparks and fires that an actor shows for as long as it stands. */
export function drawAura(marks: Marks, actor: Actor, seconds: number): void {
  const { look, view, type, reach, height } = actor
  if (view.activity === 'site') return
  const rise = (z: number, spread: number, color: Rgb): void => {
    for (let i = 0; i < 6; i++) {
      const share = (seconds * 0.45 + i / 6 + view.id * 0.37) % 1
      const at = toward(actor, i * 2.4 + share, spread * (0.2 + share * 0.3))
      marks.glow(at, z + share * spread, 5 + spread / 22, color, 2 * (1 - share))
    }
  }
  if (look.halo && look.lamp) {
    const { z, radius } = look.halo
    marks.glow(actor, z, radius, look.lamp.color, 0.5 + 0.06 * Math.sin(seconds * 7 + view.id))
    if (look.sparks) rise(z, radius, look.lamp.color)
  }
  if (type.kind === 'building' && type.maxHealth > 0 && view.health < 50) {
    marks.glow(actor, height * 0.6, reach * 1.2, ember, 0.8 + 0.2 * Math.sin(seconds * 13))
    rise(height * 0.5, reach * 1.5, ember)
  }
}
