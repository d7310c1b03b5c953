import { Economy } from '@rtskit/economy'
import { Leaderboards } from '@rtskit/leaderboard'
import type { Cost, JobEvent } from '@rtskit/production-queue'
import { TextTags } from '@rtskit/texttag'
import { ScriptTags } from '@rtskit/texttag/jass'
import { decodeLabel, LabelTable, sendGain } from '@rtskit/texttag/wire'
import { Timeline } from '@rtskit/timeline'
import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { restoreWithListener } from './change-listener'
import { data, players, type Resource, resources } from './content'
import { Dice } from './dice'
import { failingTreasury, type TreasuryMethod } from './failing-treasury'
import { PlannedError } from './planned-errors'
import { createSide, remember, type Side, takePayer } from './side'
import { Village } from './village'

/** What the host believes, from events and results alone. It is saved with the packages. */
export interface Beliefs {
  /** By player. */
  readonly balances: Record<Resource, number>[]
  /** Players who have joined and not yet left. */
  visitors: number[]
  nextVisitor: number
  /** When each running timer is due, by id. */
  readonly deadlines: Record<number, number>
  /** A fingerprint of every event so far, in order. */
  events: number
}

/** Visitors are numbered from here, so that no other number in a snapshot is likely to match. */
const firstVisitor = 1_234_500_001

const styles = data.textStyles()
const table = new LabelTable(styles)

