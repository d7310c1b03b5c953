import { DeadlineHeap, type Scheduled } from '@rtskit/common/time'
import type { CheckedTreasury } from '../treasury/checked-treasury'

/** Something that waits for food. Of two, the one with the lower ticket has waited longer. */
interface Waiter extends Scheduled {
  readonly ticket: number
}

/** One player's waiters that need the same amount, so that one question answers for them all. */
interface Line<Item extends Waiter> extends Scheduled {
  readonly player: number
  readonly amount: number
  readonly waiters: DeadlineHeap<Item>
}

interface WaitingPlayer<Item extends Waiter> {
  readonly number: number
  /** By amount. */
  readonly lines: Map<number, Line<Item>>
  /** The player's food revision when none of those amounts fitted, or `NaN`. */
  shortAtRevision: number
}

/** The jobs that wait for food. It asks the treasury only about players whose food has changed. */
export class FoodWaiting<Item extends Waiter> {
  readonly #treasury: CheckedTreasury
  readonly #players = new Map<number, WaitingPlayer<Item>>()
  /** The players to ask about, as long as production alone has changed food. */
  readonly #changed = new Set<WaitingPlayer<Item>>()
  /** The treasury's total revision after the last change that `#changed` accounts for. */
  #knownRevision = Number.NaN
  /** Lines whose food fitted when they were asked about, by the ticket of their first waiter. */
  readonly #fitting = new DeadlineHeap<Line<Item>>()

  constructor(treasury: CheckedTreasury) {
    this.#treasury = treasury
  }

  add(item: Item, number: number, amount: number): void {
    const player = this.#players.get(number) ?? { number, lines: new Map(), shortAtRevision: 0 }
    const line = player.lines.get(amount) ?? {
      heapIndex: -1,
      player: number,
      amount,
      waiters: new DeadlineHeap(),
    }
    line.waiters.schedule(item, item.ticket, 0)
    player.lines.set(amount, line)
    player.shortAtRevision = Number.NaN
    this.#players.set(number, player)
    this.#changed.add(player)
  }

  remove(item: Item, number: number, amount: number): void {
    const player = this.#players.get(number) as WaitingPlayer<Item>
    const line = player.lines.get(amount) as Line<Item>
    line.waiters.remove(item)
    if (line.waiters.size > 0) return
    this.#fitting.remove(line)
    player.lines.delete(amount)
    if (player.lines.size > 0) return
    this.#players.delete(number)
    this.#changed.delete(player)
  }

  /** Returns `true` if every change of food so far is known. Call it before changing food. */
  isUpToDate(): boolean {
    return this.#players.size > 0 && this.#treasury.totalFoodRevision() === this.#knownRevision
  }

  /** Records that production changed this player's food, after `isUpToDate` returned `true`. */
  noteChange(number: number): void {
    const player = this.#players.get(number)
    if (player) this.#changed.add(player)
    this.#knownRevision = this.#treasury.totalFoodRevision()
  }

  /** Looks for waiters whose food now fits. Returns `true` if {@link next} may find one. */
  search(): boolean {
    if (this.#players.size === 0) return false
    const revision = this.#treasury.totalFoodRevision()
    const players = revision === this.#knownRevision ? this.#changed : this.#players
    this.#knownRevision = revision
    if (players.size > 0) for (const player of players.values()) this.#searchPlayer(player)
    if (this.#changed.size > 0) this.#changed.clear()
    return this.#fitting.size > 0
  }

  /** The longest waiter whose food fits. The caller removes it and takes its food. */
  next(): Item | undefined {
    const fitting = this.#fitting
    for (let line = fitting.due(Infinity); line; line = fitting.due(Infinity)) {
      const ticket = line.waiters.nextDeadline
      // The line's first waiter has left since the line was put in order.
      if (ticket !== fitting.nextDeadline) fitting.schedule(line, ticket, 0)
      else if (this.#fits(line)) return line.waiters.due(Infinity)
      else fitting.remove(line)
    }
    return undefined
  }

  #searchPlayer(player: WaitingPlayer<Item>): void {
    const revision = this.#treasury.foodRevision(player.number)
    if (revision === player.shortAtRevision) return
    player.shortAtRevision = revision
    for (const line of player.lines.values()) {
      if (!this.#fits(line)) continue
      this.#fitting.schedule(line, line.waiters.nextDeadline, 0)
      player.shortAtRevision = Number.NaN
    }
  }

  #fits({ player, amount }: Line<Item>): boolean {
    const shortage = this.#treasury.tryFoodShortage(player, amount)
    if (shortage === 'unknown') {
      // The treasury failed, so the next search must ask again.
      const waiting = this.#players.get(player) as WaitingPlayer<Item>
      waiting.shortAtRevision = this.#knownRevision = Number.NaN
    }
    return shortage === undefined
  }
}
