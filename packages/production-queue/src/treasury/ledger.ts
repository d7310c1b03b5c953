import type { EntityId } from '@rtskit/common/host'
import { type ErrorSink, failure } from './errors'

export type LedgerName = 'food' | 'flow' | 'storage'

export interface OwnedEntry {
  readonly owner: number
}

interface Target<Entry> {
  set(key: EntityId, entry: Entry): void
  clear(key: EntityId): void
}

/** Writes to one of the treasury's ledgers, if it has that one. A call that fails is made again. */
export class Ledger<Entry extends OwnedEntry> {
  readonly name: LedgerName
  /** The entries that the treasury failed to take, by key. `undefined` is a failed `clear`. */
  readonly unsent = new Map<EntityId, Entry | undefined>()
  readonly #target: Target<Entry> | undefined
  readonly #errors: ErrorSink
  readonly #hasLeft: (player: number) => boolean

  constructor(
    name: LedgerName,
    target: Target<Entry> | undefined,
    errors: ErrorSink,
    hasLeft: (player: number) => boolean,
  ) {
    this.name = name
    this.#target = target
    this.#errors = errors
    this.#hasLeft = hasLeft
  }

  /** Sets an entry or, with none, clears it. */
  send(key: EntityId, entry: Entry | undefined): void {
    try {
      this.#write(key, entry)
    } catch (error) {
      this.unsent.set(key, entry)
      this.#errors.fail(failure(`${this.name}.${entry ? 'set' : 'clear'}`, error))
    }
  }

  /** Sends the entries that failed. */
  resend(): void {
    if (this.unsent.size > 0) this.#writeUnsent()
  }

  #writeUnsent(): void {
    for (const [key, entry] of this.unsent) {
      try {
        this.#write(key, entry)
      } catch {
        // The caller was told when this entry first failed.
      }
    }
  }

  #write(key: EntityId, entry: Entry | undefined): void {
    // The number of a player who has left may go to a new one, who must not get this entry.
    if (entry && !this.#hasLeft(entry.owner)) this.#target?.set(key, entry)
    else this.#target?.clear(key)
    if (this.unsent.size > 0) this.unsent.delete(key)
  }
}
