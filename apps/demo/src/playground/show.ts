import { type ReadonlySignal, signal } from '@preact/signals'
import { TextTags } from '@rtskit/texttag'
import { Crowd } from './crowd'
import { FrameMeter } from './frame-meter'
import { type RendererName, renderers, type Size, type View } from './renderers'
import { mostLabels, type Settings } from './settings'

/** A longer gap, as after a hidden tab, counts as this many ms. */
const longestFrameMs = 250

/** Plays the settings on a canvas that fills `element`, for the life of the page. */
export class Show {
  readonly element = Object.assign(document.createElement('div'), { className: 'show' })
  readonly meter = new FrameMeter()
  /** Why the chosen renderer could not start. */
  readonly failure = signal('')
  readonly #tags = new TextTags({ capacity: mostLabels })
  #size: Size | undefined
  #renderer: RendererName | undefined
  #view: View | undefined
  #crowd: Crowd | undefined

  constructor(settings: ReadonlySignal<Settings>) {
    settings.subscribe(() => {
      this.#crowd = undefined
    })
    new ResizeObserver(() => {
      this.#size = { width: this.element.clientWidth, height: this.element.clientHeight }
      this.#renderer = this.#crowd = undefined
    }).observe(this.element)
    let before = performance.now()
    const frame = (now: number): void => {
      requestAnimationFrame(frame)
      if (this.#size) this.#play(settings.value, this.#size, Math.max(0, now - before))
      before = now
    }
    requestAnimationFrame(frame)
  }

  #play(settings: Settings, size: Size, interval: number): void {
    if (settings.renderer !== this.#renderer) this.#open(settings.renderer, size)
    if (!this.#crowd) {
      this.#crowd = new Crowd(this.#tags, settings, size)
      this.meter.restart()
    }
    const start = performance.now()
    this.#crowd.advance(Math.min(interval, longestFrameMs) * settings.speed)
    const updated = performance.now()
    this.#view?.draw()
    const draw = performance.now() - updated
    this.meter.add({ labels: this.#tags.size, update: updated - start, draw, interval })
  }

  /** A canvas keeps its first kind of context, so each renderer gets a new one. */
  #open(name: RendererName, size: Size): void {
    const canvas = document.createElement('canvas')
    canvas.width = size.width * devicePixelRatio
    canvas.height = size.height * devicePixelRatio
    this.#view?.destroy()
    this.#view = undefined
    this.#renderer = name
    this.element.replaceChildren(canvas)
    try {
      this.#view = renderers[name].open(canvas, this.#tags, size)
      this.failure.value = ''
    } catch (error) {
      this.failure.value = (error as Error).message
    }
  }
}
