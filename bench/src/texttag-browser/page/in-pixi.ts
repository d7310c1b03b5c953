import { TextTagLayer } from '@rtskit/texttag/pixi'
import * as pixi from 'pixi.js'
import { Flock } from './flock'
import { glyphSheet, largestFont } from './glyph-sheet'
import { glyphTextures, ParticleRings, toBgr } from './particle-rings'
import { DecoratedPool, Pool } from './pool'
import { createCanvas, type Labels, type Scene, type SceneMaker } from './scene'
import { alphabet, height, type Workload, width } from './workload'

async function stage(
  { scroll }: Workload,
  labels: Labels,
  content: pixi.Container,
  place?: () => void,
): Promise<Scene> {
  const renderer = new pixi.WebGLRenderer()
  await renderer.init({ canvas: createCanvas(), width, height })
  const root = new pixi.Container()
  root.addChild(content)
  const draw = (): void => {
    place?.()
    content.position.set(-scroll.x, -scroll.y)
    renderer.render(root)
  }
  return { labels, contexts: [renderer.gl], draw }
}

export const texttag: SceneMaker = (workload) => {
  const pool = new Pool(workload)
  return stage(workload, pool, new TextTagLayer(pool.tags))
}

export const decorated: SceneMaker = (workload) => {
  const pool = new DecoratedPool(workload)
  return stage(workload, pool, new TextTagLayer(pool.tags))
}

export const particleRings: SceneMaker = (workload) => {
  const rings = new ParticleRings(workload)
  return stage(workload, rings, rings.container)
}

export const bitmapText: SceneMaker = (workload) => {
  const fontSize = largestFont(workload)
  const dropShadow = { distance: Math.SQRT2, angle: Math.PI / 4, blur: 0, alpha: 1, color: 0 }
  pixi.BitmapFont.install({
    name: 'digits',
    chars: alphabet,
    padding: 1,
    style: { fontFamily: 'sans-serif', fontWeight: 'bold', fontSize, fill: 0xffffff, dropShadow },
  })
  const style = new pixi.TextStyle({ fontFamily: 'digits', fontSize, fill: 0xffffff })
  const world = new pixi.Container({ isRenderGroup: true })
  const flock = new Flock<pixi.BitmapText>(workload, {
    create: (text) => world.addChild(new pixi.BitmapText({ text, style, anchor: 0.5 })),
    dress(view, text, { color }): void {
      view.text = text
      view.tint = color
    },
    setHidden(view, hidden): void {
      view.visible = !hidden
    },
  })
  return stage(workload, flock, world, () => {
    for (const { view, kind, x, y, scale, alpha } of flock.live) {
      view.position.set(x, y)
      view.scale.set((scale * kind.fontSize) / fontSize)
      view.alpha = alpha
    }
  })
}

interface Glyphs {
  readonly particles: pixi.Particle[]
  length: number
  /** In the packed form that a particle uses. */
  bgr: number
}

/** A particle for each glyph, written straight into the container's list. It suits any workload. */
export const particleContainer: SceneMaker = (workload) => {
  const { fontSize, cellWidth } = glyphSheet(workload)
  const textures = glyphTextures(workload)
  const texture = textures['0'.charCodeAt(0)] as pixi.Texture
  const dynamicProperties = { position: true, color: true, uvs: true, vertex: true }
  const container = new pixi.ParticleContainer({ texture, dynamicProperties })
  const flock = new Flock<Glyphs>(workload, {
    create: () => ({ particles: [], length: 0, bgr: 0 }),
    dress(view, text, { color }): void {
      view.length = text.length
      view.bgr = toBgr(color)
      for (let i = 0; i < text.length; i++) {
        const particle = view.particles[i] ?? new pixi.Particle({ texture, anchorY: 0.5 })
        particle.texture = textures[text.charCodeAt(i)] as pixi.Texture
        view.particles[i] = particle
      }
    },
  })
  return stage(workload, flock, container, () => {
    const list = container.particleChildren
    let count = 0
    for (const { view, kind, x, y, scale, alpha } of flock.live) {
      const size = (scale * kind.fontSize) / fontSize
      const color = view.bgr | ((alpha * 255) << 24)
      for (let i = 0; i < view.length; i++) {
        const particle = view.particles[i] as pixi.Particle
        particle.x = x + (i - view.length / 2) * (cellWidth - 1) * size
        particle.y = y
        particle.scaleX = particle.scaleY = size
        particle.color = color
        list[count++] = particle
      }
    }
    list.length = count
  })
}
