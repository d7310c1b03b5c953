import {
  type Camera,
  GLSL3,
  Mesh,
  type PerspectiveCamera,
  RawShaderMaterial,
  SRGBColorSpace,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { frameUniformName } from '../../batch/frame-uniforms'
import { fragmentShader, vertexShader } from '../../batch/glsl-shaders'
import type { TextTags } from '../../pool/text-tags'
import type { AtlasOptions } from '../options'
import type { BatchResources } from './batch-resources'
import { LabelMesh, renderOnTop, withValues } from './label-mesh'
import { isXrTarget, setViewport } from './view-settings'

function checkKind(renderer: WebGLRenderer): void {
  if ('isWebGPURenderer' in renderer) {
    throw new Error("With WebGPURenderer, import TextTagMesh from '@rtskit/texttag/three-webgpu'")
  }
  if (renderer.capabilities.isWebGL2 === false) {
    throw new Error('TextTagMesh needs WebGL 2, but the renderer has a WebGL 1 context')
  }
}

/** three.js's own materials follow the same rule. */
function wantsLinearLight(renderer: WebGLRenderer): boolean {
  const target = renderer.getRenderTarget()
  if (!target) return renderer.outputColorSpace !== SRGBColorSpace
  return !isXrTarget(target) || target.texture.colorSpace !== SRGBColorSpace
}

/**
 * A pool's labels in a three.js scene, in one draw call, over everything else. Positions are in
 * the mesh's own coordinates, whichever way is up. It works with any number of cameras and one
 * `WebGLRenderer`. For `WebGPURenderer`, import it from `/three-webgpu`.
 *
 * @example
 * ```ts no-run
 * import { TextTags } from '@rtskit/texttag'
 * import { TextTagMesh } from '@rtskit/texttag/three'
 * import { Scene } from 'three'
 *
 * const scene = new Scene()
 * const tags = new TextTags()
 * scene.add(new TextTagMesh(tags))
 * ```
 */
export class TextTagMesh extends LabelMesh<WebGLRenderer, RawShaderMaterial> {
  #canvas: HTMLCanvasElement | undefined
  /** While `drawOver` runs, the target that the labels are to be drawn in. */
  #finalTarget: WebGLRenderTarget | null = null
  #placeholder: WebGLRenderTarget | undefined
  readonly #viewport = new Vector4()
  /** Without this, three.js would later free objects of the lost context. */
  readonly #onContextLost = (): void => this.dispose()

  /** The mesh follows the pool from its first draw until `dispose` or `destroy`. */
  constructor(tags: TextTags, options: AtlasOptions = {}) {
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: vertexShader(),
      fragmentShader: fragmentShader(),
      defines: { LINEAR: false },
    })
    super(tags, options, material)
  }

  /** @internal three.js uploads geometry after this and before `onBeforeRender`. */
  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force)
    this.resources?.updateGeometry(this.settings)
  }

  /** @internal */
  override dispose(): void {
    super.dispose()
    this.material.uniforms = {}
    this.#placeholder?.dispose()
    this.#canvas?.removeEventListener('webglcontextlost', this.#onContextLost)
  }

  /** @internal */
  protected connect(renderer: WebGLRenderer, { batch, textures }: BatchResources): void {
    this.material.uniforms = { [frameUniformName]: { value: batch.frame }, ...textures }
    // Free any program that three.js has made without these uniforms.
    this.material.dispose()
    this.#canvas = renderer.domElement
    this.#canvas.addEventListener('webglcontextlost', this.#onContextLost)
  }

  /** @internal */
  protected prepare(renderer: WebGLRenderer, camera: Camera, resources: BatchResources): void {
    checkKind(renderer)
    const { material, settings } = this
    if (resources.updateGeometry(settings)) this.#uploadLate(renderer, camera)
    if (this.isDrawingOver && !renderer.xr.isPresenting) renderer.setRenderTarget(this.#finalTarget)
    const viewport = renderer.getCurrentViewport(this.#viewport)
    // It is empty until the renderer is first given a size or a target.
    if (viewport.width === 0) renderer.getViewport(viewport)
    setViewport(settings, renderer, viewport)
    const { isPerspectiveCamera, far } = camera as PerspectiveCamera
    if (renderer.capabilities.logarithmicDepthBuffer && isPerspectiveCamera) {
      settings.depthScale = 0
      settings.depthShift = -1
      settings.depthLog = 2 / Math.log2(far + 1)
    }
    resources.prepareDraw(settings)
    material.uniformsNeedUpdate = true
    const linear = wantsLinearLight(renderer)
    if (material.defines.LINEAR !== linear) {
      material.defines.LINEAR = linear
      material.needsUpdate = true
    }
  }

  /**
   * @internal A render that starts on the canvas would run the effects of `renderer.setEffects`
   * again. So this one starts in a placeholder, and `prepare` changes to the real target.
   */
  protected renderOver(renderer: WebGLRenderer, camera: Camera): void {
    checkKind(renderer)
    this.#finalTarget = renderer.getRenderTarget()
    this.#placeholder ??= new WebGLRenderTarget(1, 1, { depthBuffer: false })
    if (!renderer.xr.isPresenting) renderer.setRenderTarget(this.#placeholder)
    try {
      renderOnTop(renderer, this, camera)
    } finally {
      renderer.setRenderTarget(this.#finalTarget)
    }
  }

  /**
   * On the first frame, or if the scene's matrices are not updated, the vertices change after
   * three.js has uploaded them. Rendering the geometry invisibly is the only way to
   * make it upload them again.
   */
  #uploadLate(renderer: WebGLRenderer, camera: Camera): void {
    const invisibleCopy = new Mesh(this.geometry, this.material)
    invisibleCopy.frustumCulled = false
    invisibleCopy.layers.enableAll()
    // With XR on, the inner render would draw for both eyes and leave the wrong viewport.
    withValues(renderer.xr, { enabled: false }, () =>
      withValues(this.material, { visible: false }, () =>
        renderOnTop(renderer, invisibleCopy, camera),
      ),
    )
  }
}
