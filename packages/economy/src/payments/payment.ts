import type { EntityId } from '@rtskit/common/host'
import type { Scheduled } from '@rtskit/common/time'
import { type LedgerEntry, type Owner, storedId } from '../accounts/ledger'

/** A price that is drawn bit by bit. Its progress runs from 0 to the `unit` of the `Scale`. */
export interface Payment<Payer extends Owner = Owner> extends LedgerEntry, Scheduled {
  readonly owner: Payer
  /** The price, by the index of the resource. */
  readonly amounts: readonly number[]
  /** The work, in ms at speed 1. */
  readonly time: number
  /** Rises in the order in which payments start. */
  readonly order: number
  speed: number
  /** Its progress when its group's clock was at `since`, or simply its progress if it has no group. */
  progress: bigint
  since: bigint
  /** Its progress for each step of its group's clock. */
  rate: bigint
  /** In µs. */
  finishedAt: number | null
}

export function newPayment<Payer extends Owner>(
  id: EntityId,
  owner: Payer,
  amounts: readonly number[],
  time: number,
  speed: number,
  order: number,
): Payment<Payer> {
  return {
    id: storedId(id),
    cleared: false,
    owner,
    heapIndex: -1,
    amounts,
    time,
    order,
    speed,
    progress: 0n,
    since: 0n,
    rate: 0n,
    finishedAt: null,
  }
}

/** Longer than any game, and short enough that a job's rate stays above 0. */
const maxDuration = 2 ** 100

/** The µs that the whole job takes at full pace. One that is halted counts as at speed 1. */
export function durationOf({ time, speed }: Payment): number {
  const micros = Math.min(Math.max((time * 1000) / (speed || 1), 1), maxDuration)
  const whole = Math.round(micros)
  // A speed such as 1.2 is inexact, but 12 s at that speed must end at 10 s.
  return Math.abs(micros - whole) < 1e-6 + whole * 1e-15 ? whole : micros
}
