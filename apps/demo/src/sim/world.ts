import { Economy } from '@rtskit/economy'
import { Leaderboards } from '@rtskit/leaderboard'
import { type Catalog, Production } from '@rtskit/production-queue'
import { Timeline } from '@rtskit/timeline'
import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { EventEmitter } from 'eventemitter3'
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import type { Effect, PlayerView, Resource } from '../protocol/messages'
import type { Point } from '../protocol/space'
import type { Content, UnitType } from './content'
import type { Entity } from './entity'
import { findExit } from './map/exit'
import { Grid } from './map/grid'
import { Neighbours } from './map/neighbours'
import { Routes } from './map/routes'
import { formatCount } from './mission/objective-list'
import { createProgress, type Progress } from './mission/progress'
import type { TimerTag } from './mission/timer-tags'
import { playerCount, seatDefenders } from './players'
import type { Setup } from './setup'

/** The events of the world. The mission counts them, and clients show them. */
export interface WorldEvents {
  /** A damage of 0 is a miss. */
  strike: [attacker: Entity, victim: Entity, damage: number, critical: boolean]
  death: [victim: Entity, killer: Entity | undefined]
  /** For one player, or for every defender. */
  tell: [effect: Effect, player?: number]
}

/** A match's whole state: the packages' objects, and the units and map that are the game's own. */
export class World extends EventEmitter<WorldEvents> {
  readonly content: Content
  readonly setup: Setup
  readonly defenders: readonly PlayerView[]
  /**
   * The players that have a client connected. It decides who gets messages, and never changes the
   * game.
   */
  readonly connected = new Set<number>()

  readonly economy: Economy<Resource>
  readonly production: Production<Resource, Catalog<Resource>, number>
  readonly timers = new Timers<TimerTag>()
  readonly dialogs = new TimerDialogs({ timers: this.timers })
  readonly boards = new Leaderboards({ formatValue: formatCount })
  /** Steps, saves and restores the five objects above as one. */
  readonly timeline: Timeline

  readonly entities = new Map<number, Entity>()
  readonly grid = new Grid()
  readonly routes = new Routes(this.grid)
  readonly neighbours = new Neighbours()
  /** The finished buildings that accept loads, as they were when the step began. */
  stores: readonly Entity[] = []
  progress: Progress = createProgress()
  generator: RandomGenerator
  tick = 0
  nextId = 1

  constructor(content: Content, setup: Setup) {
    super()
    this.content = content
    this.setup = setup
    this.defenders = seatDefenders(setup.seats)
    this.generator = xoroshiro128plus(setup.seed)
    this.economy = new Economy({
      players: playerCount,
      rules: setup.ruleset.economy,
      seed: setup.seed,
      isConnected: (player) => this.connected.has(player),
    })
    this.production = new Production({
      treasury: this.economy,
      catalog: content.catalog,
      rules: content.productionRules,
      createId: () => this.nextId++,
      canExit: ({ producer }) => {
        const building = this.entities.get(producer)
        return !building || findExit(this.grid, building) !== undefined
      },
    })
    const { economy, production, timers, dialogs, boards } = this
    this.timeline = new Timeline({ economy, production, timers, dialogs, boards })
  }

  /** From 0 up to 1. */
  random(): number {
    return uniformFloat32(this.generator)
  }

  type(id: string): UnitType {
    const type = this.content.types.get(id)
    if (!type) throw new Error(`There is no unit type "${id}"`)
    return type
  }

  /** Whether `player` may see `owner`'s income and queues, and give orders in its name. */
  mayCommand(player: number, owner: number): boolean {
    return this.economy.canSee(player, owner)
  }

  findStores(): void {
    this.stores = [...this.entities.values()].filter(
      ({ type, activity }) => type.accepts.length > 0 && activity !== 'site',
    )
  }

  ownedBy(player: number): Entity[] {
    const owned: Entity[] = []
    for (const entity of this.entities.values()) if (entity.owner === player) owned.push(entity)
    return owned
  }

  notify(text: string, at: Point | null = null, player?: number): void {
    this.emit('tell', { kind: 'notice', text, at: at && { x: at.x, y: at.y } }, player)
  }
}
