/** One player's flows and jobs, worked out in floating point, one small tick at a time. */
export class TickingVillage {
  flows = new Map()
  stores = new Map()
  jobs = new Map()

  constructor(rules) {
    this.rules = rules
    this.balances = Object.fromEntries(rules.resources.map((name) => [name, 0]))
  }

  capacity(name) {
    const stored = [...this.stores.values()].reduce((sum, stores) => sum + (stores[name] ?? 0), 0)
    return (this.rules.storage[name] ?? Infinity) + stored
  }

  tick(ms) {
    const funds = {}
    for (const name of this.rules.resources) {
      const kept = 1 - (this.rules.upkeepTax[name]?.[0] ?? 0)
      let amount = this.balances[name]
      for (const { [name]: rate = 0 } of this.flows.values()) {
        amount += ((rate > 0 ? rate * kept : rate) * ms) / 1000
      }
      funds[name] = Math.max(amount, 0)
    }
    this.#work(ms, funds)
    for (const name of this.rules.resources) {
      const limit = Math.max(this.capacity(name), this.balances[name])
      this.balances[name] = Math.min(Math.max(funds[name], 0), limit)
    }
  }

  /** All jobs take equal shares of the tick. One stops when something that it needs is gone. */
  #work(ms, funds) {
    const names = this.rules.resources
    const step = (job) => (ms * job.speed) / job.time
    const canGoOn = (job) =>
      job.progress < 1 - 1e-9 && names.every((name) => !job.cost[name] || funds[name] > 1e-9)
    let jobs = [...this.jobs.values()].filter((job) => job.speed > 0 && canGoOn(job))
    for (let left = 1; left > 0 && jobs.length > 0; jobs = jobs.filter(canGoOn)) {
      let share = Math.min(left, ...jobs.map((job) => (1 - job.progress) / step(job)))
      for (const name of names) {
        const wanted = jobs.reduce((sum, job) => sum + (job.cost[name] ?? 0) * step(job), 0)
        if (wanted > 0) share = Math.min(share, funds[name] / wanted)
      }
      for (const job of jobs) {
        job.progress += share * step(job)
        for (const name of names) funds[name] -= (job.cost[name] ?? 0) * share * step(job)
      }
      left -= share
    }
  }
}
