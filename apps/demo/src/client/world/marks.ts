import {
  AdditiveBlending,
  Group,
  PlaneGeometry,
  RingGeometry,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Vector2,
} from 'three'
import type { Point } from '../../protocol/space'
import type { Rgb } from '../rgb'
import { Instances } from './instances'

/** A material whose vertex shader runs `place`, and whose pixels are the expression `pixel`. */
function material(place: string, pixel: string, more?: ShaderMaterialParameters): ShaderMaterial {
  const shared = 'varying vec4 color; varying vec2 corner;'
  return new ShaderMaterial({
    vertexShader: `${shared} attribute vec4 spot, tint; uniform vec2 screen;
      void main() { color = tint; corner = position.xy; ${place} }`,
    fragmentShader: `${shared} void main() { gl_FragColor = ${pixel}; }`,
    transparent: true,
    depthWrite: false,
    ...more,
  })
}

const onGround = /* glsl */ `
  gl_Position = projectionMatrix * viewMatrix * vec4(spot.xy + corner * spot.w, spot.z, 1.0);`

// A ring's line has the same thickness at any radius.
const ringOnGround = /* glsl */ `
  corner = normalize(corner) * (1.0 - step(length(corner), 0.9) * 3.5 / spot.w); ${onGround}`

const facingCamera = /* glsl */ `
  vec4 seen = viewMatrix * vec4(spot.xyz, 1.0) + vec4(corner * spot.w, spot.w * 0.5, 0.0);
  gl_Position = projectionMatrix * seen;`

// Sizes are in CSS pixels. The fill ends where `corner.x` passes the share in `color.a`.
const onScreen = /* glsl */ `
  vec4 clip = projectionMatrix * viewMatrix * vec4(spot.xyz, 1.0);
  vec2 size = vec2(spot.w, 6.0);
  vec2 middle = floor(clip.xy / clip.w * screen / 2.0);
  gl_Position = vec4((middle * 2.0 + corner * size) / screen, 0.0, 1.0);
  corner *= size / (size - 2.0);`

const barPixel = /* glsl */ `
  max(abs(corner.x), abs(corner.y)) < 1.0 && corner.x * 0.5 + 0.5 < color.a
    ? vec4(color.rgb, 1.0) : vec4(0.03, 0.04, 0.08, 0.85)`

const glowPixel = 'vec4(color.rgb, color.a * pow(max(1.0 - length(corner), 0.0), 2.0))'

/** Flat things: rings and squares on the ground, glows in the air, and bars over heads. */
export class Marks extends Group {
  /** The canvas's size in CSS pixels. */
  readonly screen = new Vector2()
  readonly #squares = this.#batch(material(onGround, 'color'))
  readonly #rings = this.#batch(material(ringOnGround, 'color'), new RingGeometry(0.5, 1, 36))
  readonly #glows = this.#batch(material(facingCamera, glowPixel, { blending: AdditiveBlending }))
  readonly #bars = this.#batch(
    material(onScreen, barPixel, {
      depthTest: false,
      uniforms: { screen: { value: this.screen } },
    }),
  )

  square({ x, y }: Point, side: number, color: Rgb, opacity: number): void {
    this.#squares.add(x, y, 5, side / 2, ...color, opacity)
  }

  ring({ x, y }: Point, radius: number, color: Rgb, opacity = 1): void {
    this.#rings.add(x, y, 2, radius, ...color, opacity)
  }

  glow({ x, y }: Point, z: number, radius: number, color: Rgb, opacity: number): void {
    this.#glows.add(x, y, z, radius, ...color, opacity)
  }

  /** `width` is in CSS pixels, and `share` from 0 to 1. */
  bar({ x, y }: Point, z: number, width: number, color: Rgb, share: number): void {
    this.#bars.add(x, y, z, 2 * Math.round(width / 2), ...color, share)
  }

  flush(): void {
    for (const batch of [this.#squares, this.#rings, this.#glows, this.#bars]) batch.flush()
  }

  #batch(
    paint: ShaderMaterial,
    shape: PlaneGeometry | RingGeometry = new PlaneGeometry(2, 2),
  ): Instances {
    const batch = new Instances(shape, ['spot', 'tint'], [paint])
    for (const mesh of batch.meshes) {
      this.add(mesh)
      mesh.renderOrder = this.children.length
    }
    return batch
  }
}
