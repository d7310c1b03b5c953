import type { JobKind } from '../kinds/kind-names'

/** How one resource's part of a revival's price follows from the hero's own price and level. */
export interface RevivalCost {
  /** The share of the hero's cost at level 1. */
  readonly base: number
  /** The share added by each later level. */
  readonly perLevel: number
  /** The most it can cost; no bound by default. */
  readonly max?: number | undefined
}

/** The price of reviving a hero. Each default is Warcraft III's. */
export interface RevivalRules {
  /** For each resource not in `costByResource`: `{ base: 0.4, perLevel: 0.1, max: 700 }`. */
  readonly cost?: RevivalCost | undefined
  /** For the resources named; by default `lumber` is free. */
  readonly costByResource?: Readonly<Record<string, RevivalCost>> | undefined
  /** The largest share of the hero's cost; 4 by default. */
  readonly maxCostFactor?: number | undefined
  /** The share of the hero's training time for each level; 0.65 by default. */
  readonly timeFactor?: number | undefined
  /** The largest share of the hero's training time; 2 by default. */
  readonly maxTimeFactor?: number | undefined
  /** The longest revival in ms; 150,000 by default. */
  readonly maxTime?: number | undefined
}

/** Rules for every queue, as plain data. Each default is Warcraft III's. */
export interface ProductionRules {
  /** The most jobs in one queue, including the first; 7 by default. */
  readonly queueSize?: number | undefined
  /**
   * The share of what was paid that cancelling gives back, from 0 to 1. By default it is 0.75 for
   * `construct` and `upgrade`, and 1 for the rest.
   */
  readonly refundRates?: { readonly [Kind in JobKind]?: number | undefined } | undefined
  /** Milliseconds between tries at a blocked exit; 100 by default. */
  readonly exitRetry?: number | undefined
  /**
   * When a job is paid for. With `'up-front'`, the default, the order pays it all. With
   * `'progressive'`, the job pays evenly as it works, and slows down when money runs out.
   */
  readonly payment?: 'up-front' | 'progressive' | undefined
  /** Whether a research level can wait behind the level before it. Default: `false`. */
  readonly queueAhead?: boolean | undefined
  /**
   * Whether a unit can be ordered while food is lacking. It then waits for food when its turn
   * comes. Default: `false`, which refuses the order.
   */
  readonly queueWithoutFood?: boolean | undefined
  /** Whether a job is cancelled, and refunded in full, if it loses a requirement. Default: `false`. */
  readonly cancelUnmet?: boolean | undefined
  /** The price of reviving a hero. */
  readonly revival?: RevivalRules | undefined
}
