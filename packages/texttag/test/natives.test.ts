import { expect, test } from 'vitest'
import { TextTags } from '../src'
import { createNatives, ScriptTagSync, ScriptTags } from '../src/jass'
import { shown } from './helpers'

function setUp(options = {}) {
  const tags = new ScriptTags({ resolveString: (text) => text.replace('TRIGSTR_1', 'Shop') })
  const local = { player: undefined }
  const natives = createNatives({ tags, localPlayer: () => local.player, ...options })
  return { tags, local, ...natives, natives, tag: natives.CreateTextTag() }
}

test('there are 13 natives, and a tag starts permanent with a lifespan of 100 s', () => {
  const { tags, natives } = setUp()
  expect(Object.keys(natives)).toHaveLength(13)
  tags.advance(1e6)
  expect(tags.view(0)).toMatchObject([{ id: 1, text: '', permanent: true, lifespan: 100_000 }])
})

test('the setters store what a client needs', () => {
  const { tags, tag, natives } = setUp({ groundHeight: (x, y) => x + y })
  natives.SetTextTagText(tag, 'TRIGSTR_1', 0.03)
  natives.SetTextTagPos(tag, 1, 2, 10)
  natives.SetTextTagColor(tag, 300, -5, 7, 128)
  natives.SetTextTagVelocity(tag, -0.01, 0.04)
  natives.SetTextTagLifespan(tag, 3)
  natives.SetTextTagFadepoint(tag, 2)
  natives.SetTextTagPermanent(tag, false)
  natives.SetTextTagAge(tag, 0.5)
  expect(tags.view(0)).toEqual([
    {
      id: 1,
      text: 'Shop',
      height: 0.03,
      at: { x: 1, y: 2, z: 13 },
      color: [255, 0, 7, 255],
      velocity: { x: -0.01, y: 0.04 },
      permanent: false,
      lifespan: 3000,
      fadepoint: 2000,
      suspended: false,
      time: -500,
    },
  ])
  tags.advance(2499)
  expect(tag.destroyed).toBe(false)
  tags.advance(1)
  expect([tag.destroyed, tags.view(0)]).toEqual([true, []])
})

test("a unit's position is sampled once", () => {
  const units = new Map([['hero', { x: 1, y: 2, z: 3 }]])
  const { tag, SetTextTagPosUnit } = setUp({ positionOf: (unit) => units.get(unit) })
  SetTextTagPosUnit(tag, 'hero', 10)
  units.get('hero').x = 99
  for (const unit of ['gone', null]) SetTextTagPosUnit(tag, unit, 0)
  expect(tag.view.at).toEqual({ x: 1, y: 2, z: 13 })
})

test('suspension freezes the age', () => {
  const { tags, tag, natives } = setUp()
  natives.SetTextTagPermanent(tag, false)
  tags.advance(400)
  natives.SetTextTagSuspended(tag, true)
  tags.advance(1e6)
  natives.SetTextTagSuspended(tag, false)
  tags.advance(100)
  expect(tag.age).toBe(500)
})

test('a tag that an edit leaves past its lifespan lasts until the next step', () => {
  const { tags, tag, natives } = setUp()
  natives.SetTextTagSuspended(tag, true)
  natives.SetTextTagPermanent(tag, false)
  natives.SetTextTagAge(tag, 200)
  expect(tag.destroyed).toBe(false)
  tags.advance(0)
  expect(tag.destroyed).toBe(true)
})

test('a tag hidden from a player is not in their view', () => {
  const { tags, tag, local, natives } = setUp()
  const ids = (player) => tags.view(player).map(({ id }) => id)
  local.player = 1
  natives.SetTextTagVisibility(tag, false)
  const own = natives.CreateTextTag()
  expect([ids(0), ids(1)]).toEqual([[tag.id], [own.id]])
  local.player = undefined
  natives.SetTextTagVisibility(own, true)
  expect([ids(0), own.isDisplayed(), tag.isDisplayed()]).toEqual([[1, 2], true, false])
})

test('a null, dead or foreign handle does nothing', () => {
  const { tags, tag, natives } = setUp()
  const dead = natives.CreateTextTag()
  natives.DestroyTextTag(dead)
  const before = tags.snapshot()
  const { CreateTextTag, ...others } = natives
  for (const handle of [null, undefined, dead, setUp().tag, tag.id]) {
    for (const native of Object.values(others)) native(handle, 0, 1, 1, 1)
  }
  expect(tags.snapshot()).toEqual(before)
})

test('numbers that make no sense do nothing, and others are clamped', () => {
  const { tag, natives } = setUp()
  const { view } = tag
  for (const name of ['Pos', 'PosUnit', 'Velocity', 'Age', 'Lifespan', 'Fadepoint']) {
    natives[`SetTextTag${name}`](tag, Number.NaN, 1, 1)
  }
  expect(tag.view).toBe(view)
  natives.SetTextTagText(tag, `a${'😀'.repeat(600)}`, 9)
  natives.SetTextTagLifespan(tag, -1)
  expect(tag.view).toMatchObject({ text: `a${'😀'.repeat(511)}`, height: 0.512, lifespan: 0 })
})

test('alpha applies only while a tag is suspended', () => {
  const { tag, natives } = setUp()
  natives.SetTextTagColor(tag, 1, 2, 3, 0)
  natives.SetTextTagSuspended(tag, true)
  expect(tag.view.color).toEqual([1, 2, 3, 255])
  natives.SetTextTagColor(tag, 1, 2, 3, 40)
  natives.SetTextTagSuspended(tag, true)
  expect(tag.view.color).toEqual([1, 2, 3, 40])
  natives.SetTextTagSuspended(tag, false)
  expect(tag.view.color).toEqual([1, 2, 3, 255])
})

test.each([false, true])('a negative age is kept, saved and shown (suspended: %s)', (suspended) => {
  const { tags, tag, natives } = setUp()
  natives.SetTextTagText(tag, 'Shop', 0.024)
  natives.SetTextTagPos(tag, 400, 300, 0)
  natives.SetTextTagVelocity(tag, 0, 0.05)
  natives.SetTextTagPermanent(tag, false)
  natives.SetTextTagLifespan(tag, 1)
  natives.SetTextTagSuspended(tag, suspended)
  natives.SetTextTagAge(tag, -2)
  tags.restore(JSON.parse(JSON.stringify(tags.snapshot())))
  expect(tag.age).toBe(-2000)
  const pool = new TextTags()
  new ScriptTagSync(pool, { screenHeight: 600 }).show(tags.view(0), tags.now)
  expect(shown(pool)).toMatchObject([{ y: 400, opacity: 1 }])
  natives.SetTextTagSuspended(tag, false)
  tags.advance(2999)
  expect(tag.destroyed).toBe(false)
  tags.advance(1)
  expect(tag.destroyed).toBe(true)
})
