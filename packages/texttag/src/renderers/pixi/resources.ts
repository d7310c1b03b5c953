import {
  Buffer,
  BufferImageSource,
  BufferUsage,
  Geometry,
  Shader,
  TextureStyle,
  UniformGroup,
} from 'pixi.js'
import type { Batch, NamedTexture } from '../../batch/batch'
import { frameLayout, frameUniformName } from '../../batch/frame-uniforms'
import type { Quads } from '../../batch/quads'
import {
  bytesPerWord,
  indicesPerQuad,
  vertexAttributes,
  wordsPerAttribute,
  wordsPerQuad,
  wordsPerVertex,
} from '../../batch/vertex-layout'
import { atlasSamplerName } from '../../batch/wgsl'
import type { DirtyRanges } from '../../containers/dirty-ranges'
import type { TextureData } from '../../containers/texture-data'
import { glProgram, gpuProgram } from './programs'
import { isRecentPixi } from './support'

function createGeometry({ vertices, indices }: Quads): Geometry {
  const { VERTEX, INDEX, COPY_DST } = BufferUsage
  const buffer = new Buffer({ data: vertices, usage: VERTEX | COPY_DST })
  const attributes = vertexAttributes.map(({ name, offset }) => [
    name,
    {
      buffer,
      format: `uint32x${wordsPerAttribute}`,
      stride: wordsPerVertex * bytesPerWord,
      offset: offset * bytesPerWord,
    },
  ])
  return new Geometry({
    attributes: Object.fromEntries(attributes),
    indexBuffer: new Buffer({ data: indices, usage: INDEX | COPY_DST }),
  })
}

function vertexBufferOf(geometry: Geometry): Buffer {
  return geometry.getBuffer(vertexAttributes[0]?.name as string)
}

function createSource({ data, width, height, isTable }: TextureData): BufferImageSource {
  return new BufferImageSource({
    resource: data,
    width,
    height,
    format: isTable ? 'rgba32float' : 'rgba8unorm',
    scaleMode: isTable ? 'nearest' : 'linear',
    alphaMode: 'premultiplied-alpha',
    resolution: 1,
    autoGenerateMipmaps: false,
  })
}

/** PixiJS uploads each range at once. A buffer that has not been drawn yet is uploaded whole. */
function uploadRanges(buffer: Buffer, dirty: DirtyRanges, wordsPerItem: number): void {
  const bytes = wordsPerItem * bytesPerWord
  if (!isRecentPixi && dirty.count > 0) buffer.update(buffer.data.byteLength)
  for (let i = 0; isRecentPixi && i < dirty.count; i++) {
    buffer.update(dirty.length(i) * bytes, dirty.start(i) * bytes)
  }
  dirty.clear()
}

/** A batch as PixiJS objects, which PixiJS restores after a lost context. */
export class PixiResources {
  geometry: Geometry
  readonly shader: Shader
  readonly #batch: Batch
  readonly #sources: BufferImageSource[]
  /** The array that the geometry was made for. */
  #vertices: Int32Array

  constructor(batch: Batch, isWebGPU: boolean) {
    this.#batch = batch
    this.geometry = createGeometry(batch.quads)
    this.#vertices = batch.quads.vertices
    this.#sources = batch.textures.map(({ texture }) => createSource(texture))
    this.shader = new Shader({
      ...(isWebGPU ? { gpuProgram: gpuProgram(batch.textures) } : { glProgram: glProgram() }),
      resources: {
        frame: new UniformGroup({
          [frameUniformName]: { value: batch.frame, type: 'vec4<f32>', size: frameLayout.size / 4 },
        }),
        ...(isWebGPU && { [atlasSamplerName]: new TextureStyle({ scaleMode: 'linear' }) }),
        ...Object.fromEntries(batch.textures.map(({ name }, i) => [name, this.#sources[i]])),
      },
    })
  }

  upload(): void {
    const { quads, textures } = this.#batch
    if (this.#vertices !== quads.vertices) {
      this.geometry.destroy(true)
      this.geometry = createGeometry(quads)
      this.#vertices = quads.vertices
    }
    uploadRanges(vertexBufferOf(this.geometry), quads.dirtyVertices, wordsPerQuad)
    uploadRanges(this.geometry.indexBuffer, quads.dirtyIndices, indicesPerQuad)
    for (let i = 0; i < textures.length; i++) {
      const { name, texture } = textures[i] as NamedTexture
      const source = this.#sources[i] as BufferImageSource
      const { dirty, width } = texture
      if (source.resource !== texture.data) {
        this.#sources[i] = this.shader.resources[name] = createSource(texture)
        source.destroy()
        dirty.clear()
      }
      if (!isRecentPixi && dirty.count > 0) source.update()
      for (let range = 0; isRecentPixi && range < dirty.count; range++) {
        const row = dirty.start(range)
        source.update(row * width, (row + dirty.length(range)) * width)
      }
      dirty.clear()
    }
  }

  /** The program is not destroyed, because PixiJS shares it between layers. */
  destroy(): void {
    this.shader.destroy()
    this.geometry.destroy(true)
    for (const source of this.#sources) source.destroy()
  }
}
