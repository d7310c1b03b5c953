import type { Camera, Position } from '@rtskit/texttag'

interface PlainLabel {
  readonly id: number
  text: string
  readonly x: number
  readonly y: number
  readonly lifetime: number
  age: number
}

/** What a game would write: a list of objects, each aged every frame. It checks nothing. */
export class PlainLabels {
  readonly labels: PlainLabel[] = []
  #lastId = 0

  spawn(text: string | number, { x, y }: Position, lifetime: number): number {
    const shown = typeof text === 'number' ? `${Math.round(text)}` : text
    this.labels.push({ id: ++this.#lastId, text: shown, x, y, lifetime, age: 0 })
    return this.#lastId
  }

  advance(ms: number): void {
    let kept = 0
    for (const label of this.labels) {
      label.age += ms
      if (label.age < label.lifetime) this.labels[kept++] = label
    }
    this.labels.length = kept
  }

  project(
    { viewProjection: m, viewport }: Camera,
    visit: (text: string, x: number, y: number, opacity: number) => void,
  ): void {
    const row = (i: number, x: number, y: number): number =>
      (m[i] as number) * x + (m[i + 4] as number) * y + (m[i + 12] as number)
    for (const { text, x, y, age, lifetime } of this.labels) {
      const w = row(3, x, y)
      const across = row(0, x, y) / w
      const up = row(1, x, y) / w
      if (w <= 0 || Math.abs(across) > 1 || Math.abs(up) > 1) continue
      const left = ((1 + across) / 2) * viewport.width
      const top = ((1 - up) / 2) * viewport.height - age * 0.06
      visit(text, left, top, Math.min(1, 2 - (2 * age) / lifetime))
    }
  }
}
