import * as Phaser from 'phaser'
import { lantern, plots, trail } from '../rules/garden'
import { onScreen, screenSize } from './screen'

/** Paints everything that never moves into a texture, once for each shape of screen. */
function groundTexture(scene: Phaser.Scene): string {
  const screen = screenSize()
  const key = `ground ${screen.width}`
  if (scene.textures.exists(key)) return key
  const pen = scene.make.graphics()
  const random = new Phaser.Math.RandomDataGenerator(['garden'])
  const scatter = (count: number, draw: (x: number, y: number) => void): void => {
    for (let left = count; left > 0; left--) {
      draw(random.between(0, screen.width), random.between(0, screen.height))
    }
  }

  pen.fillStyle(0x17332f).fillRect(0, 0, screen.width, screen.height)
  pen.fillStyle(0x2a5a45, 0.12)
  scatter(70, (x, y) => pen.fillCircle(x, y, random.between(30, 90)))
  pen.lineStyle(2, 0x39725a, 0.7)
  scatter(130, (x, y) => {
    for (const lean of [-5, 0, 5]) pen.lineBetween(x + lean / 2, y, x + lean, y - 8)
  })
  scatter(45, (x, y) => pen.fillStyle(random.pick([0xcfe3ff, 0xffd9e8]), 0.6).fillCircle(x, y, 2))

  for (const [width, color] of [
    [62, 0x10241f],
    [52, 0x5a4c3d],
    [34, 0x655544],
  ] as const) {
    pen.lineStyle(width, color).fillStyle(color)
    trail.map(onScreen).forEach(({ x, y }, corner) => {
      const next = onScreen(trail[corner + 1] ?? lantern)
      pen.fillCircle(x, y, width / 2).lineBetween(x, y, next.x, next.y)
    })
  }

  for (const { x, y } of plots.map(onScreen)) {
    pen.fillStyle(0x10241f).fillCircle(x, y + 3, 33)
    pen.fillStyle(0x332a26).fillCircle(x, y, 30)
    pen.lineStyle(3, 0x7d8c7c).strokeCircle(x, y, 30)
    pen.lineStyle(3, 0x7d8c7c, 0.6).lineBetween(x - 7, y, x + 7, y)
    pen.lineBetween(x, y - 7, x, y + 7)
  }

  const { x, y } = onScreen(lantern)
  pen.fillStyle(0xffd36e, 0.05)
  for (let radius = 44; radius < 150; radius += 16) pen.fillCircle(x, y, radius)
  pen.lineStyle(3, 0x2b1d14).strokeCircle(x, y - 42, 7)
  pen.fillStyle(0x2b1d14).fillRoundedRect(x - 23, y - 24, 46, 54, 7)
  pen.fillTriangle(x - 28, y - 20, x + 28, y - 20, x, y - 40)
  pen.fillStyle(0xffd36e).fillRoundedRect(x - 17, y - 18, 34, 40, 5)
  pen.fillStyle(0xfffbe8).fillEllipse(x, y + 4, 14, 24)

  pen.generateTexture(key, screen.width, screen.height).destroy()
  return key
}

/** Shows the grass, the trail, the plots and the lantern. */
export function addGround(scene: Phaser.Scene): void {
  const image = scene.add.image(0, 0, groundTexture(scene)).setOrigin(0)
  scene.scale.on('resize', () => image.setTexture(groundTexture(scene)))
}
