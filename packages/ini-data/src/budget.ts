import { DataError, type Place } from './errors'

/** All the work that one `GameData` may do. The game and a large real map take 6 million. */
const maxSteps = 48_000_000

/** What each piece of work costs. A step stands for about 10 ns, or 3 bytes that stay in memory. */
export const steps = {
  byte: 1,
  line: 3,
  cell: 4,
  lookup: 4,
  /** A character of a value that is split at its commas, or a word of an FDF file. */
  item: 10,
  value: 20,
  diagnostic: 60,
  /** A change to an object, a string of a WTS file, or an item of a list that has quotes. */
  modification: 50,
  /** A section, row, statement, object, upgrade, requirement or level. */
  record: 150,
  /** Looking for one name can mean a search of an archive's whole hash table. */
  include: 250_000,
}

/**
 * Counts the work of one `GameData`. Limits on each file are not enough, because a small map can
 * have many files, or many copies of one large unit.
 */
export class Budget {
  #spentOnLoading = 0
  #spent = 0
  #isCounting = true

  /** Throws a `DataError` at `place` if this work is more than is left. */
  spend(count: number, place: Place): void {
    this.#spent += count
    if (this.#spent > maxSteps && this.#isCounting) {
      throw new DataError(
        place,
        `the data is too large: reading it takes more than the limit of ${maxSteps} steps of work`,
      )
    }
  }

  /** Ends the count for loading. Single lookups are free from now on, so a game never runs out. */
  finishLoading(): void {
    this.#spentOnLoading = this.#spent
    this.#isCounting = false
  }

  /** Runs a later call with all that loading left over. */
  count<Result>(call: () => Result): Result {
    if (this.#isCounting) return call()
    this.#spent = this.#spentOnLoading
    this.#isCounting = true
    try {
      return call()
    } finally {
      this.#isCounting = false
    }
  }
}

/** The key under which `GameData` hands its budget to a parser, among the options. */
export const budgetKey: unique symbol = /* @__PURE__ */ Symbol()
