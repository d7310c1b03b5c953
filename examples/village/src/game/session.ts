import type { EconomyView } from '@rtskit/economy'
import type { EntityId, QueueView, Verdict } from '@rtskit/production-queue'
import { buildings, type Resource } from './catalog'
import { catchUp, type Report } from './catch-up'
import { SaveSlot } from './save-slot'
import { builders, createVillage, player } from './village'

/** A gap of this many ms counts as time away. */
const awayAfter = 60_000
const savePeriod = 5000

/** One building, and whether its next level can be ordered. */
export interface Plot {
  readonly building: string
  readonly level: number
  readonly verdict: Verdict<Resource>
}

/** Everything that the page shows. */
export interface Screen {
  /** Game time in ms. */
  readonly now: number
  readonly money: EconomyView<Resource>
  readonly queue: QueueView
  readonly plots: readonly Plot[]
  /** It stays until the player dismisses it. */
  readonly report: Report | undefined
  /** The text of a save that could not be opened. */
  readonly damagedSave: string | undefined
  readonly cannotSave: boolean
}

/** Keeps a village in step with the real clock and with its save. React reads it as a store. */
export class Session {
  readonly #village = createVillage()
  readonly #slot = new SaveSlot(this.#village.timeline)
  readonly #listeners = new Set<() => void>()
  /** The `Date.now()` that the village has reached. */
  #reached = Date.now()
  #savedAt = Number.NEGATIVE_INFINITY
  #report: Report | undefined
  #screen: Screen | undefined

  constructor() {
    this.update()
  }

  /** For `useSyncExternalStore`. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** For `useSyncExternalStore`. It is the same object until the next change. */
  readonly screen = (): Screen => {
    this.#screen ??= this.#readScreen()
    return this.#screen
  }

  /** Brings the village to the present. */
  update(): void {
    this.#advance()
    if (Math.abs(this.#reached - this.#savedAt) >= savePeriod) this.#save()
    this.#publish()
  }

  /** Orders the next level of a building. */
  build(building: string): void {
    this.#order(() => this.#village.production.enqueue(builders, building))
  }

  /** Cancels an order, and the later levels of the same building. */
  cancel(job: EntityId): void {
    this.#order(() => this.#village.production.cancelItem(job))
  }

  /** Forgets the report of the time away. */
  dismissReport(): void {
    this.#report = undefined
    this.#publish()
  }

  #order(give: () => void): void {
    this.#advance()
    give()
    this.#save()
    this.#publish()
  }

  #advance(): void {
    // Another tab may have saved. Going on from its save keeps the orders that were given there.
    const from = this.#slot.openIfNew() ?? this.#reached
    this.#reached = Date.now()
    const gap = Math.max(0, this.#reached - from) // The player can set the clock back.
    if (gap >= awayAfter) this.#report = catchUp(this.#village, gap)
    else this.#village.timeline.advance(gap)
  }

  #save(): void {
    this.#savedAt = this.#reached
    this.#slot.save(this.#reached)
  }

  #publish(): void {
    this.#screen = undefined
    for (const listener of this.#listeners) listener()
  }

  #readScreen(): Screen {
    const { economy, production } = this.#village
    return {
      now: production.now,
      money: economy.view(player),
      queue: production.view(builders) as QueueView,
      plots: Object.keys(buildings).map((building) => ({
        building,
        level: production.researchLevel(player, building),
        verdict: production.check(builders, building),
      })),
      report: this.#report,
      damagedSave: this.#slot.damaged,
      cannotSave: this.#slot.isFailing,
    }
  }
}
