import * as tsl from 'three/tsl'
import * as webgpu from 'three/webgpu'
import { TextTagMesh } from '../../src/renderers/three-webgpu'

/** Moves depth from the range -1 to 1 into the range 0 to 1. */
const toWebGPUDepth = new webgpu.Matrix4().makeScale(1, 1, 0.5).setPosition(0, 0, 0.5)

/** WebGPURenderer, on WebGPU or on its WebGL 2 back end. */
export async function open(forceWebGL, canvas, tags, { engine, ...options }) {
  const renderer = new webgpu.WebGPURenderer({ canvas, alpha: true, forceWebGL, ...engine })
  await renderer.init()
  if (!forceWebGL && !renderer.backend.isWebGPUBackend) throw new Error('WebGPU is missing')
  const labels = new TextTagMesh(tags, options)
  const scene = new webgpu.Scene().add(labels)
  const eye = Object.assign(new webgpu.Camera(), { coordinateSystem: renderer.coordinateSystem })
  renderer.setClearColor(0, 0)
  return {
    webgpu,
    tsl,
    renderer,
    scene,
    eye,
    labels,
    close: () => renderer.dispose(),
    resize: (...size) => renderer.setDrawingBufferSize(...size),
    draw(...cameras) {
      for (const [index, { viewProjection, viewport }] of cameras.entries()) {
        renderer.autoClear = index === 0
        renderer.setViewport(viewport.x, viewport.y, viewport.width, viewport.height)
        eye.projectionMatrix.fromArray(viewProjection)
        if (!forceWebGL) eye.projectionMatrix.premultiply(toWebGPUDepth)
        renderer.render(scene, eye)
      }
    },
  }
}
