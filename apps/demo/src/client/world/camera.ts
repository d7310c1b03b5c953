import {
  Frustum,
  MathUtils,
  Matrix4,
  PerspectiveCamera,
  type Ray,
  Raycaster,
  Sphere,
  Vector2,
  Vector3,
} from 'three'
import { mapSize, type Point } from '../../protocol/space'

/** Radians below the horizon. */
const pitch = 0.9
/** The height of the view in degrees, on a screen that is wider than it is tall. */
const fieldOfView = 30
const nearest = 900
const farthest = 3000
/** How near the middle of the view may come to the map's edge. */
const inset = 256

/** Looks north and down at a point on the ground. Screen points are CSS pixels from the top left. */
export class Camera {
  readonly lens = new PerspectiveCamera(fieldOfView, 1, 300, 6000)
  readonly screen = new Vector2(1, 1)
  #focus: Point = { x: 0, y: 0 }
  #distance = 1800
  readonly #frustum = new Frustum()
  readonly #bounds = new Sphere(new Vector3(), 150)

  get focus(): Point {
    return this.#focus
  }

  /** From the lens to the focus, in world units. */
  get distance(): number {
    return this.#distance
  }

  /** CSS pixels per world unit, in the middle of the view. */
  get magnification(): number {
    return this.screen.y / (2 * this.#distance * Math.tan(MathUtils.degToRad(this.lens.fov / 2)))
  }

  resize(width: number, height: number): void {
    this.screen.set(width, height)
    this.lens.aspect = width / height
    // An upright phone sees more from top to bottom, so that its view is not too narrow.
    this.lens.fov = fieldOfView * Math.sqrt(MathUtils.clamp(height / width, 1, 2.2))
    this.lens.updateProjectionMatrix()
    this.lookAt(this.#focus)
  }

  lookAt(point: Point): void {
    const x = MathUtils.clamp(point.x, inset, mapSize - inset)
    const y = MathUtils.clamp(point.y, inset, mapSize - inset)
    const { lens } = this
    this.#focus = { x, y }
    lens.position.set(x, y - this.#distance * Math.cos(pitch), this.#distance * Math.sin(pitch))
    lens.rotation.x = Math.PI / 2 - pitch
    lens.updateMatrixWorld()
    this.#frustum.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(lens.projectionMatrix, lens.matrixWorldInverse),
    )
  }

  /** Moves the view right and down by about the given numbers of pixels. */
  pan(right: number, down: number): void {
    const { focus, magnification } = this
    this.lookAt({
      x: focus.x + right / magnification,
      y: focus.y - down / magnification / Math.sin(pitch),
    })
  }

  /** A factor above 1 zooms out. */
  zoom(factor: number): void {
    this.#distance = MathUtils.clamp(this.#distance * factor, nearest, farthest)
    this.lookAt(this.#focus)
  }

  /** Whether something standing here, or its shadow, may be in view. */
  sees({ x, y }: Point): boolean {
    this.#bounds.center.set(x, y, 50)
    return this.#frustum.intersectsSphere(this.#bounds)
  }

  toScreen({ x, y }: Point, z = 0): Point {
    const clip = new Vector3(x, y, z).project(this.lens)
    return { x: ((1 + clip.x) / 2) * this.screen.x, y: ((1 - clip.y) / 2) * this.screen.y }
  }

  rayThrough({ x, y }: Point): Ray {
    const caster = new Raycaster()
    caster.setFromCamera(
      new Vector2((2 * x) / this.screen.x - 1, 1 - (2 * y) / this.screen.y),
      this.lens,
    )
    return caster.ray
  }

  /** The point at height `z` under a pixel. It may be off the map. */
  toGround(pixel: Point, z = 0): Point {
    const { origin, direction } = this.rayThrough(pixel)
    const along = (z - origin.z) / direction.z
    return { x: origin.x + direction.x * along, y: origin.y + direction.y * along }
  }
}
