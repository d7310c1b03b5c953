/** Amounts by the index of the resource. */
type Amounts = readonly number[]

export interface TickedFlow {
  readonly resource: number
  /** For each ms. */
  readonly rate: number
}

export interface TickedJob {
  readonly cost: Amounts
  readonly time: number
  /** The flow that it adds when it is finished. */
  readonly yields: TickedFlow
  progress: number
}

const tickMs = 100

/** The loop that a game would write: every flow and job, each 100 ms, in plain arrays of doubles. */
export class TickingVillage {
  readonly balances: Float64Array
  readonly flows: TickedFlow[]
  /** Each lane's jobs. The first of each is at work. */
  readonly #lanes: TickedJob[][]
  readonly #capacity: number

  constructor(balances: Amounts, capacity: number, flows: TickedFlow[], lanes: TickedJob[][]) {
    this.balances = Float64Array.from(balances)
    this.#capacity = capacity
    this.flows = flows
    this.#lanes = lanes
  }

  advance(ms: number): void {
    for (let left = ms; left > 0; left -= tickMs) this.#tick()
  }

  #tick(): void {
    const { balances } = this
    for (const { resource, rate } of this.flows) {
      balances[resource] = (balances[resource] as number) + rate * tickMs
    }
    for (const lane of this.#lanes) if (lane.length > 0) this.#work(lane)
    for (let i = 0; i < balances.length; i++) {
      if ((balances[i] as number) > this.#capacity) balances[i] = this.#capacity
    }
  }

  /** A job that cannot pay for this tick waits. It shares nothing fairly. */
  #work(lane: TickedJob[]): void {
    const { balances } = this
    const job = lane[0] as TickedJob
    const { cost } = job
    const share = tickMs / job.time
    for (let i = 0; i < cost.length; i++) {
      if ((balances[i] as number) < (cost[i] as number) * share) return
    }
    for (let i = 0; i < cost.length; i++) {
      balances[i] = (balances[i] as number) - (cost[i] as number) * share
    }
    job.progress += share
    if (job.progress < 1) return
    lane.shift()
    this.flows.push(job.yields)
  }
}
