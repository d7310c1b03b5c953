import {
  Box3,
  type BufferAttribute,
  Matrix4,
  OrthographicCamera,
  Vector3,
  WebGLRenderer,
} from 'three'
import { model } from '../models'
import { rgb } from '../rgb'
import { Figures } from './figures'
import { Lighting } from './lighting'

const size = 128
/** Models are drawn in the middle of the map, because the light fades at its edge. */
const spot = { x: 2048, y: 2048 }

/** Pictures of the models, for the interface. Each is drawn once, when first asked for. */
export class Portraits {
  readonly #renderer = new WebGLRenderer({ alpha: true, antialias: true })
  readonly #lens = new OrthographicCamera()
  readonly #figures: Figures
  readonly #drawn = new Map<string, string>()

  constructor() {
    const lighting = new Lighting()
    lighting.uniforms.skyColor.value.setScalar(0.72)
    lighting.uniforms.sunColor.value.setScalar(0.5)
    lighting.reveal(spot, 1000)
    lighting.ease(1)
    this.#figures = new Figures(lighting, { shadows: false })
    this.#renderer.setSize(size, size)
    this.#lens.rotation.x = 1.15
  }

  /** A data URL. `heading` turns the model, in radians. */
  of(name: string, color: string, heading: number): string {
    const key = `${name} ${color}`
    let picture = this.#drawn.get(key)
    if (!picture) {
      this.#frame(name, heading)
      this.#figures.draw(name, { ...spot, heading, color: rgb(color) })
      this.#figures.flush()
      this.#renderer.render(this.#figures, this.#lens)
      picture = this.#renderer.domElement.toDataURL()
      this.#drawn.set(key, picture)
    }
    return picture
  }

  #frame(name: string, heading: number): void {
    const lens = this.#lens
    const toView = new Matrix4()
      .makeRotationX(-lens.rotation.x)
      .multiply(new Matrix4().makeRotationZ(heading))
    const corners = (model(name).getAttribute('position') as BufferAttribute).clone()
    const bounds = new Box3().setFromBufferAttribute(corners.applyMatrix4(toView))
    const { x, y } = bounds.getCenter(new Vector3())
    const extent = bounds.getSize(new Vector3())
    const half = Math.max(extent.x, extent.y) * 0.52
    Object.assign(lens, { left: x - half, right: x + half, bottom: y - half, top: y + half })
    Object.assign(lens, { near: -300, far: 300 })
    lens.position.set(spot.x, spot.y, 0)
    lens.updateProjectionMatrix()
  }
}
