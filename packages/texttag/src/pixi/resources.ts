import {
  Buffer,
  BufferImageSource,
  BufferUsage,
  Geometry,
  GlProgram,
  Shader,
  UniformGroup,
} from 'pixi.js'
import type { Batch } from '../gpu/batch'
import type { DirtyRanges } from '../gpu/dirty-ranges'
import { type Quads, quadIndices, quadSize, vertexSize } from '../gpu/quads'
import { fragmentShader, samplerNames, vertexShader } from '../gpu/shaders'
import type { Sheet } from '../gpu/sheet'
import { attributeNames } from '../gpu/vertex-writer'

function createGeometry({ vertices, indices }: Quads): Geometry {
  const { VERTEX, INDEX, COPY_DST } = BufferUsage
  const buffer = new Buffer({ data: vertices, usage: VERTEX | COPY_DST })
  const attributes = attributeNames.map((name, i) => [
    name,
    { buffer, format: 'uint32x4', stride: vertexSize * 4, offset: i * 16 },
  ])
  return new Geometry({
    attributes: Object.fromEntries(attributes),
    indexBuffer: new Buffer({ data: indices, usage: INDEX | COPY_DST }),
  })
}

function createSource({ data, width, height }: Sheet): BufferImageSource {
  const table = data instanceof Float32Array
  return new BufferImageSource({
    resource: data,
    width,
    height,
    format: table ? 'rgba32float' : 'rgba8unorm',
    scaleMode: table ? 'nearest' : 'linear',
    alphaMode: 'premultiplied-alpha',
    resolution: 1,
    autoGenerateMipmaps: false,
  })
}

/** PixiJS uploads a range at once, or the whole buffer when it is first drawn. */
function patch(buffer: Buffer, dirty: DirtyRanges, unit: number): void {
  for (let i = 0; i < dirty.count; i++) {
    buffer.update(dirty.length(i) * unit * 4, dirty.start(i) * unit * 4)
  }
  dirty.count = 0
}

/** A batch as PixiJS objects, which PixiJS restores after a lost context. */
export class Resources {
  geometry: Geometry
  readonly shader: Shader
  readonly #batch: Batch
  readonly #sources: BufferImageSource[]
  #vertices: Buffer

  constructor(batch: Batch) {
    this.#batch = batch
    this.geometry = createGeometry(batch.quads)
    this.#vertices = this.geometry.getBuffer(attributeNames[0])
    this.#sources = batch.sheets.map(createSource)
    const version = '#version 300 es\n'
    this.shader = new Shader({
      glProgram: GlProgram.from({
        name: 'texttag',
        vertex: version + vertexShader(),
        fragment: version + fragmentShader(),
      }),
      resources: {
        frame: new UniformGroup({ uFrame: { value: batch.frame, type: 'vec4<f32>', size: 7 } }),
        ...Object.fromEntries(this.#sources.map((source, i) => [samplerNames[i], source])),
      },
    })
  }

  upload(): void {
    const { quads, sheets } = this.#batch
    if (this.#vertices.data !== quads.vertices) {
      this.geometry.destroy(true)
      this.geometry = createGeometry(quads)
      this.#vertices = this.geometry.getBuffer(attributeNames[0])
    }
    patch(this.#vertices, quads.dirtyVertices, quadSize)
    patch(this.geometry.indexBuffer, quads.dirtyIndices, quadIndices)
    for (let i = 0; i < sheets.length; i++) {
      const sheet = sheets[i] as Sheet
      const source = this.#sources[i] as BufferImageSource
      const { dirty, width } = sheet
      if (source.resource !== sheet.data) {
        this.#sources[i] = this.shader.resources[samplerNames[i] as string] = createSource(sheet)
        source.destroy()
        dirty.count = 0
      }
      for (let range = 0; range < dirty.count; range++) {
        const row = dirty.start(range)
        source.update(row * width, (row + dirty.length(range)) * width)
      }
      dirty.count = 0
    }
  }

  /** The program stays, as PixiJS shares it between layers. */
  destroy(): void {
    this.shader.destroy()
    this.geometry.destroy(true)
    for (const source of this.#sources) source.destroy()
  }
}
