import type { Timeline } from '@rtskit/timeline'

const key = 'beacon-isle'

/** Keeps a timeline in `localStorage`, which every tab of the game shares. */
export class SaveSlot {
  /** The text of a save that could not be opened. */
  damaged: string | undefined
  /** Whether the browser refused the last save. */
  isFailing = false
  readonly #timeline: Timeline
  /** The text that this tab last read or wrote. */
  #known: string | null = null

  constructor(timeline: Timeline) {
    this.#timeline = timeline
  }

  /** Opens the save if it is new to this tab, and returns the `Date.now()` at which it was made. */
  openIfNew(): number | undefined {
    const text = this.#read()
    if (text === null || text === this.#known) return undefined
    this.#known = text
    try {
      const { savedAt, game } = JSON.parse(text)
      if (!Number.isSafeInteger(savedAt) || savedAt < 0) throw new Error('savedAt is not a date')
      this.#timeline.restore(game) // If it throws, it has changed nothing.
      return savedAt
    } catch (error) {
      console.warn('The save could not be opened.', error)
      this.damaged = text
      return undefined
    }
  }

  /** Saves the timeline. A damaged save is replaced only once it has been copied to another key. */
  save(savedAt: number): void {
    const text = JSON.stringify({ savedAt, game: this.#timeline.snapshot() })
    try {
      if (this.damaged === this.#known) {
        localStorage.setItem(`${key}-damaged-${savedAt}`, this.damaged)
        localStorage.removeItem(key)
        this.#known = null
      }
      localStorage.setItem(key, text)
      this.#known = text
      this.isFailing = false
    } catch {
      this.isFailing = true
    }
  }

  #read(): string | null {
    try {
      return localStorage.getItem(key)
    } catch {
      return null // Storage is switched off. The next save reports it.
    }
  }
}
