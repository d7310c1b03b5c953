import { expect } from '@playwright/test'
import { gpuKinds, kinds, test } from './shared-page'

for (const kind of kinds) {
  test(`${kind} paints newer labels over older ones`, async ({ page }) => {
    const tops = await page.evaluate(async (kind) => {
      const { tags, shot } = await openStage(kind)
      const spawn = (color, merge) =>
        tags.spawn('H', { x: 99, y: 99 }, { ...still, color }, { merge })
      const top = () => (ink(shot(), colored(255, 0, 0)).count > 0 ? 'red' : 'green')
      const freed = spawn('#ffffff')
      const red = spawn('#ff0000', 'key')
      const first = top()
      tags.remove(freed)
      spawn('#00ff00')
      const second = top()
      tags.update(red, { age: 5 })
      const edited = top()
      spawn('#ff0000', 'key')
      return [first, second, edited, top()]
    }, kind)
    expect(tops).toEqual(['red', 'green', 'green', 'red'])
  })
}

for (const kind of gpuKinds) {
  test(`${kind} after any churn draws what a new renderer does, in one call`, async ({ page }) => {
    const { differences, calls, frames } = await page.evaluate(async (kind) => {
      const tags = new TextTags({ capacity: 400, seed: 5 })
      const stage = await openStage(kind, { tags })
      const reference = await openStage('webgl', { tags })
      const draws = spy(stage.gl, 'drawElements')
      const differences = []
      const frames = 160
      for (let frame = 1; frame <= frames; frame++) {
        churn(tags, frame % 50 < 30 ? 25 : 2)
        if (frame % 20 > 0) stage.draw(stage.camera)
        else {
          reference.renew()
          differences.push(unlike(stage.shot(), reference.shot()))
        }
      }
      return { differences, calls: draws.length, frames }
    }, kind)
    expect(differences).toEqual(Array(8).fill(0))
    expect(calls).toBe(frames)
  })

  test(`${kind} survives a lost context`, async ({ page }) => {
    const { drawn, difference } = await page.evaluate(async (kind) => {
      const { tags, gl, canvas, camera, draw, shot } = await openStage(kind)
      const next = async (event, cause) => {
        await new Promise((resolve) => {
          canvas.addEventListener(event, resolve, { once: true })
          cause()
        })
        await new Promise((resolve) => setTimeout(resolve))
      }
      const control = gl.getExtension('WEBGL_lose_context')
      const play = () => {
        churn(tags, 20)
        draw(camera)
      }
      play()
      play()
      await next('webglcontextlost', () => {
        control.loseContext()
        play()
      })
      play()
      await next('webglcontextrestored', () => control.restoreContext())
      gl.getError()
      tags.spawn('Ж', { x: 50, y: 50 }, still)
      play()
      const reference = await openStage('webgl', { tags })
      return { drawn: ink(shot()).count, difference: unlike(shot(), reference.shot()) }
    }, kind)
    expect(drawn).toBeGreaterThan(1000)
    expect(difference).toBe(0)
  })

  test(`${kind} frees everything on destroy`, async ({ page }) => {
    const { made, left, watchers } = await page.evaluate(async (kind) => {
      const { tags, gl, labels, camera, draw } = await openStage(kind)
      draw(camera)
      const made = ['Buffer', 'Texture', 'VertexArray'].map((type) => ({
        type,
        objects: spy(gl, `create${type}`, (_, object) => object),
      }))
      for (const commands of [5, 600]) {
        churn(tags, commands)
        draw(camera)
      }
      if (kind === 'three') labels.dispose()
      else labels.destroy()
      // A second call does nothing.
      labels.destroy()
      const alive = made.flatMap(({ type, objects }) =>
        objects.flatMap((object) => (gl[`is${type}`](object) ? type : [])),
      )
      gl.getError()
      const count = made.reduce((sum, { objects }) => sum + objects.length, 0)
      return { made: count, left: alive, watchers: tags.store.watchers.length }
    }, kind)
    expect(made).toBeGreaterThan(3)
    expect([left, watchers]).toEqual([[], 0])
  })
}

test('a destroyed renderer, and bad options, give clear errors', async ({ page }) => {
  const messages = await page.evaluate(async () => {
    const failure = (run) => run().catch((error) => error.message)
    const drawDestroyed = async (kind) => {
      const { labels, shot } = await openStage(kind)
      labels.destroy()
      shot()
    }
    return [
      await failure(() => drawDestroyed('webgl')),
      await failure(() => drawDestroyed('canvas')),
      await failure(() => drawDestroyed('overlay')),
      await failure(() => openStage('webgl', { atlasSize: 100 })),
      await failure(() => openStage('canvas', { tags: {} })),
      await failure(() => openStage('overlay', { pixelRatio: 0 })),
      await failure(() => openStage('three', { atlas_size: 512 })),
      await failure(() => openStage('webgl', { State: 'own' })),
      await failure(() => openStage('overlay', { zindex: 1 })),
    ]
  })
  const causes = [
    'destroyed',
    'destroyed',
    'destroyed',
    'atlasSize must',
    'tags must',
    'pixelRatio',
    'mean "atlasSize"',
    'mean "state"',
    'mean "zIndex"',
  ]
  expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause)))
})
