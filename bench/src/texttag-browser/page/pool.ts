import { type Camera, camera2d, type TextStyle, TextTags } from '@rtskit/texttag'
import type { Labels } from './scene'
import { height, type Kind, type Spawn, type Workload, width } from './workload'

export const cssOf = (color: number): string => `#${color.toString(16).padStart(6, '0')}`

function styleOf({ color, fontSize, lifetime, pops }: Kind): TextStyle {
  const style = { color: cssOf(color), fontSize, lifetime, velocity: { x: 0, y: 60 } }
  return pops ? { ...style, animation: 'pop', gravity: { x: 0, y: -60 } } : style
}

/** A workload in texttag. */
export class Pool implements Labels {
  readonly tags: TextTags
  readonly #workload: Workload
  readonly #styles: readonly TextStyle[]
  readonly #options: { follow: boolean } | undefined

  constructor(workload: Workload) {
    this.tags = new TextTags({ capacity: workload.size * 2 })
    this.#workload = workload
    this.#styles = workload.kinds.map(styleOf)
    this.#options = workload.follows ? { follow: true } : undefined
  }

  step(ms: number, due: readonly Spawn[]): void {
    this.tags.advance(ms)
    for (const { text, at, kind } of due)
      this.tags.spawn(text, at, this.#styles[kind], this.#options)
  }

  camera(): Camera {
    const { x, y } = this.#workload.scroll
    return camera2d({ width, height, x, y })
  }
}

/** The same workload, with stacking, rotation and a gradient on every label. */
export class DecoratedPool implements Labels {
  readonly tags: TextTags
  readonly #styles: readonly TextStyle[]
  /** Each has about eight labels, and is far enough down for its stack to stay on the screen. */
  readonly #victims: { x: number; y: number }[] = []
  readonly #victimCount: number
  #hits = 0

  constructor({ size, kinds }: Workload) {
    this.tags = new TextTags({ capacity: size * 2 })
    this.#styles = kinds.map((kind) => ({ ...styleOf(kind), gradient: [0xffffff, kind.color] }))
    this.#victimCount = Math.ceil(size / 8)
  }

  step(ms: number, due: readonly Spawn[]): void {
    this.tags.advance(ms)
    for (const { text, at, kind } of due) {
      const hit = this.#hits++
      if (hit < this.#victimCount) this.#victims.push(at)
      const victim = this.#victims[hit % this.#victimCount] ?? at
      this.tags.spawn(text, victim, this.#styles[kind], { stack: victim, angle: (hit % 24) - 11.5 })
    }
  }
}
