import { TextTagMesh } from '@rtskit/texttag/three'
import * as three from 'three'
import { BatchedText, configureTextBuilder, Text } from 'troika-three-text'
import { Flock } from './flock'
import { Pool } from './pool'
import { createCanvas, type Labels, type Scene, type SceneMaker } from './scene'
import { height, type Workload, width } from './workload'

/** The camera looks straight down, so troika need not turn and scale its labels to face it. */
function stage({ scroll }: Workload, labels: Labels, mesh: three.Mesh, place?: () => void): Scene {
  const renderer = new three.WebGLRenderer({ canvas: createCanvas() })
  const camera = new three.OrthographicCamera(0, width, 0, height, -1, 1)
  const scene = new three.Scene().add(mesh)
  const draw = (): void => {
    place?.()
    camera.position.set(scroll.x, scroll.y, 0)
    renderer.render(scene, camera)
  }
  return { labels, contexts: [renderer.getContext()], draw }
}

export const texttag: SceneMaker = (workload) => {
  const pool = new Pool(workload)
  return stage(workload, pool, new TextTagMesh(pool.tags))
}

/** A reused label keeps its first text, so troika never has to lay out text again. */
export const troika: SceneMaker = (workload) => {
  configureTextBuilder({ useWorker: false, defaultFontURL: 'bold.ttf' })
  const batch = new BatchedText()
  const look = { fontSize: 1, anchorX: 'center', anchorY: 'middle' }
  const shadow = { outlineOffsetX: '8%', outlineOffsetY: '8%' }
  const flock = new Flock<Text>(workload, {
    create(text): Text {
      const view = Object.assign(new Text(), { text, ...look, ...shadow })
      batch.addText(view)
      return view
    },
    dress(view, _text, { color }): void {
      view.color = color
    },
    setHidden: (view) => view.scale.setScalar(0),
  })
  const scene = stage(workload, flock, batch, () => {
    for (const { view, kind, x, y, scale, alpha } of flock.live) {
      view.position.set(x, y, 0)
      view.scale.set(scale * kind.fontSize, -scale * kind.fontSize, 1)
      view.fillOpacity = view.outlineOpacity = alpha
    }
  })
  const settle = (): Promise<void> =>
    new Promise((resolve) => {
      batch.addEventListener('synccomplete', () => resolve())
      batch.sync()
    })
  return { ...scene, settle }
}
