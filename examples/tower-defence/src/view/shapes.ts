import type * as Phaser from 'phaser'
import type { Beetle, Shot } from '../rules/defence'
import type { Point } from '../rules/garden'
import { type TowerType, towers } from '../rules/towers'
import { shells, towerColors } from './palette'
import { headingOnScreen, onScreen } from './screen'

type Pen = Phaser.GameObjects.Graphics

const ink = 0x0c1517

/** A tower from above: a ring of spikes or a spotted cap. `size` is 1 when it is fully grown. */
export function drawTower(pen: Pen, { x, y }: Point, type: TowerType, size: number): void {
  const { splash, upgradesTo } = towers[type]
  const color = towerColors[type]
  const points = upgradesTo ? 6 : 9
  const scale = upgradesTo ? size : size * 1.2
  pen.save().translateCanvas(x, y).scaleCanvas(scale, scale)
  pen.fillStyle(ink).fillCircle(0, 0, splash ? 23 : 15)
  pen.fillStyle(color).fillCircle(0, 0, splash ? 21 : 12)
  pen.fillStyle(splash ? 0x7a4a5c : color)
  for (let point = 0; point < points; point++) {
    pen.rotateCanvas((2 * Math.PI) / points)
    if (splash) pen.fillCircle(14, 0, 3)
    else pen.fillTriangle(8, -6, 8, 6, 27, 0)
  }
  pen.fillStyle(ink, 0.5).fillCircle(0, 0, 7)
  pen.fillStyle(0xfff3b0).fillCircle(0, 0, 4).restore()
}

/** A beetle with moving legs, and a health bar once it is hurt. */
export function drawBeetle(pen: Pen, beetle: Beetle): void {
  const { heading, walked, health, breed } = beetle
  const { x, y } = onScreen(beetle)
  const { color, radius } = shells[breed.name]
  pen.save().translateCanvas(x, y).rotateCanvas(headingOnScreen(heading)).lineStyle(2, ink)
  for (const leg of [-1, 0, 1]) {
    const reach = radius * (leg * 1.1 + 0.2 * Math.sin(walked / 4 + leg * 2))
    pen.lineBetween(reach, -radius * 1.3, -reach, radius * 1.3)
  }
  pen.fillStyle(ink).fillCircle(radius, 0, radius * 0.55)
  pen.fillStyle(color).fillEllipse(0, 0, radius * 2.3, radius * 1.9)
  pen.lineBetween(-radius * 1.15, 0, radius, 0).restore()
  if (health < breed.health) drawBar(pen, x, y - radius - 12, health / breed.health, 0x8fdc6a)
}

/** A bar centred on `x`, filled to a `share` from 0 to 1. */
export function drawBar(pen: Pen, x: number, y: number, share: number, color: number): void {
  pen.fillStyle(ink).fillRect(x - 17, y, 34, 6)
  pen.fillStyle(color).fillRect(x - 16, y + 1, 32 * share, 4)
}

/** How far a tower reaches. */
export function drawRange(pen: Pen, { x, y }: Point, type: TowerType): void {
  const { range } = towers[type]
  pen.fillStyle(towerColors[type], 0.07).fillCircle(x, y, range)
  pen.lineStyle(2, towerColors[type], 0.35).strokeCircle(x, y, range)
}

/** A streak and a burst, which fade in the 250 ms after the shot. */
export function drawShot(pen: Pen, shot: Shot, now: number): void {
  const { type, firedAt } = shot
  const alpha = 1 - (now - firedAt) / 250
  if (alpha <= 0) return
  const from = onScreen(shot.from)
  const to = onScreen(shot.to)
  pen.lineStyle(3, towerColors[type], alpha).lineBetween(from.x, from.y, to.x, to.y)
  pen.fillStyle(towerColors[type], 0.3 * alpha).fillCircle(to.x, to.y, towers[type].splash || 9)
}
