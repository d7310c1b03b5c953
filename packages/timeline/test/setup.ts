import { Economy } from '@rtskit/economy'
import { Leaderboards } from '@rtskit/leaderboard'
import { Production } from '@rtskit/production-queue'
import { ScriptTags } from '@rtskit/texttag/jass'
import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { Timeline } from '../src'

/** A game's own system, written as a user would: a list of alarms and a clock of plain doubles. */
export class Alarms {
  now = 0
  times = []
  steps = 0
  onRing = (_time) => {}

  get nextDue() {
    return this.times[0] ?? Infinity
  }

  set(delay) {
    this.times = [...this.times, this.now + delay].sort((a, b) => a - b)
  }

  advance(ms) {
    this.steps++
    this.now += ms
    while (this.nextDue <= this.now) this.onRing(this.times.shift())
  }

  snapshot() {
    return { now: this.now, times: [...this.times] }
  }

  restore({ now, times }) {
    this.now = now
    if (!Array.isArray(times)) throw new Error('times must be an array')
    this.times = [...times]
  }
}

const catalog = {
  units: {
    hall: { foodMade: 3, trains: ['worker', 'spark'] },
    worker: { cost: { gold: 10 }, time: 1000, foodUsed: 1 },
    spark: { cost: { gold: 1 }, time: 0 },
  },
}

export function createMembers() {
  const economy = new Economy({ players: 2, rules: { resources: ['gold'] } })
  const timers = new Timers()
  return {
    economy,
    production: new Production({ treasury: economy, catalog }),
    timers,
    dialogs: new TimerDialogs({ timers }),
    boards: new Leaderboards(),
    tags: new ScriptTags(),
    alarms: new Alarms(),
  }
}

export function createGame(order = (entries) => entries) {
  const members = createMembers()
  const game = new Timeline(Object.fromEntries(order(Object.entries(members))))
  members.economy.grant(0, 'gold', 100)
  members.production.add('hall', { owner: 0, type: 'hall' })
  return { ...members, game }
}

export const reversed = (entries) => entries.toReversed()
export const throughJson = (value) => JSON.parse(JSON.stringify(value))
