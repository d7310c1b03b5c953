import { TextTagLayer } from '@rtskit/texttag/pixi'
import { Application, Container, Graphics } from 'pixi.js'
import { plantFlag, step, tags, units } from './skirmish'

const app = new Application()
await app.init({
  resizeTo: window,
  resolution: devicePixelRatio,
  autoDensity: true,
  antialias: true,
  background: '#2b3a33',
})
document.body.append(app.canvas)

const world = app.stage.addChild(new Container({ scale: 1.5 }))
const bodies = units.map((unit) => ({
  unit,
  body: world.addChild(new Graphics().circle(0, 0, 14).fill(unit.color)),
}))
world.addChild(new TextTagLayer(tags))

app.canvas.addEventListener('pointerdown', (event) => plantFlag(world.toLocal(event)))
app.ticker.add(({ deltaMS }) => {
  step(deltaMS)
  world.position.set(app.screen.width / 2, app.screen.height / 2)
  for (const { unit, body } of bodies) body.position.copyFrom(unit)
})
