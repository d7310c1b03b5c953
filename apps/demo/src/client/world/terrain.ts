import {
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Mesh,
  ShaderMaterial,
} from 'three'
import { Ground, mapSize, tileAt, tileSize } from '../../protocol/space'
import { mix, type Rgb, rgb } from '../rgb'
import { type Lighting, lightingShader, vertexColorShader } from './lighting'
import { drift, scatter } from './noise'

const cell = 32
const margin = 256
/** The width in cells of one piece of terrain. Each piece is drawn or skipped as a whole. */
const chunkCells = 16

const colors = {
  grass: rgb('#4f8f48'),
  meadow: rgb('#7fab50'),
  forest: rgb('#2f6040'),
  road: rgb('#b89c6e'),
  rock: rgb('#6a7078'),
  sand: rgb('#c9bb86'),
  shallows: rgb('#55b4cc'),
  deep: rgb('#2868ac'),
}

const vertexShader = /* glsl */ `
  ${lightingShader}
  attribute vec4 paint;
  varying vec3 lit;
  void main() {
    // Each face of the water sparkles at a different time.
    float glint = step(0.001, paint.w) * 0.03 * sin(time * 1.6 + paint.w * 40.0);
    lit = shade(paint.rgb + glint, vec3(0.0, 0.0, 1.0), position, 0.0);
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`

/** How much of the ground within `blur` of a point is of one kind, from 0 to 1. */
function cover(ground: string, kind: string, x: number, y: number, blur = tileSize / 2): number {
  let found = 0
  for (let i = -1; i <= 1; i++) {
    for (let j = -1; j <= 1; j++)
      found += Number(ground[tileAt(x + i * blur, y + j * blur)] === kind)
  }
  return found / 9
}

/** The colour of the ground at a point, as the minimap also shows it. */
export function groundColor(ground: string, x: number, y: number): Rgb {
  const water = cover(ground, Ground.water, x, y)
  if (water > 0.5)
    return mix(colors.shallows, colors.deep, cover(ground, Ground.water, x, y, 90) ** 2)
  let color = mix(colors.grass, colors.meadow, drift(x, y, 520) * 0.75 + drift(x, y, 130) * 0.25)
  color = mix(color, colors.forest, cover(ground, Ground.tree, x, y, 50))
  color = mix(color, colors.rock, cover(ground, Ground.rock, x, y))
  color = mix(color, colors.road, MathUtils.smoothstep(cover(ground, Ground.road, x, y), 0.15, 0.7))
  return mix(color, colors.sand, Math.min(1, water * 4))
}

type Corner = [x: number, y: number, z: number]

function corner(x: number, y: number): Corner {
  const jitter = (purpose: number): number =>
    (scatter(x * 5 + y * 1009, purpose) - 0.5) * cell * 0.6
  return [x + jitter(1), y + jitter(2), 0]
}

function chunk(ground: string, west: number, south: number): BufferGeometry {
  const positions: number[] = []
  const paints: number[] = []
  const addFace = (a: Corner, b: Corner, c: Corner): void => {
    const x = (a[0] + b[0] + c[0]) / 3
    const y = (a[1] + b[1] + c[1]) / 3
    const chance = scatter(Math.round(x * 31 + y * 4999), 3)
    const color = groundColor(ground, x, y).map((channel) => channel * (0.975 + chance * 0.05))
    const paint = [...color, cover(ground, Ground.water, x, y) > 0.5 ? chance : 0]
    positions.push(...a, ...b, ...c)
    paints.push(...paint, ...paint, ...paint)
  }
  for (let i = 0; i < chunkCells ** 2; i++) {
    const x = west + (i % chunkCells) * cell
    const y = south + Math.floor(i / chunkCells) * cell
    addFace(corner(x, y), corner(x + cell, y), corner(x + cell, y + cell))
    addFace(corner(x, y), corner(x + cell, y + cell), corner(x, y + cell))
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('paint', new Float32BufferAttribute(paints, 4))
}

/** The flat, faceted ground. */
export class Terrain extends Group {
  readonly #material: ShaderMaterial
  #ground = ''

  constructor({ uniforms }: Lighting) {
    super()
    this.#material = new ShaderMaterial({
      uniforms,
      vertexShader,
      fragmentShader: vertexColorShader,
    })
  }

  show(ground: string): void {
    if (ground === this.#ground) return
    this.#ground = ground
    for (const mesh of this.children as Mesh[]) mesh.geometry.dispose()
    this.clear()
    for (let y = -margin; y < mapSize + margin; y += chunkCells * cell) {
      for (let x = -margin; x < mapSize + margin; x += chunkCells * cell) {
        this.add(new Mesh(chunk(ground, x, y), this.#material))
      }
    }
  }
}
