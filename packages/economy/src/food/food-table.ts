import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  withoutNegativeZero,
} from '@rtskit/common/checks'
import { checkEntityId, type EntityId } from '@rtskit/common/host'
import type { Account } from '../accounts/account'
import type { Accounts } from '../accounts/accounts'
import { Ledger } from '../accounts/ledger'
import type { EconomyDispatcher } from '../events/dispatcher'
import { checkHalves, toFood } from './amounts'
import { addToOwner, type EntityFood, entityFood, subtractFromOwner } from './entity-food'
import type { FoodEntry, FoodLedger, FoodShortage, FoodTotals } from './types'

const entryKeys: KnownKeys<FoodEntry> = { owner: 'number', used: 'number', made: 'number' }

/** The food of every entity. It keeps each player's totals equal to the sum over their entities. */
export class FoodTable implements FoodLedger {
  readonly #accounts: Accounts
  readonly #events: EconomyDispatcher
  /** An entity that neither uses nor makes food is left out. */
  #entities = new Ledger<EntityFood>()
  #limited = true
  /** Counts the changes that concern every player. */
  #revision = 0
  /** Counts the changes that concern one player. */
  #playerRevisions = 0

  constructor(accounts: Accounts, events: EconomyDispatcher) {
    this.#accounts = accounts
    this.#events = events
  }

  get limited(): boolean {
    return this.#limited
  }

  get entities(): readonly EntityFood[] {
    return this.#entities.entries()
  }

  set(id: EntityId, entry: FoodEntry): void {
    this.#events.checkWritable()
    checkEntityId(id, 'id')
    checkRecord(entry, 'entry')
    const { used = 0, made = 0 } = entry
    // Only a missing key can be a misspelt one, and the check is slow for a call this frequent.
    const isComplete =
      entry.owner !== undefined && entry.used !== undefined && entry.made !== undefined
    if (!isComplete) checkSpelling(entry, entryKeys, 'entry')
    const owner = this.#accounts.get(entry.owner, 'owner')
    this.#record(id, owner, toFood(used, 'used'), toFood(made, 'made'))
    this.#finishChange(owner)
  }

  clear(id: EntityId): void {
    this.#events.checkWritable()
    checkEntityId(id, 'id')
    const entity = this.#entities.get(id)
    if (!entity) return
    subtractFromOwner(entity)
    this.#entities.clear(entity)
    this.#finishChange(entity.owner)
  }

  of(player: number): FoodTotals {
    return this.#accounts.get(player).food.totals()
  }

  shortage(player: number, amount: number): FoodShortage | undefined {
    const { food } = this.#accounts.get(player)
    checkHalves(amount, 'amount')
    return this.#limited ? food.shortage(amount) : undefined
  }

  revision(player: number): number {
    return this.#accounts.get(player).food.revision + this.#revision
  }

  totalRevision(): number {
    return this.#playerRevisions + this.#revision
  }

  ceiling(player: number): number {
    return this.#accounts.get(player).food.ceiling
  }

  setCeiling(player: number, ceiling: number): void {
    this.#events.checkWritable()
    const account = this.#accounts.get(player)
    checkHalves(ceiling, 'ceiling')
    account.food.ownCeiling = withoutNegativeZero(ceiling)
    this.#finishChange(account)
  }

  setUsed(player: number, used: number): void {
    this.#events.checkWritable()
    const account = this.#accounts.get(player)
    account.food.usedOffset = toFood(used, 'used') - account.food.usedByEntities
    this.#finishChange(account)
  }

  setMade(player: number, made: number): void {
    this.#events.checkWritable()
    const account = this.#accounts.get(player)
    account.food.madeOffset = toFood(made, 'made') - account.food.madeByEntities
    this.#finishChange(account)
  }

  setLimited(limited: boolean): void {
    this.#events.checkWritable()
    checkBoolean(limited, 'limited')
    if (limited !== this.#limited) this.#revision++
    this.#limited = limited
  }

  /** Call it when a player has been removed. */
  forget(account: Account): void {
    this.#entities.forget(account)
    // The next player with this number starts from a revision of 0, which must count as a rise.
    this.#revision += account.food.revision + 1
  }

  /** Replaces every entity. The accounts must be reset, and the caller then updates each. */
  restore(entities: Ledger<EntityFood>, limited: boolean): void {
    for (const entity of entities.entries()) addToOwner(entity)
    this.#entities = entities
    this.#limited = limited
    // A restore may replace an account, whose own count then starts again from 0.
    this.#revision += this.#playerRevisions + 1
  }

  #record(id: EntityId, owner: Account, used: number, made: number): void {
    const entity = this.#entities.get(id)
    if (entity) this.#replace(entity, owner, used, made)
    else if (used + made > 0) this.#add(entityFood(id, owner, used, made))
  }

  #add(entity: EntityFood): void {
    this.#entities.add(entity)
    addToOwner(entity)
  }

  #replace(entity: EntityFood, owner: Account, used: number, made: number): void {
    const formerOwner = entity.owner
    subtractFromOwner(entity)
    entity.owner = owner
    entity.used = used
    entity.made = made
    addToOwner(entity)
    if (used + made === 0) this.#entities.clear(entity)
    if (formerOwner === owner) return
    owner.entriesAdded++
    this.#update(formerOwner)
  }

  #update(account: Account): void {
    // Flows up to the present pay the tax that was in force before this change.
    account.flows?.sync()
    const revisionBefore = account.food.revision
    const changed = account.updateFood()
    this.#playerRevisions += account.food.revision - revisionBefore
    if (changed) this.#events.postChange(account)
  }

  #finishChange(account: Account): void {
    this.#update(account)
    this.#events.finish()
  }
}
