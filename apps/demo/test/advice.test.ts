import { expect, test } from 'vitest'
import { nextStep } from '../src/client/advice'
import { atWork } from './play'

test('an idle worker is sent only to work that it can do', () => {
  const { me, wait } = atWork()
  me.give('glow', 0, -3)
  me.give('chan', 0, -3)
  const adviceFor = (type: string) => {
    wait(0.1)
    return nextStep(me.inbox.mirror, me.inbox.find(type)[0])
  }
  expect(adviceFor('sett')).toMatch(/a gold mine or a tree\.$/)
  expect(adviceFor('glow')).toMatch(/right-click a tree\.$/)
  expect(adviceFor('chan')).toMatch(/Build a Runed Mine/)
  me.give('root', 4.5, 4.5)
  expect(adviceFor('glow')).toMatch(/right-click your Rooted Mine\.$/)
})

test('no more settlers are sent to a full mine', () => {
  const { me, mines, settler } = atWork()
  const { mirror } = me.inbox
  me.order(settler, mines[0])
  expect(nextStep(mirror, undefined)).toBe('Click your Longhouse and train a Settler.')
  const [{ places }] = mirror.hud.mines
  for (const one of me.settlers.slice(0, places)) me.order(one, mines[0])
  expect(nextStep(mirror, undefined)).toMatch(/^Your mine is full/)
  expect(nextStep(mirror, me.settlers[0])).toMatch(/a tree or a mine that is not full\.$/)
  me.order(me.give('sett', 0, -3), mines[0])
  expect(nextStep(mirror, undefined)).toMatch(/^Settlers are waiting at a full mine/)
})
