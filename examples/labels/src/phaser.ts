import { camera2d } from '@rtskit/texttag'
import { createOverlay } from '@rtskit/texttag/overlay'
import * as Phaser from 'phaser'
import { plantFlag, step, tags, units } from './skirmish'

class Skirmish extends Phaser.Scene {
  create(): void {
    const camera = this.cameras.main.setZoom(1.5).centerOn(0, 0)
    const bodies = units.map((unit) => ({
      unit,
      body: this.add.circle(0, 0, 14, Phaser.Display.Color.ValueToColor(unit.color).color),
    }))
    this.input.on('pointerdown', ({ worldX, worldY }: Phaser.Input.Pointer) =>
      plantFlag({ x: worldX, y: worldY }),
    )
    this.events.on('update', (_time: number, ms: number) => {
      step(ms)
      for (const { unit, body } of bodies) body.copyPosition(unit)
    })

    const { canvas } = this.game
    const overlay = createOverlay(canvas, tags)
    this.events.on('render', () => {
      // The scale manager stretches the canvas, so the zoom comes from its size in the page.
      const { clientWidth: width, clientHeight: height } = canvas
      const { x, y, width: seen } = camera.worldView
      if (width > 0) overlay.draw(camera2d({ width, height, x, y, zoom: width / seen }))
    })
    this.events.once('shutdown', overlay.destroy)
  }
}

new Phaser.Game({
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, width: 960, height: 720 },
  backgroundColor: '#2b3a33',
  banner: false,
  scene: Skirmish,
})
