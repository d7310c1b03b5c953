import { CanvasTextRenderer } from '@rtskit/texttag/canvas'
import { createOverlay } from '@rtskit/texttag/overlay'
import { WebGLTextRenderer } from '@rtskit/texttag/webgl'
import { Flock } from './flock'
import { cssOf, Pool } from './pool'
import { createCanvas, type Scene, type SceneMaker } from './scene'
import { height, type Workload, width } from './workload'

function create2d(): CanvasRenderingContext2D {
  return createCanvas().getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
}

export const webgl: SceneMaker = (workload) => inContext(workload, 'restore')

export const webglLeaving: SceneMaker = (workload) => inContext(workload, 'leave')

function inContext(workload: Workload, state: 'restore' | 'leave'): Scene {
  const gl = createCanvas().getContext('webgl2', { antialias: false }) as WebGL2RenderingContext
  const pool = new Pool(workload)
  const renderer = new WebGLTextRenderer(gl, pool.tags, { state })
  const draw = (): void => {
    gl.clear(gl.COLOR_BUFFER_BIT)
    renderer.draw(pool.camera())
  }
  return { labels: pool, contexts: [gl], draw }
}

export const overlay: SceneMaker = (workload) => {
  const pool = new Pool(workload)
  const { canvas, draw } = createOverlay(createCanvas(), pool.tags)
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext
  return { labels: pool, contexts: [gl], draw: () => draw(pool.camera()) }
}

export const texttag: SceneMaker = (workload) => {
  const context = create2d()
  const pool = new Pool(workload)
  const renderer = new CanvasTextRenderer(context, pool.tags)
  const draw = (): void => {
    context.clearRect(0, 0, width, height)
    renderer.draw(pool.camera())
  }
  return { labels: pool, contexts: [context], draw }
}

/** Two calls for each label. The first draws its shadow. */
export const fillText: SceneMaker = (workload) => plainText(workload, true)

/** One call for each label, with the context's own shadow. */
export const shadowedText: SceneMaker = (workload) => plainText(workload, false)

function plainText(workload: Workload, twice: boolean): Scene {
  const context = create2d()
  const { scroll } = workload
  const pens = new Map(
    workload.kinds.map((kind) => [
      kind,
      { font: `bold ${kind.fontSize}px sans-serif`, fill: cssOf(kind.color) },
    ]),
  )
  const flock = new Flock(workload, {
    create: (text) => ({ text, font: '', fill: '' }),
    dress: (view, text, kind) => Object.assign(view, pens.get(kind), { text }),
  })
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  if (!twice) Object.assign(context, { shadowColor: '#000', shadowOffsetX: 1, shadowOffsetY: 1 })
  const draw = (): void => {
    context.clearRect(0, 0, width, height)
    let font = ''
    let fill = ''
    for (const { view, x, y, scale, alpha } of flock.live) {
      if (view.font !== font) context.font = font = view.font
      let left = Math.round(x - scroll.x)
      let top = Math.round(y - scroll.y)
      if (scale !== 1) {
        context.setTransform(scale, 0, 0, scale, left, top)
        left = top = 0
      }
      context.globalAlpha = alpha
      if (twice) {
        context.fillStyle = fill = '#000'
        context.fillText(view.text, left + 1, top + 1)
      }
      if (view.fill !== fill) context.fillStyle = fill = view.fill
      context.fillText(view.text, left, top)
      if (scale !== 1) context.resetTransform()
    }
  }
  return { labels: flock, contexts: [context], draw }
}