/** All seven packages wired together, with listeners that call back in and throw. */
export class Game {
  readonly economy = new Economy({
    players: players.length,
    // With no cap, nothing may go missing.
    rules: { ...data.economyRules(), resourceCap: Number.MAX_SAFE_INTEGER },
  })
  readonly #treasury = failingTreasury(
    this.economy,
    (method) => this.#failIfPlanned(method),
    // A repeat that waited for money pays between its events.
    (player, cost) => this.expect(player, cost, -1),
    // No event reports a refund that failed, but the next attempt must pay it.
    (player, cost) => {
      this.failing = undefined
      this.expect(player, cost)
    },
  )
  /** Two productions that use the same ids. */
  readonly sides = [createSide(this.#treasury), createSide(this.#treasury)]
  readonly timers = new Timers()
  readonly dialogs = new TimerDialogs({ timers: this.timers, resolveString: data.resolve })
  readonly boards = new Leaderboards({ resolveString: data.resolve })
  readonly tags = new TextTags({ capacity: 64 })
  readonly scriptTags = new ScriptTags()
  readonly village = new Village((event, detail) => this.#record(event, detail))
  readonly #members = {
    ...this.village.members,
    economy: this.economy,
    ...Object.fromEntries(this.sides.map(({ production }, i) => [`production${i}`, production])),
    timers: this.timers,
    dialogs: this.dialogs,
    boards: this.boards,
    scriptTags: this.scriptTags,
  }
  readonly timeline = new Timeline(this.#members)
  beliefs: Beliefs = {
    balances: players.map(() => ({ gold: 0, lumber: 0 })),
    visitors: [],
    nextVisitor: firstVisitor,
    deadlines: {},
    events: 0,
  }
  dice = new Dice(0)
  /** The treasury method that throws during this command, if any does. */
  failing: TreasuryMethod | undefined
  /** What listeners and the treasury have thrown during this command. */
  readonly thrown: PlannedError[] = []
  /** How many events the first listeners have had that the listeners after them have not. */
  missedEvents = 0
  /** How often each kind of thing has happened, to show what a run reached. */
  readonly tally: Record<string, number> = {}
  readonly #react: (game: Game) => void
  readonly #hearLast = (): void => {
    this.missedEvents--
  }
  #quiet = 0

  constructor(react: (game: Game) => void) {
    this.#react = react
    this.economy.on('gain', (gain) => {
      this.expect(gain.player, { [gain.resource]: gain.amount })
      sendGain(gain, (_player, bytes) => this.tags.spawn(decodeLabel(bytes, table)), {
        styles,
        table,
      })
      this.#hear(gain.kind, gain)
    })
    for (const side of this.sides) this.#listenTo(side)
    this.timers.on('expired', ({ id, periodic, timeout }) => {
      const { deadlines } = this.beliefs
      const { now } = this.timers
      if (!(Math.abs(now - (deadlines[id] as number)) <= 0.002)) {
        throw new Error(`Timer ${id} expired at ${now}, not ${deadlines[id]}`)
      }
      if (periodic) deadlines[id] = now + timeout
      else delete deadlines[id]
      this.#hear('expired', [id, now])
    })
    this.economy.on('gain', this.#hearLast)
    this.timers.on('expired', this.#hearLast)
  }

  count(event: string): void {
    this.tally[event] = (this.tally[event] ?? 0) + 1
  }

  /** Notes that a player's balances should have moved. */
  expect(player: number, amounts: Cost<Resource> = {}, sign = 1): void {
    const balances = this.beliefs.balances[player] as Record<Resource, number>
    for (const resource of resources) balances[resource] += sign * (amounts[resource] ?? 0)
  }

  /** Keeps listeners and the treasury from throwing, for a command that needs its result. */
  quietly(action: () => void): void {
    this.#quiet++
    action()
    this.#quiet--
  }

  save(): string {
    return JSON.stringify({
      beliefs: this.beliefs,
      sides: this.sides.map(({ beliefs }) => beliefs),
      timeline: this.timeline.snapshot(),
    })
  }

  load(save: string): void {
    const { beliefs, sides, timeline } = JSON.parse(save)
    this.beliefs = beliefs
    for (const [index, side] of this.sides.entries()) side.beliefs = sides[index]
    this.timeline.restore(timeline)
  }

  /** Restores the economy and each production alone, while a listener tries to change them. */
  restoreEachAlone(): void {
    const { economy } = this
    restoreWithListener(economy, economy.snapshot(), () => economy.grant(0, 'gold', 1))
    for (const { production } of this.sides) {
      restoreWithListener(production, production.snapshot(), () =>
        production.setLimit(0, 'farm', 0),
      )
    }
  }

  #listenTo(side: Side): void {
    const { production } = side
    production.on('queued', (job) => {
      if (job.kind === 'construct') {
        remember(side, job.id)
        side.beliefs.payers[job.id] = job.owner
      }
    })
    production.on('cancelled', (job) => this.expect(takePayer(side, job), job.refund))
    production.on('completed', (job) => {
      takePayer(side, job)
      if (job.kind === 'train' || job.kind === 'revive') remember(side, job.id)
    })
    for (const event of ['queued', 'started', 'blocked', 'completed', 'cancelled'] as const) {
      production.on(event, (job: JobEvent) => this.#hearJob(event, job))
      production.on(event, this.#hearLast)
    }
  }

  #failIfPlanned(method: TreasuryMethod): void {
    if (method !== this.failing || this.#quiet > 0) return
    this.count(`${method} failed`)
    this.#throw(new PlannedError(method))
  }

  #throw(error: PlannedError): never {
    this.thrown.push(error)
    throw error
  }

  #hearJob(event: string, job: JobEvent): void {
    this.#hear(`${job.kind} ${event}`, [job.id, job.type, job.owner, job.time, job.tag])
  }

  /** Adds an event to the fingerprint and the tally. */
  #record(event: string, detail: object): void {
    const { beliefs } = this
    const text = event + JSON.stringify(detail)
    for (let i = 0; i < text.length; i++) {
      beliefs.events = (Math.imul(beliefs.events, 31) + text.charCodeAt(i)) | 0
    }
    this.count(event)
  }

  #hear(event: string, detail: object): void {
    this.#record(event, detail)
    this.missedEvents++
    if (this.dice.oneIn(6)) this.#react(this)
    if (this.#quiet === 0 && this.dice.oneIn(40)) this.#throw(new PlannedError())
  }
}
