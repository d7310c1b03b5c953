import type { Batch, NamedTexture } from '../../batch/batch'
import { frameUniformName } from '../../batch/frame-uniforms'
import { fragmentShader, vertexShader } from '../../batch/glsl-shaders'
import {
  bytesPerWord,
  indicesPerQuad,
  vertexAttributes,
  wordsPerAttribute,
  wordsPerQuad,
  wordsPerVertex,
} from '../../batch/vertex-layout'
import type { DirtyRanges } from '../../containers/dirty-ranges'
import type { TextureData } from '../../containers/texture-data'
import { hidingTests, withDefaultUnpacking } from './host-state'

function link(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram()
  const compile = (type: number, source: string): void => {
    const shader = gl.createShader(type)
    if (!shader) return
    gl.shaderSource(shader, `#version 300 es\n${source}`)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
    gl.deleteShader(shader)
  }
  compile(gl.VERTEX_SHADER, vertexShader())
  compile(gl.FRAGMENT_SHADER, fragmentShader())
  for (const [location, { name }] of vertexAttributes.entries()) {
    gl.bindAttribLocation(program, location, name)
  }
  gl.linkProgram(program)
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`The label shader did not link: ${gl.getProgramInfoLog(program)}`)
  }
  return program
}

const boundLast = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, WebGLProgram>()

/** A batch's program, buffers and textures in one WebGL context. They last until it is lost. */
export class WebGLResources {
  readonly #gl: WebGL2RenderingContext
  readonly #batch: Batch
  readonly #depthTest: boolean
  readonly #program: WebGLProgram
  readonly #frame: WebGLUniformLocation | null
  readonly #vertexArray: WebGLVertexArrayObject
  readonly #vertices: WebGLBuffer
  readonly #indices: WebGLBuffer
  readonly #textures: WebGLTexture[]
  /** The arrays that the buffers and textures were made for. */
  #allocatedVertices: Int32Array | undefined
  readonly #allocatedTexels: unknown[] = []

  constructor(gl: WebGL2RenderingContext, batch: Batch, depthTest: boolean) {
    this.#depthTest = depthTest
    this.#gl = gl
    this.#batch = batch
    this.#program = link(gl)
    this.#frame = gl.getUniformLocation(this.#program, frameUniformName)
    this.#vertexArray = gl.createVertexArray()
    this.#vertices = gl.createBuffer()
    this.#indices = gl.createBuffer()
    this.#textures = batch.textures.map(() => gl.createTexture())
    this.bind()
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#indices)
    const stride = wordsPerVertex * bytesPerWord
    for (const [location, { offset }] of vertexAttributes.entries()) {
      gl.enableVertexAttribArray(location)
      gl.vertexAttribIPointer(
        location,
        wordsPerAttribute,
        gl.UNSIGNED_INT,
        stride,
        offset * bytesPerWord,
      )
    }
    for (const [unit, { name }] of batch.textures.entries()) {
      gl.uniform1i(gl.getUniformLocation(this.#program, name), unit)
    }
  }

  /** Whether no other label renderer has used the context since `bind`. */
  get wasBoundLast(): boolean {
    return boundLast.get(this.#gl) === this.#program
  }

  /** Sets all the state that `draw` needs, except the viewport. */
  bind(): void {
    const gl = this.#gl
    boundLast.set(gl, this.#program)
    gl.useProgram(this.#program)
    gl.bindVertexArray(this.#vertexArray)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertices)
    for (const [unit, texture] of this.#textures.entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(gl.TEXTURE_2D, texture)
      gl.bindSampler(unit, null)
    }
    for (const test of hidingTests(gl)) gl.disable(test)
    if (this.#depthTest) gl.enable(gl.DEPTH_TEST)
    gl.enable(gl.BLEND)
    gl.blendEquation(gl.FUNC_ADD)
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  }

  /** `shared` says that someone else may have changed the unpack settings. */
  draw(shared: boolean): void {
    const gl = this.#gl
    const { quads, textures, frame } = this.#batch
    if (this.#allocatedVertices !== quads.vertices) {
      this.#allocatedVertices = quads.vertices
      gl.bufferData(gl.ARRAY_BUFFER, quads.vertices, gl.DYNAMIC_DRAW)
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quads.indices, gl.DYNAMIC_DRAW)
      quads.dirtyVertices.clear()
      quads.dirtyIndices.clear()
    }
    this.#uploadRanges(gl.ARRAY_BUFFER, quads.vertices, quads.dirtyVertices, wordsPerQuad)
    this.#uploadRanges(gl.ELEMENT_ARRAY_BUFFER, quads.indices, quads.dirtyIndices, indicesPerQuad)
    for (let unit = 0; unit < textures.length; unit++) {
      const { texture } = textures[unit] as NamedTexture
      if (texture.dirty.count === 0 && texture.data === this.#allocatedTexels[unit]) continue
      if (shared) withDefaultUnpacking(gl, this.#uploadTexture.bind(this, texture, unit))
      else this.#uploadTexture(texture, unit)
    }
    gl.uniform4fv(this.#frame, frame)
    const count = (quads.tail - quads.head) * indicesPerQuad
    // Labels never write depth. The mask does not stay off, because it would also stop `clear`.
    if (this.#depthTest) gl.depthMask(false)
    gl.drawElements(
      gl.TRIANGLES,
      count,
      gl.UNSIGNED_INT,
      quads.head * indicesPerQuad * bytesPerWord,
    )
    if (this.#depthTest) gl.depthMask(true)
  }

  destroy(): void {
    const gl = this.#gl
    // WebGL does not free a program while it is in use.
    if (gl.getParameter(gl.CURRENT_PROGRAM) === this.#program) gl.useProgram(null)
    gl.deleteProgram(this.#program)
    gl.deleteVertexArray(this.#vertexArray)
    gl.deleteBuffer(this.#vertices)
    gl.deleteBuffer(this.#indices)
    for (const texture of this.#textures) gl.deleteTexture(texture)
  }

  /** `wordsPerItem` is the size of what `dirty` counts. */
  #uploadRanges(
    target: number,
    data: Int32Array | Uint32Array,
    dirty: DirtyRanges,
    wordsPerItem: number,
  ): void {
    for (let i = 0; i < dirty.count; i++) {
      const start = dirty.start(i) * wordsPerItem
      this.#gl.bufferSubData(
        target,
        start * bytesPerWord,
        data,
        start,
        dirty.length(i) * wordsPerItem,
      )
    }
    dirty.clear()
  }

  #uploadTexture({ data, width, height, dirty, isTable }: TextureData, unit: number): void {
    const gl = this.#gl
    const { TEXTURE_2D: target, RGBA } = gl
    const type = isTable ? gl.FLOAT : gl.UNSIGNED_BYTE
    gl.activeTexture(gl.TEXTURE0 + unit)
    if (data !== this.#allocatedTexels[unit]) {
      this.#allocatedTexels[unit] = data
      dirty.clear()
      gl.texImage2D(target, 0, isTable ? gl.RGBA32F : gl.RGBA8, width, height, 0, RGBA, type, data)
      gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, isTable ? gl.NEAREST : gl.LINEAR)
      gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, isTable ? gl.NEAREST : gl.LINEAR)
    }
    for (let i = 0; i < dirty.count; i++) {
      const row = dirty.start(i)
      gl.texSubImage2D(target, 0, 0, row, width, dirty.length(i), RGBA, type, data, row * width * 4)
    }
    dirty.clear()
  }
}
