import { addTextTags } from '@rtskit/texttag/phaser'
import * as Phaser from 'phaser'
import { Flock } from './flock'
import { glyphSheet } from './glyph-sheet'
import { Pool } from './pool'
import type { SceneMaker } from './scene'
import { alphabet, height, type Workload, width } from './workload'

interface Stage {
  readonly scene: Phaser.Scene
  readonly gl: WebGLRenderingContext
  step(): void
}

async function stage({ scroll }: Workload): Promise<Stage> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    function create(this: Phaser.Scene): void {
      resolve(this)
    }
    const quiet = { banner: false, audio: { noAudio: true }, antialiasGL: false }
    new Phaser.Game({ type: Phaser.WEBGL, width, height, ...quiet, scene: { create } })
  })
  const { game } = scene
  game.loop.sleep()
  const step = (): void => {
    scene.cameras.main.setScroll(scroll.x, scroll.y)
    game.step(0, 1000 / 60)
  }
  return { scene, gl: (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl, step }
}

export const texttag: SceneMaker = async (workload) => {
  const { scene, gl, step } = await stage(workload)
  const pool = new Pool(workload)
  addTextTags(scene, pool.tags)
  return { labels: pool, contexts: [gl], draw: step }
}

export const bitmapText: SceneMaker = async (workload) => {
  const { scene, gl, step } = await stage(workload)
  const { canvas, fontSize, cellWidth, cellHeight } = glyphSheet(workload)
  scene.textures.addCanvas('digits', canvas)
  const layout = { image: 'digits', width: cellWidth, height: cellHeight, chars: alphabet }
  const config = layout as Phaser.Types.GameObjects.BitmapText.RetroFontConfig
  scene.cache.bitmapFont.add('digits', Phaser.GameObjects.RetroFont.Parse(scene, config))
  const flock = new Flock<Phaser.GameObjects.BitmapText>(workload, {
    create: (text) => scene.add.bitmapText(0, 0, 'digits', text).setOrigin(0.5),
    dress: (view, text, { color }) => view.setText(text).setTint(color),
    setHidden: (view, hidden) => view.setVisible(!hidden),
  })
  const draw = (): void => {
    for (const { view, kind, x, y, scale, alpha } of flock.live) {
      view.x = x
      view.y = y
      view.scale = (scale * kind.fontSize) / fontSize
      view.alpha = alpha
    }
    step()
  }
  return { labels: flock, contexts: [gl], draw }
}
