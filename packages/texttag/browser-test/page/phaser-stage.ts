import * as Phaser from 'phaser'
import { addTextTags } from '../../src/renderers/phaser'

/** A game that moves only when told to. `draw` takes one 2D camera, and `step` leaves Phaser's. */
export async function open(host, tags, { engine, ...options }) {
  const scene = await new Promise((resolve) => {
    function create() {
      resolve(this)
    }
    const quiet = { banner: false, audio: { noAudio: true } }
    const size = { width: host.clientWidth, height: host.clientHeight }
    new Phaser.Game({ ...size, ...quiet, transparent: true, scene: { create }, ...engine })
  })
  const { game } = scene
  game.loop.sleep()
  const first = addTextTags(scene, tags, options)
  let labels = first
  let ratio = 1
  const step = (ms = 0) => game.step(0, ms)
  return {
    Phaser,
    addTextTags,
    canvas: game.canvas,
    game,
    scene,
    labels,
    step,
    close() {
      const { gl } = game.renderer
      game.destroy(true)
      step()
      gl?.getExtension('WEBGL_lose_context').loseContext()
    },
    /** A game is made sharp by giving it more pixels, and telling the labels. */
    resize(width, height, pixelRatio) {
      if (pixelRatio === ratio) return
      ratio = pixelRatio
      game.scale.resize(width * ratio, height * ratio)
      labels.destroy()
      labels = addTextTags(scene, tags, { ...options, pixelRatio })
    },
    draw({ viewProjection: m, viewport: { width, height } }) {
      labels.setScale((m[0] * width * ratio) / 2, (-m[5] * height * ratio) / 2)
      labels.setPosition(((1 + m[12]) * width * ratio) / 2, ((1 - m[13]) * height * ratio) / 2)
      step()
    },
  }
}
