import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  DoubleSide,
  DynamicDrawUsage,
  GLSL3,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix4,
  Mesh,
  RawShaderMaterial,
  type Scene,
  Sphere,
  SRGBColorSpace,
  Vector4,
  type WebGLRenderer,
} from 'three'
import { Batch, type Surface } from '../gpu/batch'
import { quadIndices, quadSize, vertexSize } from '../gpu/quads'
import { fragmentShader, samplerNames, vertexShader } from '../gpu/shaders'
import { attributeNames } from '../gpu/vertex-writer'
import type { TextTags } from '../pool/text-tags'
import type { AtlasOptions } from '../renderer-options'
import { markBuffer, SheetUniform } from './uploads'

/**
 * A pool's labels in a three.js scene, in one draw call, over everything else. Positions are in
 * the mesh's own coordinates, whichever way is up. It works with any number of cameras and one
 * `WebGLRenderer`.
 *
 * @example
 * ```ts
 * scene.add(new TextTagMesh(tags))
 * ```
 */
export class TextTagMesh extends Mesh<BufferGeometry, RawShaderMaterial> {
  #batch: Batch | undefined
  #sheets: SheetUniform[]
  #vertices: InterleavedBuffer | undefined
  #renderer: WebGLRenderer | undefined
  readonly #pixelRatio: number | undefined
  readonly #surface: Surface = { width: 1, height: 1, ratio: 1, flipped: false, alpha: 1 }
  readonly #viewProjection = new Matrix4()
  readonly #viewport = new Vector4()
  /** Also when the context is lost, or three.js would later try to free what went with it. */
  readonly #release = (): void => {
    for (const sheet of this.#sheets) sheet.release()
    this.geometry.dispose()
    this.material.dispose()
  }

  /** The labels follow the pool from now until `destroy`. */
  constructor(tags: TextTags, options: AtlasOptions = {}) {
    const batch = new Batch(tags, options)
    const sheets = batch.sheets.map((sheet) => new SheetUniform(sheet))
    const samplers = Object.fromEntries(sheets.map((sheet, i) => [samplerNames[i], sheet]))
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: vertexShader(),
      fragmentShader: fragmentShader(),
      uniforms: { uFrame: { value: batch.frame }, ...samplers },
      defines: { LINEAR: false },
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      depthWrite: false,
      // A mirrored parent turns no label round.
      side: DoubleSide,
      forceSinglePass: true,
      allowOverride: false,
    })
    super(new BufferGeometry(), material)
    this.#batch = batch
    this.#sheets = sheets
    this.#pixelRatio = options.pixelRatio
    this.geometry.boundingSphere = new Sphere()
    this.geometry.setDrawRange(0, 0)
    this.frustumCulled = false
    this.renderOrder = Number.MAX_SAFE_INTEGER
  }

  /** @internal three.js uploads geometry after this and before `onBeforeRender`. */
  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force)
    if (this.#renderer) this.#update(this.#renderer)
  }

  /** @internal */
  override onBeforeRender(renderer: WebGLRenderer, _scene: Scene, camera: Camera): void {
    const batch = this.#batch
    if (!batch) return
    if (renderer !== this.#renderer) this.#adopt(renderer)
    if (this.#update(renderer)) this.#uploadLate(renderer, camera)
    const { material } = this
    const viewport = renderer.getCurrentViewport(this.#viewport)
    // It is empty until the renderer is first given a size or a target.
    if (viewport.width === 0) renderer.getViewport(viewport)
    const surface = this.#surface
    surface.width = viewport.width
    surface.height = viewport.height
    surface.alpha = material.opacity
    this.#viewProjection
      .multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
      .multiply(this.matrixWorld)
      .toArray(batch.frame)
    batch.prepare(surface)
    for (const sheet of this.#sheets) sheet.update()
    material.uniformsNeedUpdate = true
    // As with three.js's own materials, a render target gets linear light.
    const linear =
      renderer.getRenderTarget() !== null || renderer.outputColorSpace !== SRGBColorSpace
    if (material.defines.LINEAR !== linear) {
      material.defines.LINEAR = linear
      material.needsUpdate = true
    }
  }

  /** Labels are never hit by a ray. */
  override raycast(): void {}

  /** Leaves the scene and the pool, and frees everything on the GPU. */
  destroy(): void {
    if (!this.#batch) return
    this.#batch.destroy()
    this.#adopt(undefined)
    this.removeFromParent()
    this.visible = false
    this.#release()
    this.geometry = new BufferGeometry()
    this.material.uniforms = {}
    this.#sheets = []
    this.#batch = this.#vertices = undefined
  }

  /** The same as `destroy`, under three.js's own name. */
  override dispose(): void {
    this.destroy()
  }

  #adopt(renderer: WebGLRenderer | undefined): void {
    this.#renderer?.domElement.removeEventListener('webglcontextlost', this.#release)
    renderer?.domElement.addEventListener('webglcontextlost', this.#release)
    this.#renderer = renderer
  }

  /** Gives whether the vertices have changed. */
  #update(renderer: WebGLRenderer): boolean {
    const batch = this.#batch as Batch
    const { geometry } = this
    const { quads } = batch
    this.#surface.ratio = this.#pixelRatio ?? renderer.getPixelRatio()
    batch.update(this.#surface.ratio)
    let changed = quads.dirtyVertices.count > 0
    if (this.#vertices?.array.buffer !== quads.vertices.buffer) {
      geometry.dispose()
      const vertices = new InterleavedBuffer(new Uint32Array(quads.vertices.buffer), vertexSize)
      for (const [i, name] of attributeNames.entries()) {
        geometry.setAttribute(name, new InterleavedBufferAttribute(vertices, 4, i * 4))
      }
      geometry.setIndex(new BufferAttribute(quads.indices, 1).setUsage(DynamicDrawUsage))
      this.#vertices = vertices.setUsage(DynamicDrawUsage)
      quads.dirtyVertices.count = quads.dirtyIndices.count = 0
      changed = true
    }
    markBuffer(this.#vertices, quads.dirtyVertices, quadSize)
    markBuffer(geometry.index as BufferAttribute, quads.dirtyIndices, quadIndices)
    geometry.setDrawRange(quads.head * quadIndices, (quads.tail - quads.head) * quadIndices)
    return changed
  }

  /**
   * On the first frame, or if the scene's matrices are not updated, the vertices change after
   * three.js has uploaded them. Rendering the geometry invisibly is the one way to make it look again.
   */
  #uploadLate(renderer: WebGLRenderer, camera: Camera): void {
    const { autoClear, info } = renderer
    const { autoReset } = info
    const stand = new Mesh(this.geometry, this.material)
    stand.frustumCulled = false
    stand.layers.enableAll()
    this.material.visible = renderer.autoClear = info.autoReset = false
    renderer.render(stand, camera)
    this.material.visible = true
    renderer.autoClear = autoClear
    info.autoReset = autoReset
  }
}
