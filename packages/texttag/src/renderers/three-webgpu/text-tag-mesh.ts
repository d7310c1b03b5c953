import {
  type Camera,
  ColorManagement,
  NodeMaterial,
  type PerspectiveCamera,
  SRGBColorSpace,
  Vector4,
  type WebGPURenderer,
} from 'three/webgpu'
import type { TextTags } from '../../pool/text-tags'
import type { AtlasOptions } from '../options'
import type { BatchResources } from '../three/batch-resources'
import { LabelMesh, renderOnTop, withValues } from '../three/label-mesh'
import type { RowWriter } from '../three/uploads'
import { setViewport } from '../three/view-settings'
import { LabelNodes } from './label-nodes'
import { rowWriterOf, usesWebGPU } from './row-writer'

function checkKind(renderer: WebGPURenderer): void {
  if (!renderer.isWebGPURenderer) {
    throw new Error("With WebGLRenderer, import TextTagMesh from '@rtskit/texttag/three'")
  }
}

/**
 * A pool's labels in a three.js scene, in one draw call, on either back end of `WebGPURenderer`.
 * Positions are in the mesh's own coordinates, whichever way is up.
 *
 * @example
 * ```ts no-run
 * import { TextTags } from '@rtskit/texttag'
 * import { TextTagMesh } from '@rtskit/texttag/three-webgpu'
 * import { Scene } from 'three/webgpu'
 *
 * const scene = new Scene()
 * const tags = new TextTags()
 * scene.add(new TextTagMesh(tags))
 * ```
 */
export class TextTagMesh extends LabelMesh<WebGPURenderer, NodeMaterial> {
  /** @internal three.js draws a quad mesh on the canvas without the antialiasing buffer. */
  isQuadMesh = false
  #nodes: LabelNodes | undefined
  #writeRows: RowWriter | undefined
  /** While `drawOver` runs, whether the canvas takes sRGB colours. */
  #drawsSrgb = false
  readonly #viewport = new Vector4()

  /** The mesh follows the pool from its first draw until `dispose` or `destroy`. */
  constructor(tags: TextTags, options: AtlasOptions = {}) {
    // The vertex shader works out the depth, so three.js must not write one for each fragment.
    super(tags, options, Object.assign(new NodeMaterial(), { fog: false, setupDepth() {} }))
  }

  /** @internal */
  override dispose(): void {
    super.dispose()
    this.#nodes = this.#writeRows = undefined
    this.material.vertexNode = this.material.outputNode = null
  }

  /** @internal */
  protected connect(renderer: WebGPURenderer, resources: BatchResources): void {
    this.#nodes = new LabelNodes(resources, usesWebGPU(renderer))
    this.#writeRows = rowWriterOf(renderer)
    this.material.vertexNode = this.#nodes.position
    this.material.outputNode = this.#nodes.color
    this.material.needsUpdate = true
  }

  /** @internal */
  protected prepare(renderer: WebGPURenderer, camera: Camera, resources: BatchResources): void {
    checkKind(renderer)
    const { settings } = this
    const viewport =
      renderer.getRenderTarget()?.viewport ??
      renderer.getViewport(this.#viewport).multiplyScalar(renderer.getPixelRatio()).floor()
    setViewport(settings, renderer, viewport)
    const { isPerspectiveCamera, near, far } = camera as PerspectiveCamera
    if (renderer.logarithmicDepthBuffer && isPerspectiveCamera) {
      // The depth buffer holds log(distance / near) / log(far / near).
      settings.depthLog = (2 * settings.depthScale) / Math.log2(far / near)
      settings.depthShift -= settings.depthScale + settings.depthLog * Math.log2(near)
      settings.depthScale = settings.depthLogOffset = 0
    }
    resources.updateGeometry(settings)
    resources.prepareDraw(settings, this.#writeRows)
    this.#nodes?.update(!(this.isDrawingOver && this.#drawsSrgb))
  }

  /** @internal With no conversion left to do, three.js renders straight to the canvas. */
  protected renderOver(renderer: WebGPURenderer, camera: Camera): void {
    checkKind(renderer)
    this.#drawsSrgb = !renderer.getRenderTarget() && renderer.outputColorSpace === SRGBColorSpace
    const unconverted = { outputColorSpace: ColorManagement.workingColorSpace, dithering: false }
    withValues(renderer, unconverted, () =>
      withValues<TextTagMesh>(this, { isQuadMesh: true }, () =>
        renderOnTop(renderer, this, camera),
      ),
    )
  }
}
