import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { createGame } from '../src/play'
import { join, leave } from '../src/visitors'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

test('the views of players who have left are freed', async () => {
  const game = createGame()
  const systems = [game.boards, game.dialogs, game.scriptTags]
  game.boards.create().display(true)
  for (let i = 0; i < 2; i++) game.dialogs.create(null).display(true)
  for (let i = 0; i < 2; i++) game.scriptTags.create()
  const views = Array.from({ length: 300 }, () => {
    join(game)
    const own = systems.map((system) => system.view(game.beliefs.visitors[0])).filter(Boolean)
    leave(game)
    return own.map((view) => new WeakRef(view))
  }).flat()
  // A weak reference keeps its target until the present task ends.
  await setImmediate()
  collectGarbage()
  const kept = new Set(views.map((view) => view.deref()))
  expect(views.length).toBeGreaterThan(600)
  expect(kept.size).toBeLessThan(10)
  expect(game.boards.all()[0].rowCount).toBe(0)
})
