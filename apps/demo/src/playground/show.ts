import { type ReadonlySignal, signal } from '@preact/signals'
import { TextTags } from '@rtskit/texttag'
import { mostLabels } from './choices'
import { hasDepth } from './design'
import { FrameMeter } from './frame-meter'
import { startHits } from './hits'
import { renderers, type Size, type View } from './renderers'
import type { Settings } from './settings'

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
  /** The settings that the view was opened for. */
  #opened: Settings | undefined
  #view: View | undefined
  #advance: ((ms: number) => void) | undefined

  constructor(settings: ReadonlySignal<Settings>) {
    settings.subscribe(() => {
      this.#advance = undefined
    })
    new ResizeObserver(() => {
      this.#size = { width: this.element.clientWidth, height: this.element.clientHeight }
      this.#opened = this.#advance = undefined
    }).observe(this.element)
    let before: number | undefined
    const frame = (now: number): void => {
      requestAnimationFrame(frame)
      if (this.#size) this.#play(settings.value, this.#size, now - (before ?? now))
      before = now
    }
    requestAnimationFrame(frame)
  }

  #play(settings: Settings, size: Size, interval: number): void {
    const opened = this.#opened
    if (opened?.renderer !== settings.renderer || hasDepth(opened) !== hasDepth(settings)) {
      this.#open(settings, size)
    }
    if (!this.#advance) {
      this.#advance = startHits(this.#tags, settings, size)
      if (this.#view) this.#view.labels.textScale = settings.textScale
      this.meter.restart()
    }
    const start = performance.now()
    this.#advance(Math.min(interval, longestFrameMs) * settings.speed)
    const updated = performance.now()
    this.#view?.draw()
    const draw = performance.now() - updated
    this.meter.add({ labels: this.#tags.size, update: updated - start, draw, interval })
  }

  /** A canvas keeps its first kind of context, so each renderer gets a new one. */
  #open(settings: Settings, size: Size): void {
    const canvas = document.createElement('canvas')
    canvas.width = size.width * devicePixelRatio
    canvas.height = size.height * devicePixelRatio
    this.#view?.destroy()
    this.#view = undefined
    this.#opened = settings
    this.element.replaceChildren(canvas)
    try {
      this.#view = renderers[settings.renderer].open(canvas, this.#tags, size, hasDepth(settings))
      this.failure.value = ''
    } catch (error) {
      this.failure.value = (error as Error).message
    }
  }
}
