import { TextTagLayer } from '@rtskit/texttag/pixi'
import { TextTagMesh } from '@rtskit/texttag/three-webgpu'
import * as pixi from 'pixi.js'
import * as three from 'three/webgpu'
import { Pool } from './pool'
import { createCanvas, type Scene, type SceneMaker } from './scene'
import { height, width } from './workload'

/** WebGPU cannot read a pixel at once. Copying the canvas into a 2D one waits for the frame. */
function waitingForCanvas(canvas: HTMLCanvasElement): Pick<Scene, 'contexts' | 'beforeRead'> {
  const copy = createCanvas().getContext('2d', { willReadFrequently: true })
  if (!copy) throw new Error('The browser has no 2D canvas')
  copy.globalCompositeOperation = 'copy'
  return { contexts: [copy], beforeRead: () => copy.drawImage(canvas, 0, 0) }
}

export const inThree: SceneMaker = async (workload) => {
  const renderer = await new three.WebGPURenderer({ canvas: createCanvas() }).init()
  if (!('isWebGPUBackend' in renderer.backend)) throw new Error('The browser has no WebGPU')
  const pool = new Pool(workload)
  const camera = new three.OrthographicCamera(0, width, 0, height, -1, 1)
  const scene = new three.Scene().add(new TextTagMesh(pool.tags))
  const draw = (): void => {
    camera.position.set(workload.scroll.x, workload.scroll.y, 0)
    renderer.render(scene, camera)
  }
  return { labels: pool, draw, ...waitingForCanvas(renderer.domElement) }
}

export const inPixi: SceneMaker = async (workload) => {
  const renderer = new pixi.WebGPURenderer()
  await renderer.init({ canvas: createCanvas(), width, height })
  const pool = new Pool(workload)
  const root = new pixi.Container()
  const layer = root.addChild(new TextTagLayer(pool.tags))
  const draw = (): void => {
    layer.position.set(-workload.scroll.x, -workload.scroll.y)
    renderer.render(root)
  }
  return { labels: pool, draw, ...waitingForCanvas(renderer.canvas) }
}
