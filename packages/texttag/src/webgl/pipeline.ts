import type { Batch } from '../gpu/batch'
import type { DirtyRanges } from '../gpu/dirty-ranges'
import { quadIndices, quadSize, vertexSize } from '../gpu/quads'
import { fragmentShader, samplerNames, vertexShader } from '../gpu/shaders'
import type { Sheet } from '../gpu/sheet'
import { attributeNames } from '../gpu/vertex-writer'
import { hidingTests, withPlainUnpacking } from './host-state'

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
  for (const [i, name] of attributeNames.entries()) gl.bindAttribLocation(program, i, name)
  gl.linkProgram(program)
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`The label shader did not link: ${gl.getProgramInfoLog(program)}`)
  }
  return program
}

/** A batch's objects in one WebGL context, until it is lost. */
export class Pipeline {
  readonly #gl: WebGL2RenderingContext
  readonly #batch: Batch
  readonly #program: WebGLProgram
  readonly #frame: WebGLUniformLocation | null
  readonly #vertexArray: WebGLVertexArrayObject
  readonly #vertices: WebGLBuffer
  readonly #indices: WebGLBuffer
  readonly #textures: WebGLTexture[]
  /** The arrays that the buffers and textures were made for. */
  #allocated: Int32Array | undefined
  readonly #sheetData: unknown[] = []

  constructor(gl: WebGL2RenderingContext, batch: Batch) {
    this.#gl = gl
    this.#batch = batch
    this.#program = link(gl)
    this.#frame = gl.getUniformLocation(this.#program, 'uFrame')
    this.#vertexArray = gl.createVertexArray()
    this.#vertices = gl.createBuffer()
    this.#indices = gl.createBuffer()
    this.#textures = samplerNames.map(() => gl.createTexture())
    this.bind()
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#indices)
    for (const i of attributeNames.keys()) {
      gl.enableVertexAttribArray(i)
      gl.vertexAttribIPointer(i, 4, gl.UNSIGNED_INT, vertexSize * 4, i * 16)
    }
    for (const [unit, name] of samplerNames.entries()) {
      gl.uniform1i(gl.getUniformLocation(this.#program, name), unit)
    }
  }

  /** Sets all the state that `draw` needs, but for the viewport. */
  bind(): void {
    const gl = this.#gl
    gl.useProgram(this.#program)
    gl.bindVertexArray(this.#vertexArray)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertices)
    for (const [unit, texture] of this.#textures.entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(gl.TEXTURE_2D, texture)
      gl.bindSampler(unit, null)
    }
    for (const test of hidingTests(gl)) gl.disable(test)
    gl.enable(gl.BLEND)
    gl.blendEquation(gl.FUNC_ADD)
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  }

  /** `shared` says that someone else may have changed the unpack settings. */
  draw(shared: boolean): void {
    const gl = this.#gl
    const { quads, sheets, frame } = this.#batch
    if (this.#allocated !== quads.vertices) {
      this.#allocated = quads.vertices
      gl.bufferData(gl.ARRAY_BUFFER, quads.vertices, gl.DYNAMIC_DRAW)
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quads.indices, gl.DYNAMIC_DRAW)
      quads.dirtyVertices.count = quads.dirtyIndices.count = 0
    }
    this.#patch(gl.ARRAY_BUFFER, quads.vertices, quads.dirtyVertices, quadSize)
    this.#patch(gl.ELEMENT_ARRAY_BUFFER, quads.indices, quads.dirtyIndices, quadIndices)
    for (let unit = 0; unit < sheets.length; unit++) {
      const sheet = sheets[unit] as Sheet
      if (sheet.dirty.count === 0 && sheet.data === this.#sheetData[unit]) continue
      if (shared) withPlainUnpacking(gl, this.#upload.bind(this, sheet, unit))
      else this.#upload(sheet, unit)
    }
    gl.uniform4fv(this.#frame, frame)
    const count = (quads.tail - quads.head) * quadIndices
    gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, quads.head * quadIndices * 4)
  }

  destroy(): void {
    const gl = this.#gl
    // A program in use would outlive its deletion.
    if (gl.getParameter(gl.CURRENT_PROGRAM) === this.#program) gl.useProgram(null)
    gl.deleteProgram(this.#program)
    gl.deleteVertexArray(this.#vertexArray)
    gl.deleteBuffer(this.#vertices)
    gl.deleteBuffer(this.#indices)
    for (const texture of this.#textures) gl.deleteTexture(texture)
  }

  #patch(target: number, data: Int32Array | Uint32Array, dirty: DirtyRanges, unit: number): void {
    for (let i = 0; i < dirty.count; i++) {
      const start = dirty.start(i) * unit
      this.#gl.bufferSubData(target, start * 4, data, start, dirty.length(i) * unit)
    }
    dirty.count = 0
  }

  #upload({ data, width, height, dirty }: Sheet, unit: number): void {
    const gl = this.#gl
    const { TEXTURE_2D: target, RGBA } = gl
    const table = data instanceof Float32Array
    const type = table ? gl.FLOAT : gl.UNSIGNED_BYTE
    gl.activeTexture(gl.TEXTURE0 + unit)
    if (data !== this.#sheetData[unit]) {
      this.#sheetData[unit] = data
      dirty.count = 0
      gl.texImage2D(target, 0, table ? gl.RGBA32F : gl.RGBA8, width, height, 0, RGBA, type, data)
      gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, table ? gl.NEAREST : gl.LINEAR)
      gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, table ? gl.NEAREST : gl.LINEAR)
    }
    for (let i = 0; i < dirty.count; i++) {
      const row = dirty.start(i)
      gl.texSubImage2D(target, 0, 0, row, width, dirty.length(i), RGBA, type, data, row * width * 4)
    }
    dirty.count = 0
  }
}
