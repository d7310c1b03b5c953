import { Scene, WebGLRenderer } from 'three'
import type { Match } from '../match'
import { Battlefield, type Moment } from './battlefield'
import { Camera } from './camera'
import { Figures } from './figures'
import { beyond, Lighting } from './lighting'
import { Marks } from './marks'
import { Portraits } from './portraits'
import { Terrain } from './terrain'

/** A frame that took longer, as after a hidden tab, counts as this many ms. */
const longestFrameMs = 250

/** The renderer, and the things that every match is drawn with. */
export class Stage {
  readonly scene = new Scene()
  readonly camera = new Camera()
  readonly lighting = new Lighting()
  readonly marks = new Marks()
  readonly portraits = new Portraits()
  readonly figures: Figures
  battlefield: Battlefield | undefined
  readonly #terrain = new Terrain(this.lighting)
  readonly #renderer: WebGLRenderer

  constructor(context: WebGL2RenderingContext, detailed: boolean) {
    const canvas = context.canvas as HTMLCanvasElement
    this.#renderer = new WebGLRenderer({ canvas, context, stencil: detailed })
    this.#renderer.setClearColor(beyond)
    this.figures = new Figures(this.lighting, { shadows: detailed })
    this.scene.add(this.figures, this.#terrain, this.marks)
    const fit = (): void => {
      const { clientWidth: width, clientHeight: height } = canvas
      this.#renderer.setPixelRatio(detailed ? Math.min(devicePixelRatio, 2) : 0.5)
      this.#renderer.setSize(width, height, false)
      this.camera.resize(width, height)
      this.marks.screen.set(width, height)
    }
    fit()
    addEventListener('resize', fit)
  }

  show(match: Match): void {
    this.battlefield?.dispose()
    this.battlefield = new Battlefield(match, this)
    this.#terrain.show(match.welcome.ground)
    this.camera.lookAt(match.welcome.home)
  }

  /**
   * Draws every frame from now on. Before each, it calls `prepare` with the real ms since the last.
   */
  run(prepare: (elapsedMs: number) => Moment): void {
    let before = 0
    this.#renderer.setAnimationLoop((now) => {
      const elapsedMs = Math.min(now - before, longestFrameMs)
      before = now
      if (!this.battlefield) return
      this.battlefield.draw(elapsedMs, prepare(elapsedMs))
      this.figures.flush()
      this.marks.flush()
      this.#renderer.render(this.scene, this.camera.lens)
    })
  }
}
