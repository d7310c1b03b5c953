import { height, type Spawn, type Workload, width } from './workload'

/** The game's side of a contender: its labels, without their drawing. */
export interface Labels {
  step(ms: number, due: readonly Spawn[]): void
}

/** One contender, set up for one workload. A frame is `labels.step` and then `draw`. */
export interface Scene {
  readonly labels: Labels
  /** Where a pixel is read from, to wait for the whole frame. */
  readonly contexts: readonly (WebGLRenderingContext | CanvasRenderingContext2D)[]
  draw(): void
  /** Puts the frame where `contexts` can read it. */
  beforeRead?(): void
  /** Waits for work that it does in the background. */
  settle?(): Promise<void>
}

export type SceneMaker = (workload: Workload) => Scene | Promise<Scene>

export function createCanvas(): HTMLCanvasElement {
  return document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width, height }),
  )
}
