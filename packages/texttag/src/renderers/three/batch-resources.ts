import {
  BufferAttribute,
  type BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three'
import type { Batch } from '../../batch/batch'
import type { DrawSettings } from '../../batch/frame-uniforms'
import {
  indicesPerQuad,
  vertexAttributes,
  wordsPerAttribute,
  wordsPerQuad,
  wordsPerVertex,
} from '../../batch/vertex-layout'
import { markBuffer, type RowWriter, TextureUniform } from './uploads'

/** three.js skips a draw range of this length. With 0, WebGPU would log a warning. */
export const nothingToDraw = -1

/** A batch as a three.js geometry and textures, for either of three.js's renderers. */
export class BatchResources {
  readonly batch: Batch
  /** By the name that the shader has for each. */
  readonly textures: Readonly<Record<string, TextureUniform>>
  readonly #textureList: TextureUniform[]
  readonly #geometry: BufferGeometry
  #vertices: InterleavedBuffer | undefined

  constructor(batch: Batch, geometry: BufferGeometry) {
    this.batch = batch
    this.#geometry = geometry
    this.textures = Object.fromEntries(
      batch.textures.map(({ name, texture }) => [name, new TextureUniform(texture)]),
    )
    this.#textureList = Object.values(this.textures)
  }

  /** Brings the geometry up to date with the pool. Returns `true` if it has changed. */
  updateGeometry({ pixelRatio, textScale }: DrawSettings): boolean {
    const geometry = this.#geometry
    const { quads } = this.batch
    this.batch.update(pixelRatio, textScale)
    let changed = quads.dirtyVertices.count + quads.dirtyIndices.count > 0
    if (this.#vertices?.array.buffer !== quads.vertices.buffer) {
      geometry.dispose()
      const vertices = new InterleavedBuffer(new Uint32Array(quads.vertices.buffer), wordsPerVertex)
      const index = new BufferAttribute(quads.indices, 1)
      for (const { name, offset } of vertexAttributes) {
        const attribute = new InterleavedBufferAttribute(vertices, wordsPerAttribute, offset)
        // An older WebGPURenderer notices a new attribute only by its id, which this kind lacks.
        geometry.setAttribute(name, Object.assign(attribute, { id: index.id }))
      }
      geometry.setIndex(index)
      this.#vertices = vertices
      quads.dirtyVertices.clear()
      quads.dirtyIndices.clear()
      changed = true
    }
    markBuffer(this.#vertices, quads.dirtyVertices, wordsPerQuad)
    markBuffer(geometry.index as BufferAttribute, quads.dirtyIndices, indicesPerQuad)
    const count = (quads.tail - quads.head) * indicesPerQuad
    geometry.setDrawRange(quads.head * indicesPerQuad, count || nothingToDraw)
    return changed
  }

  prepareDraw(settings: DrawSettings, writeRows?: RowWriter): void {
    this.batch.prepareDraw(settings)
    for (const texture of this.#textureList) texture.update(writeRows)
  }

  destroy(): void {
    const geometry = this.#geometry
    this.batch.destroy()
    for (const texture of this.#textureList) texture.value.dispose()
    geometry.dispose()
    geometry.setIndex(null).setDrawRange(0, nothingToDraw)
    for (const { name } of vertexAttributes) geometry.deleteAttribute(name)
  }
}
