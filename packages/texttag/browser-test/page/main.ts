import * as pixi from 'pixi.js'
import * as three from 'three'
import { camera2d, TextTags } from '../../src'
import * as presets from '../../src/presets'
import { churn } from './churn'
import { coin, gallery } from './gallery'
import { pixelFont } from './pixel-font'
import { capture, colored, ink, unlike } from './pixels'
import { stages } from './stages'

let opened = []

/** A pool in one renderer, on a canvas in the page. `shot()` draws a frame and gives its pixels. */
async function openStage(kind, { tags = new TextTags(), width = 320, height = 200, ...more } = {}) {
  const { ratio = 1, ...options } = more
  const host = document.body.appendChild(document.createElement('canvas'))
  host.style.cssText = `display:block;width:${width}px;height:${height}px`
  const stage = { canvas: host, ...(await stages[kind](host, tags, options)) }
  const camera = camera2d({ width, height })
  stage.resize(width, height, ratio)
  opened.push(stage)
  const shot = (...cameras) => {
    stage.draw(...(cameras.length > 0 ? cameras : [camera]))
    return capture(stage.canvas)
  }
  return { ...stage, host, tags, camera, shot }
}

/** Frees every stage, and gives the WebGL errors that they left. */
function closeAll() {
  const errors = opened.flatMap(({ gl }) => (gl && !gl.isContextLost() && gl.getError()) || [])
  for (const { labels, renderer, gl, close } of opened) {
    labels.destroy()
    if (close) close()
    else if (renderer instanceof three.WebGLRenderer) renderer.dispose()
    else renderer?.destroy()
    if (gl && !gl.isContextLost()) gl.getExtension('WEBGL_lose_context').loseContext()
  }
  opened = []
  document.body.replaceChildren()
  return errors
}

/** What `project` says, as plain data. */
function projected(tags, camera) {
  const labels = []
  tags.project(camera, ({ style, ...label }) => labels.push(label))
  return labels
}

/** Gives a list that gains an item with each call of a method. */
function spy(object, method, item = () => true) {
  const calls = []
  const original = object[method]
  object[method] = (...args) => {
    const result = original.apply(object, args)
    calls.push(item(args, result))
    return result
  }
  return calls
}

/** Plain white text that stays where it is put. */
const still = { fontSize: 32, shadow: false, permanent: true }

Object.assign(window, { pixi, three, camera2d, TextTags, presets, coin, gallery })
Object.assign(window, { pixelFont, capture, colored, ink, unlike })
Object.assign(window, { openStage, closeAll, projected, spy, churn, still })
