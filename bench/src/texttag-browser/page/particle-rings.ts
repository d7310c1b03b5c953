import * as pixi from 'pixi.js'
import { glyphSheet } from './glyph-sheet'
import type { Labels } from './scene'
import { alphabet, type Kind, type Spawn, type Workload } from './workload'

const digits = 3

/** The labels of one lifetime. A new label takes the particles of the oldest. */
interface Ring {
  readonly kind: Kind
  readonly particles: pixi.Particle[]
  /** For each label, when it was born and the y of its anchor. */
  readonly born: Float64Array
  readonly startY: Float64Array
  next: number
}

/** A colour in the packed form that a particle uses. */
export function toBgr(color: number): number {
  return (color >> 16) | (color & 0xff00) | ((color & 0xff) << 16)
}

/** A texture for each glyph of a sheet, by its character code. */
export function glyphTextures(workload: Workload): pixi.Texture[] {
  const { canvas, cellWidth, cellHeight } = glyphSheet(workload)
  const { source } = pixi.Texture.from(canvas)
  const textures: pixi.Texture[] = []
  for (const [i, glyph] of [...alphabet].entries()) {
    const frame = new pixi.Rectangle(i * cellWidth, 0, cellWidth, cellHeight)
    textures[glyph.charCodeAt(0)] = new pixi.Texture({ source, frame })
  }
  return textures
}

/**
 * The fastest form of a ParticleContainer, which suits only steady three-digit labels of one size.
 * Its list never changes, and it uploads only positions, colours and texture coordinates.
 */
export class ParticleRings implements Labels {
  readonly container: pixi.ParticleContainer
  readonly #textures: pixi.Texture[]
  readonly #rings: Ring[]
  readonly #advance: number
  #now = 0.5

  constructor(workload: Workload) {
    const { kinds, perMs } = workload
    this.#textures = glyphTextures(workload)
    const texture = this.#textures['0'.charCodeAt(0)] as pixi.Texture
    this.#advance = texture.width - 1
    this.#rings = kinds.map((kind) => {
      const length = Math.ceil((perMs * kind.lifetime) / kinds.length)
      const create = (): pixi.Particle => new pixi.Particle({ texture, anchorY: 0.5 })
      const particles = Array.from({ length: length * digits }, create)
      return {
        kind,
        particles,
        born: new Float64Array(length),
        startY: new Float64Array(length),
        next: 0,
      }
    })
    this.container = new pixi.ParticleContainer({
      texture,
      dynamicProperties: { position: true, color: true, uvs: true, vertex: false, rotation: false },
    })
    for (const { particles } of this.#rings) {
      for (const particle of particles) this.container.addParticle(particle)
    }
  }

  step(ms: number, due: readonly Spawn[]): void {
    this.#now += ms
    for (const spawn of due) this.#start(spawn)
    for (const ring of this.#rings) this.#move(ring)
  }

  #start({ text, at, kind }: Spawn): void {
    const ring = this.#rings[kind] as Ring
    const label = ring.next
    ring.next = (label + 1) % ring.born.length
    ring.born[label] = this.#now
    ring.startY[label] = at.y
    for (let i = 0; i < digits; i++) {
      const particle = ring.particles[label * digits + i] as pixi.Particle
      particle.texture = this.#textures[text.charCodeAt(i)] as pixi.Texture
      particle.x = at.x + (i - digits / 2) * this.#advance
    }
  }

  #move({ kind, particles, born, startY }: Ring): void {
    const bgr = toBgr(kind.color)
    for (let label = 0; label < born.length; label++) {
      const age = this.#now - (born[label] as number)
      const y = (startY[label] as number) - age * 0.06
      const alpha = Math.max(0, Math.min(1, 2 - (2 * age) / kind.lifetime))
      const color = bgr | ((alpha * 255) << 24)
      for (let i = label * digits; i < (label + 1) * digits; i++) {
        const particle = particles[i] as pixi.Particle
        particle.y = y
        particle.color = color
      }
    }
  }
}
