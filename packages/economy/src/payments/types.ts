import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../rules/resources'

/** The terms of a payment: a price that is drawn evenly while a job works. */
export interface PaymentEntry<Resource extends string = string> {
  /** The player who pays. */
  readonly owner: number
  /** The whole price. */
  readonly cost: Cost<Resource>
  /** How long the job takes at speed 1, in ms. It takes at least 1 µs. */
  readonly time: number
  /** The job's own speed. At 0 it is halted. Default: 1. */
  readonly speed?: number
}

/** How a payment stands. Times are in ms on the economy's clock. */
export interface PaymentStatus<Resource extends string = string> {
  /** From 0 to 1. */
  readonly progress: number
  /** The share of its speed that can be paid for, from 0 to 1. It is 1 if it is halted or finished. */
  readonly pace: number
  /** How long the whole job takes at the present speed and pace. Either counts as 1 if it is 0. */
  readonly duration: number
  /** When it ends at the present pace, or when it did. It is `Infinity` if it makes no progress. */
  readonly endsAt: number
  /** The whole part of what it has drawn. */
  readonly paid: Cost<Resource>
}

/**
 * Prices that are paid bit by bit. It is {@link Economy.payments}. `@rtskit/production-queue` makes
 * these calls for you, so you need them only for a job system of your own.
 */
export interface Payments<Resource extends string = string> {
  /** Begins to draw a price. It throws if the id is in use. */
  start(id: EntityId, entry: PaymentEntry<Resource>): void
  /** Changes the speed of a payment, if there is one with this id. It keeps its progress. */
  setSpeed(id: EntityId, speed: number): void
  /** Returns how a payment stands, if there is one with this id. */
  read(id: EntityId): PaymentStatus<Resource> | undefined
  /**
   * Forgets a payment, and pays back a share of what it drew, with its fraction and even above the
   * capacity. Returns the whole part of the refund.
   */
  end(id: EntityId, refundShare?: number): Cost<Resource>
  /** Returns a player's payments that are fully paid and not yet ended, earliest first. */
  finished(player: number): readonly EntityId[]
  /** Returns a number that changes whenever one of a player's paces does. It is not saved. */
  revision(player: number): number
  /** Returns the first time at which a player can pay a cost at the present rates, or `Infinity`. */
  affordsAt(player: number, cost: Cost<Resource>): number
  /**
   * Calls `watcher` whenever anything but steady drift happens to a player, and with no player
   * after a restore. The call comes part-way through the change, so it must only take a note.
   * Returns a function that stops the calls.
   */
  watch(watcher: (player?: number) => void): () => void
  /** Tells the watchers of everything that is due at the present moment, before listeners hear. */
  catchUp(): void
}
