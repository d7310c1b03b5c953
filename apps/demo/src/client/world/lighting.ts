import { DataTexture, LinearFilter, MathUtils, Vector3 } from 'three'
import { mapSize, mapTiles, type Point, tileSize } from '../../protocol/space'
import { mix, type Rgb, rgb } from '../rgb'

/** What lies beyond the map's edge. */
export const beyond = '#0b0f1e'

/**
 * Lights a vertex. No light is computed per pixel, which keeps software WebGL fast enough to play.
 */
export const lightingShader = /* glsl */ `
  uniform sampler2D lightMap;
  uniform vec3 sunDirection, sunColor, skyColor;
  uniform float time;

  vec3 shade(vec3 color, vec3 normal, vec3 world, float glow) {
    vec2 place = world.xy / ${mapSize}.0;
    vec4 lamps = texture2D(lightMap, place);
    vec3 light = skyColor * (0.85 + 0.15 * normal.z)
      + sunColor * max(dot(normal, sunDirection), 0.0);
    // Lamps have the most effect where the sky gives the least light.
    light += lamps.rgb * (1.4 - light);
    vec3 seen = color * mix(light, vec3(1.0), glow);
    vec3 unseen = mix(seen, vec3(dot(seen, vec3(0.33))), 0.45) * vec3(0.42, 0.48, 0.68);
    vec2 outside = abs(place - 0.5) - 0.5;
    float fade = smoothstep(-0.01, 0.05, max(outside.x, outside.y));
    return mix(mix(unseen, seen, max(lamps.a, glow * 0.7)), vec3(${rgb(beyond).join()}), fade);
  }
`

export const vertexColorShader = /* glsl */ `
  varying vec3 lit;
  void main() { gl_FragColor = vec4(lit, 1.0); }
`

export interface Lamp {
  readonly color: Rgb
  /** In world units. */
  readonly reach: number
}

const dusk = { sun: rgb('#a88660'), sky: rgb('#8088a8') }
const midnight = { sun: rgb('#4c5c80'), sky: rgb('#525f8e') }
const dawn = { sun: rgb('#c49868'), sky: rgb('#a096a4') }

/** The sky's light, and a map with a texel for each tile: lamplight in RGB and sight in alpha. */
export class Lighting {
  readonly texels = new Uint8ClampedArray(mapTiles * mapTiles * 4)
  readonly uniforms = {
    lightMap: { value: new DataTexture(new Uint8Array(this.texels.buffer), mapTiles, mapTiles) },
    sunDirection: { value: new Vector3(-0.55, -0.38, 0.74).normalize() },
    sunColor: { value: new Vector3() },
    skyColor: { value: new Vector3() },
    time: { value: 0 },
  }
  readonly #wanted = new Uint8ClampedArray(this.texels.length)

  constructor() {
    const map = this.uniforms.lightMap.value
    map.magFilter = LinearFilter
    map.minFilter = LinearFilter
  }

  /** `night` runs from 0 at dusk to 1 at dawn. */
  setHour(night: number): void {
    const edge = night < 0.5 ? dusk : dawn
    const depth = MathUtils.smoothstep(Math.min(night, 1 - night), 0, 0.2)
    this.uniforms.sunColor.value.fromArray(mix(edge.sun, midnight.sun, depth))
    this.uniforms.skyColor.value.fromArray(mix(edge.sky, midnight.sky, depth))
  }

  /** Starts a new map, toward which `ease` then moves. */
  clear(): void {
    this.#wanted.fill(0)
  }

  reveal(at: Point, sight: number): void {
    const wanted = this.#wanted
    this.#stamp(at, sight + tileSize, (texel, nearness) => {
      wanted[texel + 3] = Math.max(wanted[texel + 3] as number, nearness * sight * 1.6)
    })
  }

  shine(at: Point, { color, reach }: Lamp): void {
    const wanted = this.#wanted
    this.#stamp(at, reach, (texel, nearness) => {
      color.forEach((channel, i) => {
        // Each lamp adds a share of the brightness that is left, so a town never becomes pure
        // white.
        const before = wanted[texel + i] as number
        wanted[texel + i] = before + channel * nearness * nearness * (210 - before)
      })
    })
  }

  ease(share: number): void {
    const { texels } = this
    for (let i = 0; i < texels.length; i++) {
      const gap = (this.#wanted[i] as number) - (texels[i] as number)
      if (gap !== 0)
        texels[i] = (texels[i] as number) + gap * share + Math.sign(gap) * 0.51 * (1 - share)
    }
    this.uniforms.lightMap.value.needsUpdate = true
  }

  /** `nearness` is 1 at the centre and 0 at the rim. */
  #stamp(at: Point, radius: number, visit: (texel: number, nearness: number) => void): void {
    const first = (middle: number): number => Math.max(0, Math.floor((middle - radius) / tileSize))
    const last = (middle: number): number => Math.min(mapTiles - 1, (middle + radius) / tileSize)
    for (let row = first(at.y), top = last(at.y); row <= top; row++) {
      for (let column = first(at.x), right = last(at.x); column <= right; column++) {
        const dx = (column + 0.5) * tileSize - at.x
        const dy = (row + 0.5) * tileSize - at.y
        const nearness = 1 - Math.sqrt(dx * dx + dy * dy) / radius
        if (nearness > 0) visit((row * mapTiles + column) * 4, nearness)
      }
    }
  }
}
