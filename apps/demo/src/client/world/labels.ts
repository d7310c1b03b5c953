import { TextTags } from '@rtskit/texttag'
import { TextTagMesh } from '@rtskit/texttag/three'
import { decodeLabel } from '@rtskit/texttag/wire'
import type { Scene } from 'three'
import { labelTable } from '../../protocol/labels'
import type { Ruleset } from '../../protocol/messages'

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

  spawn(bytes: Uint8Array): void {
    this.#tags.spawn(decodeLabel(bytes, this.#table))
  }

  advance(ms: number): void {
    this.#tags.advance(ms)
  }

  dispose(): void {
    this.#mesh.destroy()
  }
}
