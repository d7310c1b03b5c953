import type * as Phaser from 'phaser'
import type { Camera } from '../../pool/camera'
import { viewProjection2d } from '../viewport'

export type Matrix = Phaser.GameObjects.Components.TransformMatrix
export type PhaserCamera = Phaser.Cameras.Scene2D.Camera

/** What a Phaser 3 camera and a Phaser 4 camera keep of their transforms. */
interface CameraMatrices {
  /** In Phaser 3 it has the viewport's position but no scroll. In Phaser 4 it is the reverse. */
  readonly matrix: Matrix
  /** Only in Phaser 4. It adds the viewport's position, unless the camera has a framebuffer. */
  getViewMatrix?(hasFramebuffer: boolean): Matrix
}

/** Works out where one camera puts a game object's labels, and where their picture must go. */
export class Placement {
  /** As the object's parent matrix, it lays the picture on the viewport, pixel for pixel. */
  readonly pictureParent: Matrix
  readonly #local: Matrix
  readonly #toViewport: Matrix
  readonly #object: Phaser.GameObjects.Image

  constructor(object: Phaser.GameObjects.Image) {
    this.#object = object
    // Each call makes a new matrix, so this entry need not import Phaser.
    this.pictureParent = object.getLocalTransformMatrix()
    this.#local = object.getLocalTransformMatrix()
    this.#toViewport = object.getLocalTransformMatrix()
  }

  /** Returns the camera for the labels, or `undefined` if a scale of 0 leaves nothing to see. */
  update(
    camera: PhaserCamera,
    hasFramebuffer: boolean,
    parent: Matrix | undefined,
    pixelRatio: number,
  ): Camera | undefined {
    const { pictureParent } = this
    const toViewport = this.#toViewport
    const local = this.#object.getLocalTransformMatrix(this.#local)
    const matrices = camera as unknown as CameraMatrices
    const view = matrices.getViewMatrix?.(hasFramebuffer)
    const hasPosition = view !== matrices.matrix
    const scrollInView = view ? 1 : 0
    toViewport.copyFrom(view ?? matrices.matrix)
    toViewport.translate(
      camera.scrollX * (scrollInView - this.#object.scrollFactorX),
      camera.scrollY * (scrollInView - this.#object.scrollFactorY),
    )
    toViewport.e -= hasPosition ? camera.x : 0
    toViewport.f -= hasPosition ? camera.y : 0
    pictureParent.copyFrom(toViewport).invert()
    if (parent) toViewport.multiply(parent)
    toViewport.multiply(local)
    pictureParent.multiply(local.invert())
    const { width, height } = camera
    if (!Number.isFinite(pictureParent.a + pictureParent.e) || width * height <= 0) return undefined
    return {
      viewProjection: viewProjection2d(toViewport, width, height),
      viewport: { x: 0, y: 0, width: width / pixelRatio, height: height / pixelRatio },
    }
  }
}
