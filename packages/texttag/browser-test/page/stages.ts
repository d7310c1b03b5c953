import * as pixi from 'pixi.js'
import * as three from 'three'
import { CanvasTextRenderer } from '../../src/renderers/canvas'
import { createOverlay } from '../../src/renderers/overlay'
import { TextTagLayer } from '../../src/renderers/pixi'
import { TextTagMesh } from '../../src/renderers/three'
import { WebGLTextRenderer } from '../../src/renderers/webgl'

// Each renderer in its host, behind one interface: resize(width, height, ratio), draw(...cameras).

function sizeCanvas(canvas, width, height, ratio) {
  canvas.width = width * ratio
  canvas.height = height * ratio
}

function webgl(canvas, tags, options) {
  const gl = canvas.getContext('webgl2', { antialias: false })
  let labels = new WebGLTextRenderer(gl, tags, options)
  return {
    gl,
    labels,
    /** Starts again with a renderer that has seen nothing. */
    renew() {
      labels.destroy()
      labels = new WebGLTextRenderer(gl, tags, options)
    },
    resize: (...size) => sizeCanvas(canvas, ...size),
    draw(...cameras) {
      gl.clear(gl.COLOR_BUFFER_BIT)
      for (const camera of cameras) labels.draw(camera)
    },
  }
}

function canvas2d(canvas, tags, options) {
  const context = canvas.getContext('2d', { willReadFrequently: true })
  const labels = new CanvasTextRenderer(context, tags, options)
  return {
    context,
    labels,
    resize: (...size) => sizeCanvas(canvas, ...size),
    draw(...cameras) {
      context.clearRect(0, 0, canvas.width, canvas.height)
      for (const camera of cameras) labels.draw(camera)
    },
  }
}

function overlay(host, tags, options) {
  const labels = createOverlay(host, tags, options)
  return {
    canvas: labels.canvas,
    gl: labels.canvas.getContext('webgl2'),
    labels,
    resize(_width, _height, ratio) {
      window.devicePixelRatio = ratio
    },
    draw: labels.draw,
  }
}

/** `engine` holds options for the engine's renderer. */
function threeStage(canvas, tags, { engine, ...options }) {
  const renderer = new three.WebGLRenderer({ canvas, alpha: true, ...engine })
  const scene = new three.Scene()
  const eye = new three.Camera()
  const labels = new TextTagMesh(tags, options)
  scene.add(labels)
  renderer.autoClear = false
  renderer.setClearColor(0, 0)
  return {
    gl: renderer.getContext(),
    renderer,
    scene,
    eye,
    labels,
    resize: (...size) => renderer.setDrawingBufferSize(...size),
    draw(...cameras) {
      renderer.clear()
      for (const { viewProjection, viewport } of cameras) {
        const { x, y, width, height } = viewport
        renderer.setViewport(x, canvas.clientHeight - y - height, width, height)
        eye.projectionMatrix.fromArray(viewProjection)
        renderer.render(scene, eye)
      }
    },
  }
}

/** It takes one 2D camera, whose viewport is the whole canvas. */
const pixiStage = (Renderer) => async (canvas, tags, options) => {
  const renderer = new Renderer()
  await renderer.init({ canvas, backgroundAlpha: 0 })
  const root = new pixi.Container()
  const world = root.addChild(new pixi.Container())
  const labels = world.addChild(new TextTagLayer(tags, options))
  return {
    gl: renderer.gl,
    renderer,
    root,
    world,
    labels,
    resize: (...size) => renderer.resize(...size),
    draw({ viewProjection: m, viewport: { width, height } }) {
      world.scale.set((m[0] * width) / 2, (-m[5] * height) / 2)
      world.position.set(((1 + m[12]) * width) / 2, ((1 - m[13]) * height) / 2)
      renderer.render(root)
    },
  }
}

export const stages = {
  webgl,
  three: threeStage,
  pixi: pixiStage(pixi.WebGLRenderer),
  canvas: canvas2d,
  overlay,
  'pixi-webgpu': pixiStage(pixi.WebGPURenderer),
  'three-webgpu': async (...args) => (await import('./webgpu-stage')).open(false, ...args),
  'three-fallback': async (...args) => (await import('./webgpu-stage')).open(true, ...args),
  phaser: async (...args) => (await import('./phaser-stage')).open(...args),
}
