import {
  BufferGeometry,
  type Camera,
  DoubleSide,
  type Material,
  Mesh,
  NoToneMapping,
  Object3D,
  type Scene,
  Sphere,
  type ToneMapping,
} from 'three'
import { Batch } from '../../batch/batch'
import { DrawSettings } from '../../batch/frame-uniforms'
import type { TextTags } from '../../pool/text-tags'
import { type AtlasOptions, checkRenderer, checkTextScale } from '../options'
import { BatchResources, nothingToDraw } from './batch-resources'
import { setCamera, type ThreeRenderer } from './view-settings'

interface SceneRenderer extends ThreeRenderer {
  autoClear: boolean
  toneMapping: ToneMapping
  readonly info: { autoReset: boolean }
  render(scene: Object3D, camera: Camera): unknown
}

/** Runs a function while an object has some other values, and then puts its own back. */
export function withValues<Values extends object>(
  object: Values,
  values: NoInfer<Partial<Values>>,
  run: () => void,
): void {
  const before = Object.keys(values).map((key) => [key, object[key as keyof Values]])
  Object.assign(object, values)
  try {
    run()
  } finally {
    Object.assign(object, Object.fromEntries(before))
  }
}

/** Renders an object into the frame as it stands, with no clearing and no tone mapping. */
export function renderOnTop(renderer: SceneRenderer, object: Object3D, camera: Camera): void {
  withValues(renderer, { autoClear: false, toneMapping: NoToneMapping }, () =>
    withValues(renderer.info, { autoReset: false }, () => renderer.render(object, camera)),
  )
}

/** What the `TextTagMesh` of each of three.js's two renderers can do. */
export abstract class LabelMesh<
  Renderer extends SceneRenderer,
  LabelMaterial extends Material,
> extends Mesh<BufferGeometry, LabelMaterial> {
  /**
   * @internal three.js sorts by the nearest group's `renderOrder` before an object's own. To come
   * after every other group, this object counts as a group, and a child of it does the drawing.
   */
  readonly isGroup = true
  /** @internal */
  protected readonly settings = new DrawSettings()
  /** @internal They exist from the first draw until `dispose`. */
  protected resources: BatchResources | undefined
  /** @internal Whether `drawOver` is running. */
  protected isDrawingOver = false
  readonly #tags: TextTags
  readonly #options: AtlasOptions
  readonly #child: Mesh
  #usesDrawOver = false
  #destroyed = false

  /** @internal */
  protected constructor(tags: TextTags, options: AtlasOptions, material: LabelMaterial) {
    checkRenderer(tags, options)
    super(new BufferGeometry(), material)
    this.#tags = tags
    this.#options = options
    this.textScale = options.textScale ?? 1
    Object.assign(material, {
      transparent: true,
      premultipliedAlpha: true,
      depthTest: options.depthTest ?? false,
      depthWrite: false,
      // Under a mirrored parent, three.js would otherwise cull every label.
      side: DoubleSide,
      forceSinglePass: true,
    })
    this.geometry.boundingSphere = new Sphere()
    this.geometry.setDrawRange(0, nothingToDraw)
    this.renderOrder = Number.MAX_SAFE_INTEGER
    this.#child = new Mesh(this.geometry, material)
    Object.assign(this.#child, {
      layers: this.layers,
      frustumCulled: false,
      matrixAutoUpdate: false,
      raycast: this.raycast,
      onBeforeRender: this.#beforeDraw.bind(this),
    })
    // Code that sets up every mesh in a scene must not make labels cast shadows.
    Object.defineProperties(this.#child, {
      renderOrder: { get: () => this.renderOrder, set: () => {} },
      castShadow: { get: () => false, set: () => {} },
    })
    this.add(this.#child)
  }

  /** Multiplies the size of every label. It can change at any time. */
  get textScale(): number {
    return this.settings.textScale
  }

  /** It throws unless the scale is from 0.1 to 8. */
  set textScale(scale: number) {
    checkTextScale(scale)
    this.settings.textScale = scale
  }

  /**
   * Draws the labels over the finished frame, so that tone mapping, bloom and other passes do not
   * change them. After the first call, the mesh is left out when its scene is rendered.
   *
   * @example
   * ```ts no-run
   * import type { TextTagMesh } from '@rtskit/texttag/three'
   * import type { Camera, WebGLRenderer } from 'three'
   *
   * declare const labels: TextTagMesh, composer: { render(): void }
   * declare const renderer: WebGLRenderer, camera: Camera
   * composer.render()
   * labels.drawOver(renderer, camera)
   * ```
   */
  drawOver(renderer: Renderer, camera: Camera): void {
    this.#usesDrawOver = true
    for (let object: Object3D | null = this; object; object = object.parent) {
      if (!object.visible) return
    }
    this.isDrawingOver = true
    try {
      // The canvas does not have the depth of a scene that was rendered somewhere else.
      withValues<Material>(this.material, { depthTest: false }, () =>
        this.renderOver(renderer, camera),
      )
    } finally {
      this.isDrawingOver = false
    }
  }

  /** Labels are never hit by a ray. */
  override raycast(): void {}

  /** Makes another mesh that shows the same pool. */
  override clone(recursive?: boolean): this {
    const Class = this.constructor as new (tags: TextTags, options: AtlasOptions) => this
    return new Class(this.#tags, this.#options).copy(this, recursive)
  }

  /** @internal Each mesh keeps its own geometry, material and drawing child. */
  override copy(source: this, recursive = true): this {
    Object3D.prototype.copy.call(this, source, false)
    this.textScale = source.textScale
    this.material.opacity = source.material.opacity
    this.material.depthTest = source.material.depthTest
    for (const child of recursive ? source.children : []) {
      if (child !== source.#child) this.add(child.clone())
    }
    return this
  }

  /**
   * Frees everything on the GPU and stops following the pool. As with three.js's own objects, the
   * mesh still works if it is rendered again.
   */
  override dispose(): void {
    this.resources?.destroy()
    this.resources = undefined
    this.material.dispose()
  }

  /** Disposes of the mesh and removes it from its scene. It never draws again. */
  destroy(): void {
    this.#destroyed = true
    this.visible = false
    this.removeFromParent()
    this.dispose()
  }

  /** @internal Throws if the renderer is of the wrong kind. Otherwise gives the material its data. */
  protected abstract connect(renderer: Renderer, resources: BatchResources): void

  /** @internal Finishes the settings, and brings the resources and the material up to date. */
  protected abstract prepare(renderer: Renderer, camera: Camera, resources: BatchResources): void

  /** @internal Renders this mesh straight to the canvas. */
  protected abstract renderOver(renderer: Renderer, camera: Camera): void

  #beforeDraw(renderer: Renderer, scene: Scene, camera: Camera): void {
    // A pass that overrides the materials wants the scene's normals or depth, which labels lack.
    const isLeftOut = scene.overrideMaterial || (this.#usesDrawOver && !this.isDrawingOver)
    if (isLeftOut || this.#destroyed) {
      this.geometry.setDrawRange(0, nothingToDraw)
      return
    }
    if (!this.resources) {
      const batch = new Batch(this.#tags.store, this.#options)
      this.resources = new BatchResources(batch, this.geometry)
      this.connect(renderer, this.resources)
    }
    this.settings.pixelRatio = this.#options.pixelRatio ?? renderer.getPixelRatio()
    this.settings.alpha = this.material.opacity
    setCamera(this.settings, camera, this.matrixWorld)
    this.prepare(renderer, camera, this.resources)
  }
}
