import fc from 'fast-check'
import { expect, it } from 'vitest'
import { throughJson } from '../../common/test/damage'
import { formatCountdown } from '../src'
import { setUp } from './setup'

const plan = fc.record({ ms: fc.nat(40), periodic: fc.boolean() })

it('expires as a search for the earliest deadline would', () => {
  const command = fc.tuple(fc.constantFrom('start', 'pause', 'resume'), fc.nat(7), plan, fc.nat(25))
  fc.assert(
    fc.property(fc.array(command, { size: 'medium' }), (commands) => {
      const { timers, expiries } = setUp()
      const pairs = Array.from({ length: 8 }, (_, tag) => [
        timers.create({ tag }),
        { tag, left: 0 },
      ])
      const expected = []
      let now = 0
      commands.forEach(([action, index, { ms, periodic }, step], order) => {
        const [timer, model] = pairs[index]
        timer[action](ms + 1, { periodic })
        if (action === 'start')
          Object.assign(model, { left: ms + 1, period: periodic ? ms + 1 : 0, order })
        model.paused = action === 'pause'
        timers.advance(step)
        const running = pairs.map(([, each]) => each).filter(({ paused }) => paused === false)
        running.sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
        for (const end = now + step; now < end; now++) {
          for (const each of running.filter(({ left }) => left > 0)) {
            if (--each.left > 0) continue
            expected.push([each.tag, now + 1])
            each.left = each.period
          }
        }
      })
      expect(expiries).toEqual(expected)
      expect(pairs.map(([{ remaining }]) => remaining)).toEqual(pairs.map(([, { left }]) => left))
    }),
  )
})

it('gives the same expiries whatever the step size, with listeners that start timers', () => {
  const play = (plans, steps) => {
    const { timers, expiries, start } = setUp()
    const all = plans.map(({ ms, periodic }, tag) => start(tag, ms / 3, { periodic }))
    timers.on('expired', () => {
      const turn = expiries.length
      if (turn % 3 === 0) all[turn % all.length].start(plans[(turn >> 1) % all.length].ms / 7)
    })
    for (let step = 0; step < steps; step++) timers.advance(50 / steps)
    return expiries
  }
  fc.assert(
    fc.property(
      fc.array(plan, { minLength: 1 }),
      fc.integer({ min: 2, max: 300 }),
      (plans, steps) => {
        expect(play(plans, steps)).toEqual(play(plans, 1))
      },
    ),
  )
})

const players = [0, 1, 2]
const pick = (all, n) => all[n % all.length]
const moves = {
  countdown: ({ countdown }, n) => countdown(n * 7.3, { periodic: n % 2 === 1 }),
  advance: ({ timers }, n) => timers.advance(n / 3),
  restart: ({ timers }, n) => pick(timers.all(), n)?.start(n * 5),
  pause: ({ timers }, n) => pick(timers.all(), n)?.pause(),
  resume: ({ timers }, n) => pick(timers.all(), n)?.resume(),
  destroyTimer: ({ timers }, n) => pick(timers.all(), n)?.destroy(),
  destroyDialog: ({ dialogs }, n) => pick(dialogs.all(), n)?.destroy(),
  display: ({ dialogs }, n) =>
    pick(dialogs.all(), n >> 3)?.display(n % 2 === 0, players[(n >> 1) % 4]),
  title: ({ dialogs }, n) => pick(dialogs.all(), n)?.setTitle(`Title ${n % 2}`),
  speed: ({ dialogs }, n) => pick(dialogs.all(), n)?.setSpeed(n / 300),
  alone: ({ dialogs }, n) => pick(dialogs.all(), n)?.setRealTimeRemaining(n * 3),
  attach: ({ timers, dialogs }, n) =>
    pick(dialogs.all(), n)?.setTimer(pick(timers.all(), n) ?? null),
}
const scripts = (...more) =>
  fc.array(
    fc.tuple(
      fc.constantFrom('countdown', 'advance', 'advance', ...Object.keys(moves), ...more),
      fc.nat(2000),
    ),
    {
      minLength: 10,
      maxLength: 80,
      size: 'max',
    },
  )

it('shows the true time, announces every change, and keeps a view that has not changed', () => {
  fc.assert(
    fc.property(scripts('save', 'load'), (script) => {
      const game = setUp()
      const { dialogs } = game
      const saves = [game.save()]
      const told = new Set()
      dialogs.on('change', (player) => told.add(player))
      for (const [move, n] of script) {
        const before = players.map((player) => dialogs.view(player))
        told.clear()
        if (move === 'save') saves.push(game.save())
        else if (move === 'load') game.load(pick(saves, n))
        else moves[move](game, n)
        const heard = players.map((player) => told.has(player) || told.has(undefined))
        for (const player of players) {
          const view = dialogs.view(player)
          const expected = dialogs
            .all()
            .filter((dialog) => dialog.isDisplayed(player))
            .map(({ id, title, remaining }) => `${id} ${title} ${formatCountdown(remaining)}`)
          const shown = view.map(({ id, title, time }) => `${id} ${title} ${time}`)
          expect(shown.sort()).toEqual(expected.sort())
          const same = JSON.stringify(view) === JSON.stringify(before[player])
          expect(same ? view === before[player] : heard[player]).toBe(true)
        }
      }
    }),
  )
})

it('plays on from a save as if there had been none', () => {
  fc.assert(
    fc.property(scripts(), scripts(), (first, second) => {
      const [original, loaded] = [setUp(), setUp()]
      for (const [move, n] of first) moves[move](original, n)
      for (const [move, n] of second) moves[move](loaded, n)
      loaded.load(throughJson(original.save()))
      const [a, b] = [original, loaded].map((game) => {
        game.expiries.length = 0
        for (const [move, n] of second) moves[move](game, n)
        return JSON.stringify([
          game.expiries,
          game.save(),
          players.map((p) => game.dialogs.view(p)),
        ])
      })
      expect(b).toBe(a)
    }),
  )
})
