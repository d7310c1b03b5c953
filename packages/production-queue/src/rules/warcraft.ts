import type { JobKind } from '../kinds/kind-names'
import type { RevivalCost, RevivalRules } from './rules'

type Complete<Rules> = { readonly [Key in keyof Rules]-?: NonNullable<Rules[Key]> }

/** Rules in which no field is left out. */
export interface CompleteProductionRules {
  /** The most jobs in one queue. */
  readonly queueSize: number
  /** The share of what was paid that cancelling gives back. */
  readonly refundRates: Readonly<Record<JobKind, number>>
  /** Milliseconds between tries at a blocked exit. */
  readonly exitRetry: number
  /** When a job is paid for. */
  readonly payment: 'up-front' | 'progressive'
  /** Whether a research level can wait behind the level before it. */
  readonly queueAhead: boolean
  /** Whether a unit can be ordered while food is lacking. */
  readonly queueWithoutFood: boolean
  /** Whether a job is cancelled if it loses a requirement. */
  readonly cancelUnmet: boolean
  /** The price of reviving a hero. */
  readonly revival: Complete<Omit<RevivalRules, 'cost' | 'costByResource'>> & {
    /** For each resource except lumber. */
    readonly cost: Complete<RevivalCost>
    /** For lumber. */
    readonly costByResource: Readonly<Record<'lumber', Complete<RevivalCost>>>
  }
}

function createWarcraftRules(): CompleteProductionRules {
  const { freeze } = Object
  return freeze({
    queueSize: 7,
    refundRates: freeze({ train: 1, research: 1, upgrade: 0.75, construct: 0.75, revive: 1 }),
    exitRetry: 100,
    payment: 'up-front',
    queueAhead: false,
    queueWithoutFood: false,
    cancelUnmet: false,
    revival: freeze({
      cost: freeze({ base: 0.4, perLevel: 0.1, max: 700 }),
      costByResource: freeze({ lumber: freeze({ base: 0, perLevel: 0, max: 0 }) }),
      maxCostFactor: 4,
      timeFactor: 0.65,
      maxTimeFactor: 2,
      maxTime: 150_000,
    }),
  })
}

/** The rules of Warcraft III. A rule that a game leaves out is taken from here. */
export const warcraftRules: CompleteProductionRules = /* @__PURE__ */ createWarcraftRules()
