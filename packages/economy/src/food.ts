import {
  checkBoolean,
  checkEntityId,
  checkRecord,
  checkSpelling,
  type EntityId,
  type KnownKeys,
  reject,
} from '@rtskit/common'
import type { Account } from './account'
import type { Books } from './books'
import { Ledger, type LedgerEntry } from './ledger'
import { checkHalves, isHalves } from './rules'

/** The food that one unit or building accounts for. Amounts may be in halves. */
export interface FoodEntry {
  /** The player whose totals it counts toward. */
  readonly owner: number
  /** Food that it eats. Default: 0. */
  readonly used?: number
  /** Food that it provides. Default: 0. */
  readonly made?: number
}

/** A player's food. */
export interface FoodTotals {
  /** Food in use. It can be above the cap. */
  readonly used: number
  /** Food provided, including any above the ceiling. */
  readonly made: number
  /** `made`, held down to the ceiling. */
  readonly cap: number
}

/** Why food is lacking: more farms would cure `'food'`, but not `'ceiling'`. */
export type FoodShortage = 'food' | 'ceiling'

/** Food by entity, and each player's totals. It is {@link Economy.food}. */
export interface FoodLedger {
  /** Whether lacking food is a shortage. Default: `true`. */
  readonly limited: boolean
  /** Says what an entity contributes now, in place of whatever it did before. */
  set(id: EntityId, entry: FoodEntry): void
  /** Takes back exactly what an entity contributed, if anything. */
  clear(id: EntityId): void
  /** A player's totals. */
  of(player: number): FoodTotals
  /** What stops a player from using `amount` more food, if anything. 0 always fits. */
  shortage(player: number, amount: number): FoodShortage | undefined
  /** A number that rises whenever this player's `shortage` may answer differently. Not saved. */
  revision(player: number): number
  /** A number that rises when any player's `revision` does. It is not saved. */
  totalRevision(): number
  /** The highest that a player's cap can be; 0 for no ceiling. */
  ceiling(player: number): number
  /** Gives a player a ceiling in place of the rules' one; 0 for none. */
  setCeiling(player: number, ceiling: number): void
  /** Makes food used this much now. The difference from the entities' sum stays as an offset. */
  setUsed(player: number, used: number): void
  /** Makes food made this much now. The difference from the entities' sum stays as an offset. */
  setMade(player: number, made: number): void
  /** Switches food limits for everyone. While they are off, food and upkeep still count. */
  setLimited(limited: boolean): void
}

/** Low enough that the sum over a full `Map` of entities is exact. */
export const mostFood = 1e8
export const foodAmount = `a whole or half number from 0 to ${mostFood}`

export function isFood(value: unknown): value is number {
  return isHalves(value) && value <= mostFood
}

/** Adding 0 turns -0 into 0, as a save does. */
function toFood(value: number, name: string): number {
  return isFood(value) ? value + 0 : reject(name, foodAmount, value)
}

const entryKeys: KnownKeys<FoodEntry> = { owner: 'number', used: 'number', made: 'number' }

export interface Contribution extends LedgerEntry {
  account: Account
  used: number
  made: number
}

export function contribution(
  id: EntityId,
  account: Account,
  used: number,
  made: number,
): Contribution {
  return { id: id === 0 ? 0 : id, cleared: false, account, used, made }
}

function count({ account, used, made }: Contribution, sign: 1 | -1): void {
  account.entitiesUse += sign * used
  account.entitiesMake += sign * made
}

export class FoodTable implements FoodLedger {
  readonly #books: Books
  /** Only entities that contribute something. */
  #entities = new Ledger<Contribution>()
  #limited = true
  /** Counts the changes that concern every player. */
  #revision = 0
  #totalRevision = 0

  constructor(books: Books) {
    this.#books = books
  }

  get limited(): boolean {
    return this.#limited
  }

  get entities(): readonly Contribution[] {
    return this.#entities.entries()
  }

  set(id: EntityId, entry: FoodEntry): void {
    checkEntityId(id, 'id')
    checkRecord(entry, 'entry')
    checkSpelling(entry, entryKeys, 'entry')
    const { owner, used = 0, made = 0 } = entry
    const account = this.#books.accountToChange(owner, 'owner')
    this.#replace(id, account, toFood(used, 'used'), toFood(made, 'made'))
    this.#commit(account)
  }

  clear(id: EntityId): void {
    this.#books.events.checkWritable()
    checkEntityId(id, 'id')
    const previous = this.#entities.get(id)
    if (!previous) return
    count(previous, -1)
    this.#entities.clear(previous)
    this.#commit(previous.account)
  }

  of(player: number): FoodTotals {
    return this.#books.account(player).food()
  }

  shortage(player: number, amount: number): FoodShortage | undefined {
    const { used, cap, ceiling } = this.#books.account(player)
    checkHalves(amount, 'amount')
    if (amount === 0 || !this.#limited || used + amount <= cap) return undefined
    return ceiling > 0 && used + amount > ceiling ? 'ceiling' : 'food'
  }

  revision(player: number): number {
    return this.#books.account(player).foodRevision + this.#revision
  }

  totalRevision(): number {
    return this.#totalRevision + this.#revision
  }

  ceiling(player: number): number {
    return this.#books.account(player).ceiling
  }

  setCeiling(player: number, ceiling: number): void {
    const account = this.#books.accountToChange(player)
    checkHalves(ceiling, 'ceiling')
    account.ownCeiling = ceiling + 0
    this.#commit(account)
  }

  setUsed(player: number, used: number): void {
    const account = this.#books.accountToChange(player)
    account.usedOffset = toFood(used, 'used') - account.entitiesUse
    this.#commit(account)
  }

  setMade(player: number, made: number): void {
    const account = this.#books.accountToChange(player)
    account.madeOffset = toFood(made, 'made') - account.entitiesMake
    this.#commit(account)
  }

  setLimited(limited: boolean): void {
    this.#books.events.checkWritable()
    checkBoolean(limited, 'limited')
    if (limited !== this.#limited) this.#revision++
    this.#limited = limited
  }

  /** Takes over a checked ledger and sums it. The caller settles each account. */
  load(entities: Ledger<Contribution>, limited: boolean): void {
    for (const account of this.#books.accounts) account.entitiesUse = account.entitiesMake = 0
    for (const entry of entities.entries()) count(entry, 1)
    this.#entities = entities
    this.#limited = limited
    this.#revision++
  }

  #replace(id: EntityId, account: Account, used: number, made: number): void {
    const entry = this.#entities.get(id)
    if (!entry) {
      if (used + made === 0) return
      const added = contribution(id, account, used, made)
      this.#entities.add(added)
      count(added, 1)
      return
    }
    const formerOwner = entry.account
    count(entry, -1)
    entry.account = account
    entry.used = used
    entry.made = made
    count(entry, 1)
    if (used + made === 0) this.#entities.clear(entry)
    if (formerOwner !== account) this.#settle(formerOwner)
  }

  #settle(account: Account): void {
    const before = account.foodRevision
    if (account.settleFood()) this.#books.touch(account)
    this.#totalRevision += account.foodRevision - before
  }

  #commit(account: Account): void {
    this.#settle(account)
    this.#books.events.finish()
  }
}
