import { describe, expect, it } from 'vitest'
import { damagedCopies, withValue } from '../../common/test/damage'
import { Timeline } from '../src'
import { createGame, createMembers, reversed, throughJson } from './setup'

function playALittle({ game, production, timers, dialogs, boards, tags, alarms }) {
  production.enqueue('hall', 'worker')
  const timer = timers.create({ tag: 'wave' })
  timer.start(30_000)
  dialogs.create(timer, { displayed: true })
  boards.create({ label: 'Kills' }).add({ value: 3 })
  tags.create().update({ text: 'Shop' })
  alarms.set(2000)
  game.advance(400)
}

function onAnyChange({ economy, production, dialogs, boards, tags }, listener) {
  for (const member of [economy, production, dialogs, boards, tags]) member.on('change', listener)
}

describe.each([undefined, reversed])('restore', (order) => {
  it('loads a save into a new game', () => {
    const [first, second] = [createGame(), createGame(order)]
    playALittle(first)
    second.game.restore(throughJson(first.game.snapshot()))
    expect([second.game.now, second.game.nextDue]).toEqual([400, 1000])
    for (const { game } of [first, second]) game.advance(5000)
    expect(second.game.snapshot()).toEqual(first.game.snapshot())
  })

  it('tells listeners only when every member is restored', () => {
    const world = createGame(order)
    playALittle(world)
    const save = world.game.snapshot()
    playALittle(world)
    const seen = []
    onAnyChange(world, () => seen.push(world.game.snapshot()))
    world.game.restore(save)
    expect(seen).toEqual(Array(5).fill(save))
  })

  it('lets those listeners give orders, and each is paid for once', () => {
    const { game, economy, production } = createGame(order)
    const save = game.snapshot()
    game.advance(10)
    economy.on('change', () => {
      if (production.view('hall').state === 'idle') production.enqueue('hall', 'worker')
    })
    game.restore(save)
    expect([economy.balance(0, 'gold'), production.view('hall').items.length]).toEqual([90, 1])
  })

  it.each(Object.keys(createMembers()))('changes nothing if %s refuses its part', (name) => {
    const world = createGame(order)
    const { game, timers, dialogs } = world
    const early = throughJson(game.snapshot())
    playALittle(world)
    const [before, handles, view] = [game.snapshot(), timers.all(), dialogs.view(0)]
    let events = 0
    onAnyChange(world, () => events++)
    expect(() => game.restore(withValue(early, `members.${name}`, { now: 1 }))).toThrow(
      `Cannot restore the member "${name}"`,
    )
    expect([game.snapshot(), events]).toEqual([before, 0])
    expect(timers.all()[0]).toBe(handles[0])
    expect(dialogs.view(0)).toEqual(view)
    dialogs.all()[0].setTitle('Still announced')
    expect(events).toBe(1)
  })
})

it('keeps every handle through a refused save, however many there are', () => {
  const { game, timers } = createGame()
  const damaged = withValue(game.snapshot(), 'members.alarms', {})
  const handles = Array.from({ length: 5000 }, () => timers.create())
  expect(() => game.restore(damaged)).toThrow('alarms')
  expect(handles.every((timer) => timers.get(timer.id) === timer)).toBe(true)
})

it('returns a member that the save lacks to its state when it joined, every time', () => {
  const { timers } = createMembers()
  const oldSave = new Timeline({ timers }).snapshot()
  const quests = {
    state: { done: ['intro'] },
    snapshot: () => quests.state,
    restore: (state) => Object.assign(quests, { state }),
  }
  const game = new Timeline({ timers, quests })
  for (const quest of ['wolves', 'mill']) {
    quests.state.done.push(quest)
    game.restore(oldSave)
    expect(quests.state).toEqual({ done: ['intro'] })
  }
})

it('shares no data with a member that returns its live state', () => {
  const hero = {
    state: { health: 1 },
    snapshot: () => hero.state,
    restore: (state) => Object.assign(hero, { state }),
  }
  const game = new Timeline({ hero })
  const save = game.snapshot()
  for (const health of [9, 5]) {
    hero.state.health = health
    game.restore(save)
    expect(hero.state.health).toBe(1)
  }
})

it('refuses an unknown member by name', () => {
  const { game } = createGame()
  const before = game.snapshot()
  expect(() => game.restore(withValue(before, 'members.weather', 1))).toThrow('at members.weather')
  expect(game.snapshot()).toEqual(before)
})

it('names the path of any fault in its own fields', () => {
  const game = new Timeline({})
  const copies = [...damagedCopies(game.snapshot())]
  expect(copies.length).toBeGreaterThan(8)
  for (const { path, copy } of copies) expect(() => game.restore(copy)).toThrow(`at ${path}:`)
})
