import { signal } from '@preact/signals'

/** Times are in ms. */
export interface FrameCost {
  readonly labels: number
  /** Spawning and `advance`. */
  readonly update: number
  /** The script's part of drawing. The GPU's part shows only in `interval`. */
  readonly draw: number
  /** The time since the previous frame. */
  readonly interval: number
}

const reportMs = 400
/** The first frame after a change writes every label, and delays the second. */
const settlingFrames = 2

/** Averages what frames cost, and reports it slowly enough to be read. */
export class FrameMeter {
  readonly mean = signal<FrameCost | undefined>(undefined)
  #frames: FrameCost[] = []
  #toSkip = 0

  restart(): void {
    this.#frames = []
    this.#toSkip = settlingFrames
  }

  add(frame: FrameCost): void {
    if (this.#toSkip-- > 0) return
    const count = this.#frames.push(frame)
    const sum = (part: keyof FrameCost): number =>
      this.#frames.reduce((total, each) => total + each[part], 0)
    if (sum('interval') < reportMs) return
    this.mean.value = {
      labels: frame.labels,
      update: sum('update') / count,
      draw: sum('draw') / count,
      interval: sum('interval') / count,
    }
    this.#frames = []
  }
}
