import { camera2d } from '@rtskit/texttag'
import { CanvasTextRenderer } from '@rtskit/texttag/canvas'
import { plantFlag, step, tags, units } from './skirmish'

const zoom = 1.5
const canvas = document.body.appendChild(document.createElement('canvas'))
const context = canvas.getContext('2d') as CanvasRenderingContext2D
const labels = new CanvasTextRenderer(context, tags)
canvas.style.width = canvas.style.height = '100%'

const toWorld = (x: number, y: number): { x: number; y: number } => ({
  x: (x - innerWidth / 2) / zoom,
  y: (y - innerHeight / 2) / zoom,
})
canvas.addEventListener('pointerdown', (event) => plantFlag(toWorld(event.x, event.y)))

let last: number | undefined
requestAnimationFrame(function frame(now) {
  step(now - (last ?? now))
  last = now
  // Setting the size also clears the canvas.
  canvas.width = innerWidth * devicePixelRatio
  canvas.height = innerHeight * devicePixelRatio
  context.translate(canvas.width / 2, canvas.height / 2)
  context.scale(zoom * devicePixelRatio, zoom * devicePixelRatio)
  for (const { x, y, color } of units) {
    context.fillStyle = color
    context.beginPath()
    context.arc(x, y, 14, 0, 2 * Math.PI)
    context.fill()
  }
  labels.draw(camera2d({ width: innerWidth, height: innerHeight, ...toWorld(0, 0), zoom }))
  requestAnimationFrame(frame)
})
