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
import { Batch } from '../../batch/batch'
import { DrawSettings, frameUniformName } from '../../batch/frame-uniforms'
import { fragmentShader, vertexShader } from '../../batch/glsl-shaders'
import {
  indicesPerQuad,
  vertexAttributes,
  wordsPerAttribute,
  wordsPerQuad,
  wordsPerVertex,
} from '../../batch/vertex-layout'
import type { TextTags } from '../../pool/text-tags'
import { type AtlasOptions, checkRenderer } from '../options'
import { markBuffer, TextureUniform } from './uploads'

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
  #textures: TextureUniform[]
  #vertices: InterleavedBuffer | undefined
  #renderer: WebGLRenderer | undefined
  readonly #pixelRatio: number | undefined
  readonly #settings = new DrawSettings()
  readonly #viewProjection = new Matrix4()
  readonly #viewport = new Vector4()
  /** It also runs when the context is lost. Otherwise three.js would later free dead objects. */
  readonly #release = (): void => {
    for (const texture of this.#textures) texture.release()
    this.geometry.dispose()
    this.material.dispose()
  }

  /** The labels follow the pool from now until `destroy`. */
  constructor(tags: TextTags, options: AtlasOptions = {}) {
    checkRenderer(tags, options)
    const batch = new Batch(tags.store, options)
    const samplers = Object.fromEntries(
      batch.textures.map(({ name, texture }) => [name, new TextureUniform(texture)]),
    )
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: vertexShader(),
      fragmentShader: fragmentShader(),
      uniforms: { [frameUniformName]: { value: batch.frame }, ...samplers },
      defines: { LINEAR: false },
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      depthWrite: false,
      // Under a mirrored parent, three.js would otherwise cull every label.
      side: DoubleSide,
      forceSinglePass: true,
      allowOverride: false,
    })
    super(new BufferGeometry(), material)
    this.#batch = batch
    this.#textures = Object.values(samplers)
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
    if (renderer !== this.#renderer) this.#setRenderer(renderer)
    if (this.#update(renderer)) this.#uploadLate(renderer, camera)
    const { material } = this
    const viewport = renderer.getCurrentViewport(this.#viewport)
    // It is empty until the renderer is first given a size or a target.
    if (viewport.width === 0) renderer.getViewport(viewport)
    const settings = this.#settings
    settings.width = viewport.width
    settings.height = viewport.height
    settings.alpha = material.opacity
    settings.viewProjection = this.#viewProjection
      .multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
      .multiply(this.matrixWorld).elements
    batch.prepareDraw(settings)
    for (const texture of this.#textures) texture.update()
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

  /** Removes the mesh from its scene, stops following the pool, and frees everything on the GPU. */
  destroy(): void {
    if (!this.#batch) return
    this.#batch.destroy()
    this.#setRenderer(undefined)
    this.removeFromParent()
    this.visible = false
    this.#release()
    this.geometry = new BufferGeometry()
    this.material.uniforms = {}
    this.#textures = []
    this.#batch = this.#vertices = undefined
  }

  /** The same as `destroy`, under three.js's own name. */
  override dispose(): void {
    this.destroy()
  }

  #setRenderer(renderer: WebGLRenderer | undefined): void {
    this.#renderer?.domElement.removeEventListener('webglcontextlost', this.#release)
    renderer?.domElement.addEventListener('webglcontextlost', this.#release)
    this.#renderer = renderer
  }

  /** Brings the geometry up to date. Returns `true` if the vertices have changed. */
  #update(renderer: WebGLRenderer): boolean {
    const batch = this.#batch as Batch
    const { geometry } = this
    const { quads } = batch
    this.#settings.pixelRatio = this.#pixelRatio ?? renderer.getPixelRatio()
    batch.update(this.#settings.pixelRatio)
    let changed = quads.dirtyVertices.count > 0
    if (this.#vertices?.array.buffer !== quads.vertices.buffer) {
      geometry.dispose()
      const vertices = new InterleavedBuffer(new Uint32Array(quads.vertices.buffer), wordsPerVertex)
      for (const { name, offset } of vertexAttributes) {
        geometry.setAttribute(
          name,
          new InterleavedBufferAttribute(vertices, wordsPerAttribute, offset),
        )
      }
      geometry.setIndex(new BufferAttribute(quads.indices, 1).setUsage(DynamicDrawUsage))
      this.#vertices = vertices.setUsage(DynamicDrawUsage)
      quads.dirtyVertices.clear()
      quads.dirtyIndices.clear()
      changed = true
    }
    markBuffer(this.#vertices, quads.dirtyVertices, wordsPerQuad)
    markBuffer(geometry.index as BufferAttribute, quads.dirtyIndices, indicesPerQuad)
    geometry.setDrawRange(quads.head * indicesPerQuad, (quads.tail - quads.head) * indicesPerQuad)
    return changed
  }

  /**
   * On the first frame, or if the scene's matrices are not updated, the vertices change after
   * three.js has uploaded them. Rendering the geometry invisibly is the only way to
   * make it upload them again.
   */
  #uploadLate(renderer: WebGLRenderer, camera: Camera): void {
    const { autoClear, info } = renderer
    const { autoReset } = info
    const invisibleCopy = new Mesh(this.geometry, this.material)
    invisibleCopy.frustumCulled = false
    invisibleCopy.layers.enableAll()
    this.material.visible = renderer.autoClear = info.autoReset = false
    renderer.render(invisibleCopy, camera)
    this.material.visible = true
    renderer.autoClear = autoClear
    info.autoReset = autoReset
  }
}
