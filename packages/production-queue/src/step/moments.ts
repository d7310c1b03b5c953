/** How many jobs can be both ordered and finished in one moment, before the rest are put off. */
const maxInstantJobs = 1000

/**
 * Numbers the moments of game time, and limits the jobs that are ordered and finished in the same
 * one. Without the limit, a listener that always orders another such job would hang a step.
 */
export class Moments {
  /** Rises at the start of each step, and each time that the clock moves within one. */
  current = 0
  #instantJobsLeft = maxInstantJobs

  begin(): void {
    this.current++
    this.#instantJobsLeft = maxInstantJobs
  }

  /** Counts a job that is due now. Returns `false` if it has to wait for the next step. */
  admit(orderedIn: number): boolean {
    // Each older job allows one more, so that any number of producers can each order one.
    if (orderedIn !== this.current) this.#instantJobsLeft++
    else if (this.#instantJobsLeft > 0) this.#instantJobsLeft--
    else return false
    return true
  }
}
