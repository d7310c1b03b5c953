import { Economy } from '@rtskit/economy'
import { Leaderboards } from '@rtskit/leaderboard'
import { type Cost, type EntityId, type JobEvent, Production } from '@rtskit/production-queue'
import { TextTags } from '@rtskit/texttag'
import { decodeLabel, LabelTable, sendGain } from '@rtskit/texttag/wire'
import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { catalog, data, players, type Resource, resources } from './content'
import { Dice } from './dice'

/** What the host believes, from events and results alone. It is saved with the packages. */
export interface Beliefs {
  /** By player. */
  readonly balances: Record<Resource, number>[]
  /** Entities and sites that may be alive. */
  ids: EntityId[]
  /** Who paid for each unfinished site, by id. A refund goes there even if it changes hands. */
  readonly payers: Record<EntityId, number>
  /** When each running timer is due, by id. */
  readonly deadlines: Record<number, number>
  /** A fingerprint of every event so far, in order. */
  events: number
}

/** What a listener throws on purpose. */
export class ListenerError extends Error {}

const saved = ['economy', 'production', 'timers', 'dialogs', 'boards'] as const
const styles = data.textStyles()
const table = new LabelTable(styles)

/** All six packages wired together, with listeners that call back in and throw. */
export class Game {
  readonly economy = new Economy({
    players: players.length,
    // With no cap, nothing may go missing.
    rules: { ...data.economyRules(), resourceCap: Number.MAX_SAFE_INTEGER },
  })
  readonly production = new Production({
    treasury: this.economy,
    catalog,
    rules: data.productionRules(),
    canExit: ({ time }) => Math.floor(time / 700) % 9 !== 0,
  })
  readonly timers = new Timers()
  readonly dialogs = new TimerDialogs({ timers: this.timers, resolveString: data.resolve })
  readonly boards = new Leaderboards({ resolveString: data.resolve })
  readonly tags = new TextTags({ capacity: 64 })
  beliefs: Beliefs = {
    balances: players.map(() => ({ gold: 0, lumber: 0 })),
    ids: [],
    payers: {},
    deadlines: {},
    events: 0,
  }
  dice = new Dice(0)
  /** What listeners have thrown during this command. */
  thrown: ListenerError[] = []
  /** How often each kind of thing has happened, to show what a run reached. */
  readonly tally: Record<string, number> = {}
  readonly #react: (game: Game) => void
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
    this.production.on('queued', (job) => {
      this.expect(job.owner, job.paid, -1)
      if (job.kind === 'construct') {
        this.know(job.id)
        this.beliefs.payers[job.id] = job.owner
      }
      this.#hearJob('queued', job)
    })
    this.production.on('cancelled', (job) => {
      this.expect(this.#settle(job), job.refund)
      this.#hearJob('cancelled', job)
    })
    this.production.on('completed', (job) => {
      this.#settle(job)
      if (job.kind === 'train' || job.kind === 'revive') this.know(job.id)
      this.#hearJob('completed', job)
    })
    this.production.on('started', (job) => this.#hearJob('started', job))
    this.production.on('blocked', (job) => this.#hearJob('blocked', job))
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
  }

  know(id: EntityId): void {
    if (!this.beliefs.ids.includes(id)) this.beliefs.ids.push(id)
  }

  /** Notes that a player's balances should have moved. */
  expect(player: number, amounts: Cost<Resource> = {}, sign = 1): void {
    const balances = this.beliefs.balances[player] as Record<Resource, number>
    for (const resource of resources) balances[resource] += sign * (amounts[resource] ?? 0)
  }

  /** Keeps listeners from throwing, for a command that needs its result. */
  quietly(action: () => void): void {
    this.#quiet++
    action()
    this.#quiet--
  }

  save(): string {
    return JSON.stringify([this.beliefs, ...saved.map((name) => this[name].snapshot())])
  }

  load(save: string): void {
    const [beliefs, ...snapshots] = JSON.parse(save)
    this.beliefs = beliefs
    for (const [index, name] of saved.entries()) this[name].restore(snapshots[index])
  }

  /** Forgets a job that has ended, and gives its payer. */
  #settle({ id, kind, owner }: JobEvent): number {
    const { payers } = this.beliefs
    if (kind !== 'construct') return owner
    const payer = payers[id] as number
    delete payers[id]
    return payer
  }

  #hearJob(event: string, job: JobEvent): void {
    this.#hear(`${job.kind} ${event}`, [job.id, job.type, job.owner, job.time, job.tag])
  }

  #hear(event: string, detail: object): void {
    const { beliefs } = this
    const text = event + JSON.stringify(detail)
    for (let i = 0; i < text.length; i++) {
      beliefs.events = (Math.imul(beliefs.events, 31) + text.charCodeAt(i)) | 0
    }
    this.tally[event] = (this.tally[event] ?? 0) + 1
    if (this.dice.oneIn(6)) this.#react(this)
    if (this.#quiet > 0 || !this.dice.oneIn(40)) return
    const error = new ListenerError(event)
    this.thrown.push(error)
    throw error
  }
}
