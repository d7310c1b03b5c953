import { maxRows } from '../limits'

/** The indexes, from `start` up to but not including `end`, where rows may have changed. */
export class ChangedRange {
  start = 0
  end = maxRows

  /** Widens it to include two indexes, and all between them. */
  include(first: number, last = first): void {
    this.start = Math.min(this.start, first, last)
    this.end = Math.max(this.end, first + 1, last + 1)
  }

  /** Widens it to include an index, and all after it. */
  includeFrom(index: number): void {
    this.include(index, maxRows)
  }

  clear(): void {
    this.start = maxRows
    this.end = 0
  }
}
