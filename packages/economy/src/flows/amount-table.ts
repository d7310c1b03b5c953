import { checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'
import { checkEntityId, type EntityId } from '@rtskit/common/host'
import type { Account } from '../accounts/account'
import type { Accounts } from '../accounts/accounts'
import { Ledger, type LedgerEntry, storedId } from '../accounts/ledger'
import type { EconomyDispatcher } from '../events/dispatcher'
import type { Cost } from '../rules/resources'

/** One entity's rates or stores. */
export interface EntityAmounts extends LedgerEntry {
  readonly owner: Account
  /** By the index of the resource. At least one is not 0. */
  readonly amounts: readonly number[]
}

/** What makes a table one of flows or one of stores. */
export interface AmountKind<Key extends string> {
  /** The key of an entry that holds its amounts. */
  readonly key: Key
  readonly entryKeys: KnownKeys
  /** Checks the amounts, and returns one for each resource. */
  read(amounts: Cost): number[]
  /** Adds an entity to its owner's totals, or with a sign of -1 takes it away. */
  count(entity: EntityAmounts, sign: 1 | -1): void
}

export function entityAmounts(id: EntityId, owner: Account, amounts: number[]): EntityAmounts {
  return { id: storedId(id), cleared: false, owner, amounts }
}

/** The flows, or the stores, of every entity. It keeps each player's totals equal to their sum. */
export class AmountTable<Key extends string> {
  readonly #kind: AmountKind<Key>
  readonly #accounts: Accounts
  readonly #events: EconomyDispatcher
  #entities = new Ledger<EntityAmounts>()

  constructor(kind: AmountKind<Key>, accounts: Accounts, events: EconomyDispatcher) {
    this.#kind = kind
    this.#accounts = accounts
    this.#events = events
  }

  get ledger(): Ledger<EntityAmounts> {
    return this.#entities
  }

  check(amounts: Cost): void {
    this.#kind.read(amounts)
  }

  set(id: EntityId, entry: { readonly owner: number } & Readonly<Record<Key, Cost>>): void {
    this.#events.checkWritable()
    checkEntityId(id, 'id')
    checkRecord(entry, 'entry')
    checkSpelling(entry, this.#kind.entryKeys, 'entry')
    const amounts = this.#kind.read(entry[this.#kind.key])
    const owner = this.#accounts.get(entry.owner, 'owner')
    const old = this.#entities.get(id)
    if (old?.owner === owner && old.amounts.every((amount, i) => amount === amounts[i])) return
    this.#replace(old, amounts.some(Boolean) ? entityAmounts(id, owner, amounts) : undefined)
  }

  clear(id: EntityId): void {
    this.#events.checkWritable()
    checkEntityId(id, 'id')
    this.#replace(this.#entities.get(id), undefined)
  }

  /** Replaces every entity. The owners' totals must be at 0, and the caller then plans again. */
  restore(entities: Ledger<EntityAmounts>): void {
    this.#entities = entities
    for (const entity of entities.entries()) this.#kind.count(entity, 1)
  }

  #replace(old: EntityAmounts | undefined, entity: EntityAmounts | undefined): void {
    if (old) {
      old.owner.flows?.sync()
      this.#entities.clear(old)
      this.#kind.count(old, -1)
      if (old.owner !== entity?.owner) this.#events.postChange(old.owner)
    }
    if (entity) {
      this.#entities.add(entity)
      this.#kind.count(entity, 1)
      this.#events.postChange(entity.owner)
    }
    this.#events.finish()
  }
}
