import { addTextTags } from '@rtskit/texttag/phaser'
import * as Phaser from 'phaser'
import { plantFlag, step, tags, units } from './skirmish'

class Skirmish extends Phaser.Scene {
  create(): void {
    this.cameras.main.setZoom(1.5).centerOn(0, 0)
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
    addTextTags(this, tags)
  }
}

new Phaser.Game({
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, width: 960, height: 720 },
  backgroundColor: '#2b3a33',
  banner: false,
  scene: Skirmish,
})
