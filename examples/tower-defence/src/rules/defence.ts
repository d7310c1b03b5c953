import { Economy } from '@rtskit/economy'
import { Production } from '@rtskit/production-queue'
import { Timeline } from '@rtskit/timeline'
import { TimerDialogs, Timers } from '@rtskit/timer-dialog'
import { alongTrail, distance, entrance, type Point, plots } from './garden'
import { type Resource, resources, type TowerType, towers } from './towers'
import { type Breed, waveInterval, waves } from './waves'

/** The human player. */
export const keeper = 0
const swarm = 1

/** The builder, whose command card lists what an empty plot can grow. */
export const gardener = 'gardener'

/** The rules move in steps of this many ms, so the frame rate cannot change a game. */
const step = 1000 / 60

/** A beetle on the trail. */
export interface Beetle extends Point {
  readonly breed: Breed
  heading: number
  health: number
  walked: number
}

/** A tower's shot. It lands at once. */
export interface Shot {
  readonly type: TowerType
  /** Game time in ms. */
  readonly firedAt: number
  readonly from: Point
  readonly to: Point
  readonly victims: readonly Beetle[]
}

/** One game. It knows nothing of the screen. */
export class Defence {
  readonly economy = new Economy({ players: 2, rules: { resources } })
  readonly production = new Production<Resource>({
    treasury: this.economy,
    catalog: { units: { ...towers, gardener: { builds: ['thorn', 'puffball'] } } },
  })
  readonly #timers = new Timers()
  readonly dialogs = new TimerDialogs({ timers: this.#timers })
  readonly #timeline = new Timeline({
    economy: this.economy,
    timers: this.#timers,
    production: this.production,
  })
  readonly #waveTimer = this.#timers.create()
  readonly #countdown = this.dialogs.create(this.#waveTimer)
  #unspent = 0

  /** By plot. */
  readonly latestShots = new Map<number, Shot>()
  /** The beetle that has walked furthest comes first. */
  beetles: Beetle[] = []
  lives = 10
  /** How many waves have started. */
  wave = 0

  constructor() {
    this.economy.grant(keeper, 'amber', 140)
    this.economy.setGivesBounty(swarm, true)
    this.production.add(gardener, { owner: keeper, type: 'gardener' })
    this.#timers.on('expired', () => this.sendWave())
    this.#announceWave()
  }

  /** `undefined` while the game goes on. */
  get outcome(): 'won' | 'lost' | undefined {
    if (this.lives === 0) return 'lost'
    return this.wave === waves.length && this.beetles.length === 0 ? 'won' : undefined
  }

  /** What stands or grows on a plot. */
  towerAt(plot: number): TowerType | undefined {
    return this.production.view(plot)?.type as TowerType | undefined
  }

  /**
   * Plants a tower on an empty plot, or upgrades the one there. Returns `true` if the order was
   * accepted.
   */
  grow(plot: number, type: string): boolean {
    const order = this.towerAt(plot)
      ? this.production.enqueue(plot, type)
      : this.production.construct(keeper, type, { id: plot, builder: gardener })
    return order.ok
  }

  /** Sends the next wave now, if there is one. Its beetles line up outside the garden. */
  sendWave(): void {
    const wave = waves[this.wave]
    if (!wave) return
    const { breed, count, gap } = wave
    for (let place = 0; place < count; place++) {
      const walked = (-place * gap * breed.speed) / 1000
      this.beetles.push({ breed, health: breed.health, walked, ...entrance, heading: 0 })
    }
    this.wave++
    this.#announceWave()
  }

  /** Plays `ms` of game time, and returns the shots that were fired. */
  advance(ms: number): Shot[] {
    const shots: Shot[] = []
    for (this.#unspent += ms; this.#unspent >= step && !this.outcome; this.#unspent -= step) {
      this.#timeline.advance(step)
      this.#walk()
      shots.push(...plots.flatMap((from, plot) => this.#fire(plot, from) ?? []))
    }
    return shots
  }

  #announceWave(): void {
    this.#waveTimer.start(waveInterval)
    this.#countdown.setTitle(`Wave ${this.wave + 1} of ${waves.length}`)
    this.#countdown.display(this.wave < waves.length)
  }

  #walk(): void {
    const walking: Beetle[] = []
    for (const beetle of this.beetles) {
      beetle.walked += (beetle.breed.speed * step) / 1000
      const place = alongTrail(beetle.walked)
      if (place) walking.push(Object.assign(beetle, place))
      else this.lives = Math.max(0, this.lives - beetle.breed.bite)
    }
    this.beetles = walking.sort((a, b) => b.walked - a.walked)
  }

  #fire(plot: number, from: Point): Shot | undefined {
    const type = this.towerAt(plot)
    const growing = this.production.view(plot)?.state !== 'idle'
    if (!type || growing) return undefined
    const { damage, range, reload, splash } = towers[type]
    const { now } = this.production
    if (now < (this.latestShots.get(plot)?.firedAt ?? -Infinity) + reload) return undefined
    const target = this.beetles.find((beetle) => distance(from, beetle) <= range)
    if (!target) return undefined

    const victims = this.beetles.filter((beetle) => distance(target, beetle) <= splash)
    for (const victim of victims) this.#hurt(victim, damage)
    const shot = { type, firedAt: now, from, to: target, victims }
    this.latestShots.set(plot, shot)
    return shot
  }

  #hurt(beetle: Beetle, damage: number): void {
    beetle.health -= damage
    if (beetle.health > 0) return
    this.beetles = this.beetles.filter((other) => other !== beetle)
    const { bounty } = beetle.breed
    this.economy.awardBounty({ killer: keeper, victim: swarm, bounty, at: beetle })
  }
}
