import { TextTags } from '@rtskit/texttag'
import { TextTagMesh } from '@rtskit/texttag/three'
import { decodeLabel } from '@rtskit/texttag/wire'
import type { Scene } from 'three'
import { labelTable } from '../../protocol/labels'
import type { Frame, Ruleset } from '../../protocol/messages'

/** Floating text, from the bytes in a frame to one mesh in the scene. */
export class Labels {
  readonly #tags = new TextTags({
    capacity: 1024,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  })
  readonly #mesh = new TextTagMesh(this.#tags)
  readonly #table: ReturnType<typeof labelTable>

  constructor(ruleset: Ruleset, scene: Scene) {
    this.#table = labelTable(ruleset)
    scene.add(this.#mesh)
  }

  /** Shows a frame's labels. Damage numbers stack over their victim. */
  show({ labels = [], effects = [] }: Frame): void {
    const victims: number[] = []
    for (const effect of effects) if (effect.kind === 'strike') victims[effect.label] = effect.to
    for (const [i, bytes] of labels.entries()) {
      this.#tags.spawn(decodeLabel(bytes, this.#table), { stack: victims[i] })
    }
  }

  advance(ms: number): void {
    this.#tags.advance(ms)
  }

  dispose(): void {
    this.#mesh.destroy()
  }
}
