import { progressAt } from '@rtskit/production-queue'
import * as Phaser from 'phaser'
import { Defence } from './rules/defence'
import { distance, type Point, plots } from './rules/garden'
import { Controls } from './view/controls'
import { addCountdown } from './view/countdown'
import { addGround } from './view/ground'
import { Labels } from './view/labels'
import { onScreen, screenSize, tallScreen } from './view/screen'
import { drawBar, drawBeetle, drawRange, drawShot, drawTower } from './view/shapes'

const defence = new Defence()
const controls = new Controls(defence)

function drawPlot(pen: Phaser.GameObjects.Graphics, plot: number, at: Point): void {
  const type = defence.towerAt(plot)
  if (plot === controls.plot) {
    if (type) drawRange(pen, at, type)
    pen.lineStyle(3, 0xffc24b).strokeCircle(at.x, at.y, 36)
  }
  if (!type) return
  const queue = defence.production.view(plot)
  const job = queue?.items[0]
  const { now } = defence.production
  const progress = progressAt(queue, now)
  const shot = defence.latestShots.get(plot)
  if (shot && !defence.outcome) drawShot(pen, shot, now)
  drawTower(pen, at, type, job?.kind === 'construct' ? 0.4 + 0.6 * progress : 1)
  if (job) drawBar(pen, at.x, at.y + 42, progress, 0xffc24b)
}

function create(this: Phaser.Scene): void {
  addGround(this)
  addCountdown(this, defence.dialogs)
  const pen = this.add.graphics()
  const labels = new Labels(this, defence)

  this.input.on('pointerdown', (pointer: Point) => {
    const distances = plots.map((at) => distance(onScreen(at), pointer))
    const nearest = Math.min(...distances)
    // A finger needs about 30 CSS pixels, however small the garden is shown.
    const reach = Math.max(45, 30 * this.scale.displayScale.x)
    if (nearest < reach) controls.plot = distances.indexOf(nearest)
  })

  tallScreen.addEventListener('change', () => {
    const { width, height } = screenSize()
    this.scale.getParentBounds()
    this.scale.setGameSize(width, height)
  })

  this.events.on('update', (_time: number, ms: number) => {
    labels.advance(ms)
    for (const shot of defence.advance(ms)) labels.showDamage(shot)
    pen.clear()
    for (const [plot, at] of plots.entries()) drawPlot(pen, plot, onScreen(at))
    for (const beetle of defence.beetles) drawBeetle(pen, beetle)
    controls.draw()
  })
}

new Phaser.Game({
  ...screenSize(),
  parent: 'garden',
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  // Real elapsed time, so that the countdown is true on a slow machine.
  fps: { smoothStep: false },
  audio: { noAudio: true },
  banner: false,
  scene: { create },
})
